// Proposal weights for importance sampling: how much to favour each card for one place's hand.
//
// Drawn uniformly, most deals fit the bids and the play too badly to count. So each search fits
// these weights to the deals that it has weighed so far. A deal's own weight undoes them, so a poor
// fit costs time and adds no bias.
#pragma once

#include "../rules/cards.h"

// A ridge regression from the cards in a hand to its log likelihood.
typedef struct {
  float hands, logs;             // the hands noted, and the sum of their log likelihoods
  float logs_with[PACK];         // that sum, over the hands with a card
  float hands_with[PACK][PACK];  // the hands with both cards
  float slopes[PACK];
  float weights[PACK];  // 1 is neutral
} Proposal;

void start_proposal(Proposal* proposal);
void note_hand(Proposal* proposal, Cards hand, float likelihood);
// Fits the weights to the hands noted.
void fit_proposal(Proposal* proposal);
// The product of the cards' weights.
float proposal_weight(const Proposal* proposal, Cards hand);
