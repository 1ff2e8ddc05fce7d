// Equivalent cards: two in a hand that are sure to give the same result, such as a seven and its
// eight. A bot plays the weaker. equivalent.py has the same rule, and a test compares the two.
#pragma once

#include "play.h"

// The playable cards, less each that has a weaker equivalent.
Cards distinct_cards(const Play* play);
// Those, and the call.
Moves distinct_moves(const Play* play);
// The weakest equivalent of a playable card, which may be the card itself.
int weakest_equivalent(const Play* play, int card);
