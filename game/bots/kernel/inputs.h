// What the networks are told: a position as bytes of flags and ladders.
//
// Suits are sorted into a standard order, so that what is learned for one serves all four.
#pragma once

#include "position.h"

// Raise it with any change here or in bid_features.py, and run the training again.
enum { FEATURES_VERSION = 3 };

enum { POLICY_BYTES = 72, POLICY_OUTPUTS = PACK + 1 };

// Logits for the leader's side, and its points to come.
enum { PROSPECT_BYTES = 50 };
enum { WINS, LOSES, IS_ANNULLED, POINTS_TO_COME, PROSPECT_OUTPUTS };
enum { POINTS_SCALE = 4 };

enum { HAND_BYTES = 11, ACTION_BYTES = 3 };
enum { BID_BYTES = HAND_BYTES + AUCTION_BYTES + ACTION_BYTES, BID_OUTPUTS = 29 };

// A logit for each choice of trump, and the log of the odds that this hand would have bid so.
enum { TELL_BYTES = HAND_BYTES + AUCTION_BYTES, TELL_ODDS = TRUMP_CHOICES, TELL_OUTPUTS };

// Where each suit was written.
typedef struct {
  uint8_t slot_of[SUITS];
} Layout;

// Only what the place to act can see.
Layout policy_features(const Position* position, uint8_t features[POLICY_BYTES]);
int policy_output(const Play* play, Layout layout, int move);

// Every card, between tricks, and what the players have let each other know.
void prospect_features(const Position* position, uint8_t features[PROSPECT_BYTES]);

// A bidder's four or eight cards, with any trump that it has in mind first.
Layout hand_features(Cards hand, Cards trumps, Cards laid, uint8_t features[HAND_BYTES]);
int tell_output(Layout layout, int trump);
