// Self-play for the training: it plays whole deals, and writes the networks' training targets.

#include "../base/maths.h"
#include "../networks/features.h"
#include "../networks/policy.h"
#include "../networks/value.h"
#include "../rules/equivalent.h"
#include "../search/playout.h"
#include "batch.h"

#define EXPLORATION 0.04F   // random moves, so that people's positions are learned too
#define SETTLED_SHARE 0.2F  // of the decisions that can change nothing but points
#define HOPELESS 1e-5F
#define HOPELESS_SHARE 0.3F
#define TD_LAMBDA 0.5F  // the weight of what followed, against the value network's own estimate

enum { MAX_TARGETS = PACK + 1 };  // from one hand

static const float WIN_UTILITIES[ENDINGS] = {[MADE] = 1, [MADE_ALL_TRICKS] = 1, [ANNULLED] = 0.5F};

static int random_move(const Play* play, Rng* rng) {
  const Moves legal = legal_moves(play);
  return legal.moves[random_below(rng, legal.length)];
}

static Estimate after_this_trick(Position position, int move) {
  const int tricks = position.play.tricks + 1;
  advance(&position, move);
  play_until(&position, tricks);
  return evaluate(&position, WIN_UTILITIES);
}

// The moves that the policy thinks hopeless are tried only now and then.
static void try_moves(const Position* position, const Moves* legal, const float* chances, Rng* rng,
                      PolicyTarget* target) {
  const Play* play = &position->play;
  const bool is_bidding = are_partners(play->turn, play->terms->bidder);
  *target = (PolicyTarget){0};
  __builtin_memset(target->outputs, NO_OUTPUT, sizeof target->outputs);
  const SuitOrder order = policy_features(position, target->features);
  int count = 0;
  for (int i = 0; i < legal->length; i++) {
    if (chances[i] > HOPELESS || legal->length == 2 || random_unit(rng) < HOPELESS_SHARE) {
      const Estimate estimate = after_this_trick(*position, legal->moves[i]);
      target->logits[count] = utility_of(&estimate, WIN_UTILITIES, is_bidding) / UTILITY_PER_LOGIT;
      target->outputs[count++] = (uint8_t)policy_output(play, order, legal->moves[i]);
    }
  }
}

static uint32_t policy_targets(const void* row, Rng* rng, void* to) {
  const FullDeal* full = row;
  PolicyTarget* targets = to;
  Position position = {.play = first_lead(&full->terms, &full->deal)};
  uint32_t count = 0;
  while (position.play.tricks < TRICKS - 1) {
    const Moves legal = distinct_moves(&position.play);
    int chosen = 0;
    if (legal.length > 1) {
      float chances[MAX_MOVES] = {0};
      policy_logits(&position, &legal, chances);
      softmax(chances, legal.length, 1);
      if (!is_settled(&position.play) || random_unit(rng) < SETTLED_SHARE) {
        try_moves(&position, &legal, chances, rng, &targets[count]);
        if (targets[count].outputs[1] != NO_OUTPUT) {  // one move alone teaches nothing
          count++;
        }
      }
      chosen = random_weighted(rng, chances, legal.length);
    }
    const bool explores = random_unit(rng) < EXPLORATION;
    advance(&position, explores ? random_move(&position.play, rng) : legal.moves[chosen]);
  }
  return count * sizeof *targets;
}

// Returns whether every card was the policy's choice.
static bool play_a_trick(Position* position, Rng* rng) {
  bool on_policy = true;
  for (const int tricks = position->play.tricks; position->play.tricks == tricks;) {
    const int best = policy_move(position);
    const int move = random_unit(rng) < 2 * EXPLORATION ? random_move(&position->play, rng) : best;
    on_policy &= move == best;
    advance(position, move);
  }
  return on_policy;
}

static ValueTarget value_target(const Position* position, const Estimate* ahead) {
  const Play* play = &position->play;
  const Terms* terms = play->terms;
  const bool bidders_lead = are_partners(play->turn, terms->bidder);
  const float left = (float)(points_of(~play->gone) + terms->last_point);
  const float to_come = ahead->points - (float)play->points[side_of(terms->bidder)];
  ValueTarget target = {0};
  value_features(position, target.features);
  target.outputs[bidders_lead ? WINS : LOSES] =
      ahead->chances[MADE] + ahead->chances[MADE_ALL_TRICKS];
  target.outputs[bidders_lead ? LOSES : WINS] =
      ahead->chances[SET] + ahead->chances[SET_UNDER_HALF];
  target.outputs[IS_ANNULLED] = ahead->chances[ANNULLED];
  target.outputs[POINTS_TO_COME] = (bidders_lead ? to_come : left - to_come) / POINTS_SCALE;
  return target;
}

static uint32_t value_targets(const void* row, Rng* rng, void* to) {
  const FullDeal* full = row;
  ValueTarget* targets = to;
  Position position = {.play = first_lead(&full->terms, &full->deal)};
  Position starts[LAST_VALUED + 1];
  bool on_policy[LAST_VALUED + 1];
  for (int trick = 0; trick <= LAST_VALUED; trick++) {
    starts[trick] = position;
    on_policy[trick] = trick == LAST_VALUED || play_a_trick(&position, rng);
  }
  play_until(&position, LAST_VALUED + 1);
  Estimate ahead = evaluate(&position, WIN_UTILITIES);
  uint32_t count = 0;
  for (int trick = LAST_VALUED; trick >= 0; trick--) {
    if (on_policy[trick] &&
        (!is_settled(&starts[trick].play) || random_unit(rng) < SETTLED_SHARE)) {
      targets[count++] = value_target(&starts[trick], &ahead);
    }
    const Estimate predicted = value_estimate(&starts[trick]);
    blend(&ahead, &predicted, on_policy[trick] ? 1 - TD_LAMBDA : 1);
    blend_in_solver(&ahead, &starts[trick].play, WIN_UTILITIES);
  }
  return count * sizeof *targets;
}

static uint32_t estimate_opening(const void* row, Rng* rng, void* to) {
  (void)rng;
  *(Estimate*)to = opening_estimate(row);
  return sizeof(Estimate);
}

const Batch OPENING_ESTIMATES_BATCH = {sizeof(FullDeal), sizeof(Estimate), estimate_opening};
const Batch POLICY_TARGETS_BATCH = {sizeof(FullDeal), MAX_TARGETS * sizeof(PolicyTarget),
                                    policy_targets};
const Batch VALUE_TARGETS_BATCH = {sizeof(FullDeal), MAX_TARGETS * sizeof(ValueTarget),
                                   value_targets};
