// The double-dummy solver: exact play of the last tricks, with every card face up.
#pragma once

#include "../rules/play.h"

// How it ends when both sides play perfectly. `utilities` are to the bidder's side.
Ending solve(const Play* play, const float utilities[ENDINGS]);
