// The batches that the tests use, to hold the kernel to the engine.

#include "../networks/features.h"
#include "../rules/equivalent.h"
#include "../sampling/likelihood.h"
#include "../search/solver.h"
#include "batch.h"

enum { FIRST_SOLVED = 4 };  // tricks gone

// A Snapshot for each move of a hand played at random, and one for its end.
static uint32_t play_at_random(const void* row, Rng* rng, void* to) {
  static const float UTILITIES[ENDINGS] = {1, 2, -1, -2, 0};
  const FullDeal* full = row;
  Position position = {.play = first_lead(&full->terms, &full->deal)};
  const Play* play = &position.play;
  for (Snapshot* snapshot = to;; snapshot++) {
    *snapshot = (Snapshot){
        .turn = play->turn,
        .contract = play->contract,
        .points = {play->points[0], play->points[1]},
        .ending = (uint8_t)ending_of(play),
        .solved = play->tricks >= FIRST_SOLVED ? (uint8_t)solve(play, UTILITIES) : UNSOLVED,
    };
    if (is_over(play)) {
      return (uint32_t)((uint8_t*)(snapshot + 1) - (uint8_t*)to);
    }
    const Moves legal = legal_moves(play);
    snapshot->playable = playable(play);
    snapshot->distinct = distinct_cards(play);
    snapshot->may_call = may_call(play);
    snapshot->move = legal.moves[random_below(rng, legal.length)];
    policy_features(&position, snapshot->policy_features);
    if (!play->on_table) {
      value_features(&position, snapshot->value_features);
    }
    advance(&position, snapshot->move);
  }
}

// Each deal's `trump` has a bit for every choice that it could be.
static uint32_t draw_deals(const void* row, Rng* rng, void* to) {
  const Position seen = as_seen(row);
  prepare_deals(row, &seen);
  Deal* deals = to;
  for (int i = 0; i < DEALS_DRAWN; i++) {
    const unsigned trumps = draw_deal(rng, &deals[i]);
    deals[i].trump = trumps;
  }
  return DEALS_DRAWN * sizeof *deals;
}

// Deals as a search draws them, with their weights.
static uint32_t weigh_deals(const void* row, Rng* rng, void* to) {
  const Position seen = as_seen(row);
  prepare_likelihoods(row, &seen);
  WeighedDeal* found = to;
  for (int i = 0; i < DEALS_WEIGHED; i++) {
    found[i].weight = (float)draw_weighted_deal(rng, &found[i].deal);
    found[i].inverse_probability = (float)inverse_probability(&found[i].deal);
  }
  return DEALS_WEIGHED * sizeof *found;
}

const Batch PLAY_AT_RANDOM_BATCH = {sizeof(FullDeal), MAX_HISTORY * sizeof(Snapshot),
                                    play_at_random};
const Batch DRAW_DEALS_BATCH = {sizeof(SeatView), DEALS_DRAWN * sizeof(Deal), draw_deals};
const Batch WEIGH_DEALS_BATCH = {sizeof(SeatView), DEALS_WEIGHED * sizeof(WeighedDeal),
                                 weigh_deals};
