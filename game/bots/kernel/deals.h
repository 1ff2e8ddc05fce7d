// Deals that a seat cannot tell from the real one, drawn evenly. Only certainties count here.
#pragma once

#include "maths.h"
#include "seat.h"

// The one question in hand. `seen` is the seat's position.
void prepare_deals(const Seat* seat, const Position* seen);
// Draws the hands and the face-down card. Returns what the trump could be, a bit to each choice.
unsigned draw_deal(Dice* dice, Deal* deal);
// The eight cards that a place was dealt.
Cards as_dealt(const Deal* deal, int place);
