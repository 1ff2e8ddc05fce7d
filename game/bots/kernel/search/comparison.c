#include "comparison.h"

#include "../base/maths.h"
#include "../networks/policy.h"
#include "../networks/value.h"
#include "playout.h"

// The policy's usual error in the gap between two moves: a base, more for each trick gone, and a
// share of the gap.
#define POLICY_ERROR 0.007
#define POLICY_ERROR_PER_TRICK 0.008
#define POLICY_ERROR_SHARE 0.7
#define CONFIDENCE 2.0  // standard errors
#define MIN_GAIN 0.002  // a move is dropped once its upper bound is below this

// The difference in utility between two moves.
typedef struct {
  double gain, std_error;
} Gap;

void start_comparison(Comparison* comparison, const SeatView* view, const Position* seen) {
  *comparison = (Comparison){.view = view, .running = view->candidates.length};
  comparison->policy_error = POLICY_ERROR + POLICY_ERROR_PER_TRICK * seen->play.tricks;
  if (view->candidates.length > 1 && view->candidates.moves[0] <= CALL) {
    policy_logits(seen, &view->candidates, comparison->prior);
    for (int move = 0; move < view->candidates.length; move++) {
      comparison->prior[move] *= UTILITY_PER_LOGIT;
    }
  }
}

void try_sample(Comparison* comparison, const Position* sample, double weight, int draws) {
  const SeatView* view = comparison->view;
  const bool is_bidding = are_partners(view->place, view->terms.bidder);
  const double variance_weight = weight * weight / draws;
  Totals* totals = &comparison->totals;
  totals->samples++;
  totals->weight += weight;
  totals->variance_weight += variance_weight;
  double utilities[MAX_MOVES] = {0};
  for (int move = 0; move < view->candidates.length; move++) {
    if (comparison->is_dropped[move]) {
      continue;
    }
    Position position = *sample;
    advance(&position, view->candidates.moves[move]);
    const Estimate estimate = play_out(&position, sample->play.tricks, view->utilities);
    blend(&totals->estimates[move], &estimate, (float)(weight / totals->weight));
    utilities[move] = utility_of(&estimate, view->utilities, is_bidding);
    totals->sums[move] += weight * utilities[move];
    totals->variance_sums[move] += variance_weight * utilities[move];
    for (int other = 0; other <= move; other++) {
      totals->products[move][other] += variance_weight * utilities[move] * utilities[other];
    }
  }
}

// The mean of the paired differences, and its standard error.
static Gap measured(const Totals* totals, int move, int rival) {
  const double mean = (totals->sums[move] - totals->sums[rival]) / totals->weight;
  const double squares = totals->products[move][move] + totals->products[rival][rival] -
                         2 * totals->products[max_of(move, rival)][min_of(move, rival)];
  const double spread = squares + mean * mean * totals->variance_weight -
                        2 * mean * (totals->variance_sums[move] - totals->variance_sums[rival]);
  return (Gap){mean, spread > 0 ? __builtin_sqrt(spread) / totals->weight : 0};
}

// The gap to the leader: the measurement and the policy's prior, weighed by their precisions.
static Gap posterior(const Comparison* comparison, const Totals* totals, int move) {
  const Gap gap = measured(totals, move, comparison->leader);
  const double prior = comparison->prior[move] - comparison->prior[comparison->leader];
  const double error = comparison->policy_error + POLICY_ERROR_SHARE * __builtin_fabs(prior);
  const double trust = error * error / (error * error + gap.std_error * gap.std_error);
  return (Gap){prior + trust * (gap.gain - prior), gap.std_error * __builtin_sqrt(trust)};
}

static double penalty_of(const Comparison* comparison, int move) {
  return comparison->view->penalties[move] - comparison->view->penalties[comparison->leader];
}

void drop_losers(Comparison* comparison) {
  const Totals* totals = &comparison->totals;
  const int count = comparison->view->candidates.length;
  for (int move = 0; move < count; move++) {
    if (!comparison->is_dropped[move] &&
        posterior(comparison, totals, move).gain > penalty_of(comparison, move)) {
      comparison->leader = move;
    }
  }
  // A rare swing may not have shown up yet, so allow for half of one.
  const double unseen_swing = 0.5 * totals->variance_weight / (totals->weight * totals->weight);
  for (int move = 0; move < count; move++) {
    if (comparison->is_dropped[move] || move == comparison->leader) {
      continue;
    }
    const Gap gap = posterior(comparison, totals, move);
    const double upper_bound = gap.gain + CONFIDENCE * gap.std_error + unseen_swing;
    if (upper_bound - penalty_of(comparison, move) < MIN_GAIN) {
      comparison->is_dropped[move] = true;
      comparison->when_dropped[move] = *totals;
      comparison->running--;
    }
  }
}

// A dropped move is measured against the leader over the deals that both were tried in.
MoveResult result_for(const Comparison* comparison, int move) {
  const Totals* shared =
      comparison->is_dropped[move] ? &comparison->when_dropped[move] : &comparison->totals;
  const Estimate* own = &shared->estimates[move];
  const Estimate* leaders = &shared->estimates[comparison->leader];
  MoveResult result = {
      .estimate = comparison->totals.estimates[comparison->leader],
      .gain = (float)posterior(comparison, shared, move).gain,
      .std_error = (float)measured(shared, move, comparison->leader).std_error,
  };
  float total = 0;
  for (int ending = 0; ending < ENDINGS; ending++) {
    float* chance = &result.estimate.chances[ending];
    *chance = clamp(*chance + own->chances[ending] - leaders->chances[ending], 0, 1);
    total += *chance;
  }
  for (int ending = 0; ending < ENDINGS; ending++) {
    result.estimate.chances[ending] /= total;
  }
  result.estimate.points += own->points - leaders->points;
  if (comparison->is_dropped[move]) {  // it cannot come back on the strength of its few deals
    result.gain = clamp(result.gain, -2, (float)penalty_of(comparison, move) - 1e-5F);
  }
  return result;
}
