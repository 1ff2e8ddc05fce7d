// The positions that follow from one seat's view.
#pragma once

#include "position.h"

// The position at the first lead, with no hands in it, from which to replay the history.
Position at_first_lead(const SeatView* view);
// The current position, with only this seat's cards in it.
Position as_seen(const SeatView* view);
