// How well a deal fits what the other three bid and played.
//
// Evidence only shifts weight. Every factor has a floor, because people bid and play in ways that
// our networks do not, so no legal deal is ever ruled out.
#pragma once

#include "deals.h"

// For the one question in hand. It prepares the deals too.
void prepare_evidence(const Seat* asking, const Position* seen);
// Draws a deal and its trump, and returns its weight. Later draws lean toward the heavier deals.
double imagine(Dice* dice, Deal* deal);
