// The yardstick's card play: information-set Monte Carlo tree search. Its budget is in iterations.

#include "../base/budget.h"
#include "../base/maths.h"
#include "../rules/heuristic.h"
#include "../sampling/deals.h"
#include "task.h"

#define EXPLORE 0.7F
#define RANDOM_ROLLOUT 0.1F  // the share of a rollout's moves that are random
#define ITERATION_COST 2

enum { MAX_NODES = 1 << 16, ROOT = 0, NONE = 0 };

typedef struct {
  uint16_t first_child, next_sibling;
  uint8_t move, side;  // the move that leads here, and who made it
  uint32_t visits, offered;
  float wins;
} Node;

static Node nodes[MAX_NODES];
static int node_count;
static uint32_t iterations;

static void start(Question* question) {
  prepare_deals(&question->view, &question->seen);
  nodes[ROOT] = (Node){0};
  node_count = 1;
  iterations = 0;
}

static int child_of(int parent, int move) {
  int child = nodes[parent].first_child;
  while (child != NONE && nodes[child].move != move) {
    child = nodes[child].next_sibling;
  }
  return child;
}

static int add_child(int parent, int move, int place) {
  nodes[node_count] = (Node){
      .next_sibling = nodes[parent].first_child,
      .move = (uint8_t)move,
      .side = (uint8_t)side_of(place),
      .offered = 1,
  };
  nodes[parent].first_child = (uint16_t)node_count;
  return node_count++;
}

// An untried move if there is one, or else the most promising. NONE if the tree is full.
static int descend(int parent, const Moves* legal, int place, Rng* rng) {
  Moves untried = {0};
  int best = NONE;
  float best_score = -1;
  for (int i = 0; i < legal->length; i++) {
    const int child = child_of(parent, legal->moves[i]);
    if (child == NONE) {
      untried.moves[untried.length++] = legal->moves[i];
      continue;
    }
    Node* node = &nodes[child];
    const float visits = (float)node->visits;
    const float score =
        node->wins / visits + EXPLORE * __builtin_sqrtf(logarithm((float)node->offered++) / visits);
    if (score > best_score) {
      best = child;
      best_score = score;
    }
  }
  if (untried.length && node_count < MAX_NODES) {
    return add_child(parent, untried.moves[random_below(rng, untried.length)], place);
  }
  return best;
}

// The position in a sampled deal. A bidder's long suits are the likelier trumps.
static Position sampled_position(Question* question) {
  Deal deal;
  const unsigned trumps = draw_deal(&question->rng, &deal);
  const Cards eight = as_dealt(&deal, question->view.terms.bidder);
  float weights[TRUMP_CHOICES];
  for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
    const int length = choice < NO_TRUMP ? count_of(eight & whole_suit(choice)) : 0;
    weights[choice] = trumps >> choice & 1 ? (float)length + 1e-3F : 0;
  }
  deal.trump = (uint32_t)random_weighted(&question->rng, weights, TRUMP_CHOICES);
  Position position = question->seen;
  set_secrets(&position.play, &deal);
  return position;
}

static void iterate(Question* question) {
  Rng* rng = &question->rng;
  Position position = sampled_position(question);
  int path[MAX_HISTORY];
  int depth = 0;
  for (int node = ROOT; !is_over(&position.play);) {
    const Moves legal = legal_moves(&position.play);
    node = descend(node, &legal, position.play.turn, rng);
    if (node == NONE) {
      break;
    }
    path[depth++] = node;
    advance(&position, nodes[node].move);
    if (!nodes[node].visits && legal.length > 1) {
      break;
    }
  }
  while (!is_over(&position.play)) {
    const Moves legal = legal_moves(&position.play);
    advance(&position, random_unit(rng) < RANDOM_ROLLOUT
                           ? legal.moves[random_below(rng, legal.length)]
                           : heuristic_move(&position, &legal));
  }
  static const float BIDDERS_WIN[ENDINGS] = {[MADE] = 1, [MADE_ALL_TRICKS] = 1, [ANNULLED] = 0.5F};
  const float won = BIDDERS_WIN[ending_of(&position.play)];
  for (int i = 0; i < depth; i++) {
    Node* node = &nodes[path[i]];
    node->visits++;
    node->wins += node->side == side_of(question->view.terms.bidder) ? won : 1 - won;
  }
}

static uint32_t step(Question* question, void* answer) {
  iterate(question);
  evaluations_spent += ITERATION_COST;
  if (++iterations < question->budget) {
    return 0;
  }
  int best = nodes[ROOT].first_child;
  for (int child = best; child != NONE; child = nodes[child].next_sibling) {
    best = nodes[child].visits > nodes[best].visits ? child : best;
  }
  *(uint8_t*)answer = nodes[best].move;
  return 1;
}

const Task YARDSTICK_TASK = {start, step};
