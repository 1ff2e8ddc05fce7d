// The likelihood of a deal: how well it fits what the other three seats bid and played.
//
// Every factor has a floor, because people bid and play in ways that our networks do not. So no
// legal deal is ever ruled out.
#pragma once

#include "deals.h"

// Starts on a new question. It prepares the deals too.
void prepare_likelihoods(const SeatView* asking, const Position* seen);
// Draws a deal and its trump, and returns its importance weight. Later draws favour likelier deals.
double draw_weighted_deal(Rng* rng, Deal* deal);
