// Compares a search's candidate moves over the same sampled deals, and drops those that fall
// behind.
#pragma once

#include "../rules/position.h"

// Weighted sums over the deals tried, which give each pair of moves a mean gap and its variance.
typedef struct {
  int samples;
  double weight, variance_weight;
  Estimate estimates[MAX_MOVES];  // means
  double sums[MAX_MOVES], variance_sums[MAX_MOVES], products[MAX_MOVES][MAX_MOVES];
} Totals;

// A move here is an index into the view's candidates.
typedef struct {
  const SeatView* view;
  float prior[MAX_MOVES];  // each move's utility by the policy, before any search
  double policy_error;
  int leader;   // the best move so far
  int running;  // how many are not dropped
  bool is_dropped[MAX_MOVES];
  Totals totals;
  Totals when_dropped[MAX_MOVES];
} Comparison;

void start_comparison(Comparison* comparison, const SeatView* view, const Position* seen);
// Plays out every move that is not dropped, in one sampled deal.
void try_sample(Comparison* comparison, const Position* sample, double weight, int draws);
// Finds the leader, and drops the moves that have no hope of passing it.
void drop_losers(Comparison* comparison);
MoveResult result_for(const Comparison* comparison, int move);
