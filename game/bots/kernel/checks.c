// What the tests ask, to hold the kernel to the engine.

#include "batches.h"
#include "evidence.h"
#include "lessons.h"
#include "solver.h"
#include "twins.h"

enum { FIRST_SOLVED = 4 };  // tricks gone

// The position before a move.
typedef struct {
  Cards playable, distinct;
  uint8_t may_call, turn, move, contract, points[2], ending, solved;
  uint8_t features[POLICY_BYTES];
  uint8_t prospect_features[PROSPECT_BYTES];  // between tricks
} Moment;

// A Moment for each move of a hand played at random, and one for its end.
static uint32_t play_at_random(const void* row, Dice* dice, void* to) {
  static const float WORTHS[ENDINGS] = {1, 2, -1, -2, 0};
  const Contract* contract = row;
  Position position = {.play = first_lead(&contract->terms, &contract->deal)};
  const Play* play = &position.play;
  for (Moment* moment = to;; moment++) {
    *moment = (Moment){
        .turn = play->turn,
        .contract = play->contract,
        .points = {play->points[0], play->points[1]},
        .ending = (uint8_t)ending_of(play),
        .solved = play->tricks >= FIRST_SOLVED ? (uint8_t)solve(play, WORTHS) : ENDINGS,
    };
    if (is_over(play)) {
      return (uint32_t)((uint8_t*)(moment + 1) - (uint8_t*)to);
    }
    const Moves legal = legal_moves(play);
    moment->playable = playable(play);
    moment->distinct = distinct_cards(play);
    moment->may_call = may_call(play);
    moment->move = legal.moves[roll_below(dice, legal.count)];
    policy_features(&position, moment->features);
    if (!play->on_table) {
      prospect_features(&position, moment->prospect_features);
    }
    advance(&position, moment->move);
  }
}

enum { DEALS_IMAGINED = 8 };

// Each deal's `trump` has a bit for every choice that it could be.
static uint32_t imagine_deals(const void* row, Dice* dice, void* to) {
  const Position seen = as_seen(row);
  prepare_deals(row, &seen);
  Deal* deals = to;
  for (int i = 0; i < DEALS_IMAGINED; i++) {
    const unsigned trumps = draw_deal(dice, &deals[i]);
    deals[i].trump = trumps;
  }
  return DEALS_IMAGINED * sizeof *deals;
}

enum { DEALS_WEIGHED = 4096 };

typedef struct {
  Deal deal;
  float weight, rarity;
} Weighed;

// As a search would draw them.
static uint32_t weigh_deals(const void* row, Dice* dice, void* to) {
  const Position seen = as_seen(row);
  prepare_evidence(row, &seen);
  Weighed* found = to;
  for (int i = 0; i < DEALS_WEIGHED; i++) {
    found[i].weight = (float)imagine(dice, &found[i].deal);
    found[i].rarity = (float)rarity_of(&found[i].deal);
  }
  return DEALS_WEIGHED * sizeof *found;
}

const Batch PLAY_AT_RANDOM = {sizeof(Contract), LONGEST_PAST * sizeof(Moment), play_at_random};
const Batch IMAGINE_DEALS = {sizeof(Seat), DEALS_IMAGINED * sizeof(Deal), imagine_deals};
const Batch WEIGH_DEALS = {sizeof(Seat), DEALS_WEIGHED * sizeof(Weighed), weigh_deals};
