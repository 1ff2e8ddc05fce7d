#include "trials.h"

#include "maths.h"

// How far the policy's opinion of a gap is usually out: this much, this much more for each trick
// gone, and this share of the gap.
#define POLICY_DOUBT 0.007
#define POLICY_DOUBT_PER_TRICK 0.008
#define POLICY_DOUBT_SHARE 0.7
#define DOUBTS_OF_HOPE 2.0
#define WORTH_FINDING 0.002  // a move with less to hope for than this is dropped

typedef struct {
  double gain, doubt;
} Gap;

void start_trials(Trials* trials, const Seat* seat, const Position* seen) {
  *trials = (Trials){.seat = seat, .running = seat->asked.count};
  trials->policy_doubt = POLICY_DOUBT + POLICY_DOUBT_PER_TRICK * seen->play.tricks;
  if (seat->asked.count > 1 && seat->asked.moves[0] <= CALL) {
    likings(seen, &seat->asked, trials->expected);
    for (int move = 0; move < seat->asked.count; move++) {
      trials->expected[move] *= WORTH_OF_LOGIT;
    }
  }
}

void try_world(Trials* trials, const Position* world, double weight, int draws) {
  const Seat* seat = trials->seat;
  const bool is_bidding = are_partners(seat->place, seat->terms.bidder);
  const double variance_weight = weight * weight / draws;
  Totals* totals = &trials->totals;
  totals->worlds++;
  totals->weight += weight;
  totals->variance_weight += variance_weight;
  double worths[MOST_MOVES] = {0};
  for (int move = 0; move < seat->asked.count; move++) {
    if (trials->is_dropped[move]) {
      continue;
    }
    Position position = *world;
    advance(&position, seat->asked.moves[move]);
    const Outlook outlook = play_out(&position, world->play.tricks, seat->worths);
    blend(&totals->outlooks[move], &outlook, (float)(weight / totals->weight));
    worths[move] = worth_of(&outlook, seat->worths, is_bidding);
    totals->sums[move] += weight * worths[move];
    totals->variance_sums[move] += variance_weight * worths[move];
    for (int other = 0; other <= move; other++) {
      totals->products[move][other] += variance_weight * worths[move] * worths[other];
    }
  }
}

// The mean of the paired differences, and its standard error.
static Gap measured(const Totals* totals, int move, int rival) {
  const double mean = (totals->sums[move] - totals->sums[rival]) / totals->weight;
  const double squares = totals->products[move][move] + totals->products[rival][rival] -
                         2 * totals->products[most(move, rival)][least(move, rival)];
  const double spread = squares + mean * mean * totals->variance_weight -
                        2 * mean * (totals->variance_sums[move] - totals->variance_sums[rival]);
  return (Gap){mean, spread > 0 ? __builtin_sqrt(spread) / totals->weight : 0};
}

// The measure and the policy's opinion, each trusted as far as it deserves.
static Gap believed(const Trials* trials, const Totals* totals, int move) {
  const Gap gap = measured(totals, move, trials->leader);
  const double expected = trials->expected[move] - trials->expected[trials->leader];
  const double error = trials->policy_doubt + POLICY_DOUBT_SHARE * __builtin_fabs(expected);
  const double trust = error * error / (error * error + gap.doubt * gap.doubt);
  return (Gap){expected + trust * (gap.gain - expected), gap.doubt * __builtin_sqrt(trust)};
}

static double handicap_of(const Trials* trials, int move) {
  return trials->seat->handicaps[move] - trials->seat->handicaps[trials->leader];
}

void drop_losers(Trials* trials) {
  const Totals* totals = &trials->totals;
  const int count = trials->seat->asked.count;
  for (int move = 0; move < count; move++) {
    if (!trials->is_dropped[move] &&
        believed(trials, totals, move).gain > handicap_of(trials, move)) {
      trials->leader = move;
    }
  }
  // A rare swing may not have shown up yet, so allow for half of one.
  const double unseen_swing = 0.5 * totals->variance_weight / (totals->weight * totals->weight);
  for (int move = 0; move < count; move++) {
    if (trials->is_dropped[move] || move == trials->leader) {
      continue;
    }
    const Gap gap = believed(trials, totals, move);
    const double hope = gap.gain + DOUBTS_OF_HOPE * gap.doubt + unseen_swing;
    if (hope - handicap_of(trials, move) < WORTH_FINDING) {
      trials->is_dropped[move] = true;
      trials->when_dropped[move] = *totals;
      trials->running--;
    }
  }
}

// A dropped move is measured against the leader over the worlds that both were tried in.
Finding finding_for(const Trials* trials, int move) {
  const Totals* shared = trials->is_dropped[move] ? &trials->when_dropped[move] : &trials->totals;
  const Outlook* own = &shared->outlooks[move];
  const Outlook* leaders = &shared->outlooks[trials->leader];
  Finding finding = {
      .outlook = trials->totals.outlooks[trials->leader],
      .gain = (float)believed(trials, shared, move).gain,
      .doubt = (float)measured(shared, move, trials->leader).doubt,
  };
  float total = 0;
  for (int ending = 0; ending < ENDINGS; ending++) {
    float* chance = &finding.outlook.chances[ending];
    *chance = within(*chance + own->chances[ending] - leaders->chances[ending], 0, 1);
    total += *chance;
  }
  for (int ending = 0; ending < ENDINGS; ending++) {
    finding.outlook.chances[ending] /= total;
  }
  finding.outlook.points += own->points - leaders->points;
  if (trials->is_dropped[move]) {  // it cannot come back on the strength of its few worlds
    finding.gain = within(finding.gain, -2, (float)handicap_of(trials, move) - 1e-5F);
  }
  return finding;
}
