// Runs the bidding network, and gives the training its features.

#include "../base/maths.h"
#include "../networks/features.h"
#include "../networks/network.h"
#include "batch.h"

static uint32_t judge_bid(const void* row, Rng* rng, void* to) {
  (void)rng;
  const BidQuery* query = row;
  uint8_t features[BIDDING_BYTES];
  hand_features(query->hand, query->trumps, query->laid, features);
  __builtin_memcpy(features + HAND_BYTES, query->auction, AUCTION_BYTES);
  __builtin_memcpy(features + HAND_BYTES + AUCTION_BYTES, query->action, ACTION_BYTES);
  Activations activations;
  forward(BIDDING, features, &activations);
  BidChances* answer = to;
  for (int output = 0; output < BIDDING_OUTPUTS; output++) {
    answer->chances[output] = output_of(BIDDING, &activations, output);
  }
  softmax(answer->chances, BIDDING_OUTPUTS, 1);
  return sizeof *answer;
}

static uint32_t describe_hand(const void* row, Rng* rng, void* to) {
  (void)rng;
  const BidQuery* query = row;
  HandFeatures* answer = to;
  answer->order = hand_features(query->hand, query->trumps, query->laid, answer->features);
  return sizeof *answer;
}

const Batch JUDGE_BIDS_BATCH = {sizeof(BidQuery), sizeof(BidChances), judge_bid};
const Batch HAND_FEATURES_BATCH = {sizeof(BidQuery), sizeof(HandFeatures), describe_hand};
