// The value network, which estimates how a deal will end with every card known.
#pragma once

#include "../rules/position.h"

enum {
  LAST_VALUED = 5,   // the network knows deals with up to so many tricks gone
  POINTS_SCALE = 4,  // card points to one unit of its output
};

// The network's estimate of a position between tricks.
Estimate value_estimate(const Position* position);
// The same at the first lead, allowing for a redeal.
Estimate opening_estimate(const FullDeal* full);
// The certain result, if the hand ended as it stands.
Estimate estimate_at_end(const Play* play);

// Moves `mean` toward `other` by this share of the way.
void blend(Estimate* mean, const Estimate* other, float share);
// An estimate's utility to one side, given each ending's utility to the bidder's.
float utility_of(const Estimate* estimate, const float utilities[ENDINGS], bool is_bidding);
