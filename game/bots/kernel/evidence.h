// How well a deal fits what the other three bid and played.
//
// Evidence only shifts weight. Every factor has a floor, because people bid and play in ways that
// our networks do not, so no legal deal is ever ruled out.
#pragma once

#include "deals.h"

// Also draws the deal's trump from among `trumps`, as the bidder would have chosen it.
double odds_of_bids(const Seat* seat, Deal* deal, unsigned trumps, Dice* dice);
double odds_of_play(const Seat* seat, const Position* seen, const Deal* deal);
