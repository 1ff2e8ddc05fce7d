// The networks' inputs: a position as bytes of flags and thermometer codes.
//
// Suits are sorted into a standard order, so that what is learned for one serves all four. Any
// change here needs a new FEATURES_VERSION.
#pragma once

#include "../rules/position.h"

// The policy's input: only what the place to act can see.
SuitOrder policy_features(const Position* position, uint8_t features[POLICY_BYTES]);
// The policy's output that stands for a move.
int policy_output(const Play* play, SuitOrder order, int move);

// The value network's input, between tricks: every card, and what the players have shown.
void value_features(const Position* position, uint8_t features[VALUE_BYTES]);

// A bidder's four or eight cards, with any trump that it has in mind first.
SuitOrder hand_features(Cards hand, Cards trumps, Cards laid, uint8_t features[HAND_BYTES]);
// The bid likelihood's output that stands for a choice of trump.
int trump_output(SuitOrder order, int trump);
