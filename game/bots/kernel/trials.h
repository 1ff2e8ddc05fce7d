// What a search has found for each move, over the same worlds, and which are still in the running.
#pragma once

#include "playout.h"
#include "seat.h"

// What the kernel answers for each move.
typedef struct {
  Outlook outlook;
  float gain;   // in worth, over the leading move, before any handicap
  float doubt;  // its standard error
} Finding;

typedef struct {
  int worlds;
  double weight, variance_weight;
  Outlook outlooks[MOST_MOVES];  // means
  double sums[MOST_MOVES], variance_sums[MOST_MOVES], products[MOST_MOVES][MOST_MOVES];
} Totals;

typedef struct {
  const Seat* seat;
  float expected[MOST_MOVES];  // by the policy, before any search
  double policy_doubt;
  int leader;
  int running;
  bool is_dropped[MOST_MOVES];
  Totals totals;
  Totals when_dropped[MOST_MOVES];
} Trials;

void start_trials(Trials* trials, const Seat* seat, const Position* seen);
// Tries every move that is still in the running.
void try_world(Trials* trials, const Position* world, double weight, int draws);
// Finds the leader, and drops the moves that have no hope of passing it.
void drop_losers(Trials* trials);
Finding finding_for(const Trials* trials, int move);
