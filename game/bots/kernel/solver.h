// Exact play of the last tricks, with every card face up.
#pragma once

#include "play.h"

// How it ends when both sides play perfectly. `worths` are to the bidder's side.
Ending solve(const Play* play, const float worths[ENDINGS]);
