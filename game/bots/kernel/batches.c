#include "batches.h"

#include "lessons.h"
#include "network.h"

// A seat's cards, and the auction with one action of its own.
typedef struct {
  Cards hand, trumps, laid;
  uint8_t auction[AUCTION_BYTES + ACTION_BYTES];
} Bid;

typedef struct {
  uint8_t features[HAND_BYTES];
  Layout layout;
} Description;

// The chance of each way that the hand might end.
static uint32_t judge_bid(const void* row, Dice* dice, void* to) {
  (void)dice;
  const Bid* bid = row;
  uint8_t features[BID_BYTES];
  hand_features(bid->hand, bid->trumps, bid->laid, features);
  __builtin_memcpy(features + HAND_BYTES, bid->auction, sizeof bid->auction);
  Thought thought;
  think(BIDDING, features, &thought);
  float* chances = to;
  for (int ending = 0; ending < BID_OUTPUTS; ending++) {
    chances[ending] = output_of(BIDDING, &thought, ending);
  }
  to_chances(chances, BID_OUTPUTS, 1);
  return BID_OUTPUTS * sizeof *chances;
}

static uint32_t describe_hand(const void* row, Dice* dice, void* to) {
  (void)dice;
  const Bid* bid = row;
  Description* description = to;
  description->layout = hand_features(bid->hand, bid->trumps, bid->laid, description->features);
  return sizeof *description;
}

static uint32_t open_contract(const void* row, Dice* dice, void* to) {
  (void)dice;
  *(Outlook*)to = opening_outlook(row);
  return sizeof(Outlook);
}

static uint32_t teach_policy(const void* row, Dice* dice, void* to) {
  return (uint32_t)policy_lessons(row, dice, to) * sizeof(PolicyLesson);
}

static uint32_t teach_prospects(const void* row, Dice* dice, void* to) {
  return (uint32_t)prospect_lessons(row, dice, to) * sizeof(ProspectLesson);
}

const Batch JUDGE_BIDS = {sizeof(Bid), BID_OUTPUTS * sizeof(float), judge_bid};
const Batch DESCRIBE_HANDS = {sizeof(Bid), sizeof(Description), describe_hand};
const Batch OPEN_CONTRACTS = {sizeof(Contract), sizeof(Outlook), open_contract};
const Batch TEACH_POLICY = {sizeof(Contract), MOST_LESSONS * sizeof(PolicyLesson), teach_policy};
const Batch TEACH_PROSPECTS = {sizeof(Contract), MOST_LESSONS * sizeof(ProspectLesson),
                               teach_prospects};
