#include "policy.h"

#include "../base/budget.h"
#include "../base/rng.h"
#include "../base/table.h"
#include "../rules/equivalent.h"
#include "features.h"
#include "network.h"

#define TABLE_HIT_COST 0.2

static void run_policy(const Play* play, const uint8_t* features, SuitOrder order,
                       const Moves* moves, float logits[MAX_MOVES]) {
  Activations activations;
  forward(POLICY, features, &activations);
  evaluations_spent += 1;
  for (int i = 0; i < moves->length; i++) {
    logits[i] = output_of(POLICY, &activations, policy_output(play, order, moves->moves[i]));
  }
}

void policy_logits(const Position* position, const Moves* moves, float logits[MAX_MOVES]) {
  uint8_t features[POLICY_BYTES];
  const SuitOrder order = policy_features(position, features);
  run_policy(&position->play, features, order, moves, logits);
}

static uint64_t key_of(const uint8_t features[POLICY_BYTES], uint64_t key) {
  uint64_t words[(POLICY_BYTES + sizeof key - 1) / sizeof key] = {0};
  __builtin_memcpy(words, features, POLICY_BYTES);
  for (unsigned i = 0; i < sizeof words / sizeof key; i++) {
    key = mix_bits(key ^ words[i]);
  }
  return key;
}

int policy_move(const Position* position) {
  const Play* play = &position->play;
  const Cards cards = distinct_cards(play);
  const Moves legal = moves_with(play, cards);
  if (legal.length == 1) {
    return legal.moves[0];
  }
  uint8_t features[POLICY_BYTES];
  const SuitOrder order = policy_features(position, features);
  const uint64_t key = key_of(features, mix_bits((uint64_t)play->gone << PACK | cards));
  const Entry* known = probe(key, POLICY_MOVE_ENTRY);
  if (known && known->policy_move < legal.length) {
    evaluations_spent += TABLE_HIT_COST;
    return legal.moves[known->policy_move];
  }
  float logits[MAX_MOVES] = {0};
  run_policy(play, features, order, &legal, logits);
  int best = 0;
  for (int i = 1; i < legal.length; i++) {
    best = logits[i] > logits[best] ? i : best;
  }
  store(key, (Entry){POLICY_MOVE_ENTRY, .policy_move = best});
  return legal.moves[best];
}

void play_until(Position* position, int tricks) {
  while (position->play.tricks < tricks) {
    advance(position, policy_move(position));
  }
}
