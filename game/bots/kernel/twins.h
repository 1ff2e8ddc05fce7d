// Two cards of a hand are twins if they are sure to come to the same. A player plays the weaker.
// search.py has the same rule.
#pragma once

#include "play.h"

// The playable cards, less each that has a weaker twin.
Cards distinct_cards(const Play* play);
// Those, and the call.
Moves distinct_moves(const Play* play);
// The weakest card that comes to the same as this playable one, which may be itself.
int weakest_twin(const Play* play, int card);
