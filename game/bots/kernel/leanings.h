// Which cards each place is likely to hold, learned during one search from the deals weighed so
// far.
//
// Drawn evenly, most deals fit the bids and the play too badly to count. Leanings only steer the
// drawing, and each deal's weight undoes them, so a wrong one costs time and nothing else.
#pragma once

#include "cards.h"

// Sums for a line of best fit, from the cards in a hand to the log of its odds.
typedef struct {
  float hands, logs;
  float logs_with[PACK];
  float hands_with[PACK][PACK];  // both cards
  float slopes[PACK];
  float of[PACK];  // each card's leaning, where 1 is none
} Leanings;

void start_leanings(Leanings* leanings);
void note_hand(Leanings* leanings, Cards hand, float odds);
// Fits the leanings to the hands noted.
void refit(Leanings* leanings);
float leaning_to(const Leanings* leanings, Cards hand);
