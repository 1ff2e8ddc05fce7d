// The expert's card play: a Monte Carlo search, which plays each move out in the likely deals.
//
// It goes in rounds, until one move is left or the budget is spent. A round samples deals, weighs
// each by the bids and the cards played, and tries the likeliest.

#include "../base/budget.h"
#include "../base/maths.h"
#include "../networks/value.h"
#include "../rules/heuristic.h"
#include "../sampling/likelihood.h"
#include "../sampling/samples.h"
#include "comparison.h"
#include "task.h"

#define STEP_COST 0.2      // so that even a search with nothing to evaluate runs out
#define DRAWING_SHARE 0.5  // of a round

enum {
  ROUNDS = 6,
  MAX_ROUND = 20000,      // evaluations
  DRAWS_TO_EXHAUST = 12,  // for each distinct deal, after which no more are left to find
  MIN_DRAWS = 64,
  MIN_SAMPLES = 48,  // before any move is dropped
  SAMPLES_BETWEEN_DROPS = 16,
};

typedef enum { DRAWING, TRYING } Stage;

static Comparison comparison;
static Samples samples;
static Stage stage;
static int done;  // within the stage
static double round_began;

static double round_length(const Question* question) {
  return min_of((int)question->budget / ROUNDS + 1, MAX_ROUND);
}

static void enter(Stage next) {
  stage = next;
  done = 0;
}

static void begin_round(void) {
  clear_samples(&samples);
  round_began = evaluations_spent;
  enter(DRAWING);
}

static void start(Question* question) {
  prepare_likelihoods(&question->view, &question->seen);
  start_comparison(&comparison, &question->view, &question->seen);
  begin_round();
}

// Roughly what it costs to try the running moves in one deal.
static double trying_cost(const Question* question) {
  const Play* play = &question->seen.play;
  const int cards =
      play->tricks + 2 < LAST_VALUED ? 2 * PLACES + 3 : PLACES * (TRICKS - play->tricks);
  return comparison.running * 0.6 * max_of(2, cards - play->on_table);
}

static void draw(Question* question) {
  Deal deal;
  const double weight = draw_weighted_deal(&question->rng, &deal);
  add_sample(&samples, &deal, weight);
  const double length = round_length(question);
  const bool has_all = ++done > MIN_DRAWS + DRAWS_TO_EXHAUST * samples.count;
  if (has_all || samples.count == MAX_SAMPLES ||
      evaluations_spent > round_began + DRAWING_SHARE * length) {
    const double left = round_began + length - evaluations_spent;
    thin_samples(&samples, left / trying_cost(question), &question->rng);
    enter(TRYING);
  }
}

// Returns whether the search is over.
static bool try_next(Question* question) {
  const Sample* sample = &samples.all[done++];
  Position position = question->seen;
  set_secrets(&position.play, &sample->deal);
  try_sample(&comparison, &position, sample->weight, sample->draws);
  const bool is_spent = evaluations_spent >= question->budget;
  const bool ends_round = done == samples.count;
  const bool has_enough = comparison.totals.samples >= MIN_SAMPLES;
  // A heavy deal still to come could change everything, so a short round is played to its end.
  const bool may_pause = samples.count > MIN_SAMPLES && done % SAMPLES_BETWEEN_DROPS == 0;
  if (has_enough && (ends_round || may_pause)) {
    drop_losers(&comparison);
  }
  if (ends_round) {
    begin_round();
  }
  const bool has_room = evaluations_spent + round_length(question) * 0.7 < question->budget;
  const bool is_over = is_spent || (ends_round && (comparison.running == 1 || !has_room));
  if (is_over) {
    drop_losers(&comparison);
  }
  return is_over;
}

static uint32_t step(Question* question, void* answer) {
  evaluations_spent += STEP_COST;
  if (stage == DRAWING) {
    draw(question);
  } else if (try_next(question)) {
    MoveResult* results = answer;
    for (int move = 0; move < question->view.candidates.length; move++) {
      results[move] = result_for(&comparison, move);
    }
    return (uint32_t)question->view.candidates.length * sizeof *results;
  }
  return 0;
}

const Task SEARCH_TASK = {start, step};

static uint32_t first_answer;  // its length, once there is one

static void start_in_full(Question* question) {
  first_answer = 0;
  start(question);
}

// Gives the search's own answer, but only once the whole budget is spent. An easy choice then takes
// as long as a hard one, on any device, and the wait says nothing of the cards.
static uint32_t step_in_full(Question* question, void* answer) {
  MoveResult unused[MAX_MOVES];
  if (first_answer) {
    step(question, unused);
  } else {
    first_answer = step(question, answer);
  }
  return evaluations_spent >= question->budget ? first_answer : 0;
}

const Task SEARCH_IN_FULL_TASK = {start_in_full, step_in_full};

static uint32_t choose_by_heuristic(Question* question, void* answer) {
  *(uint8_t*)answer = (uint8_t)heuristic_move(&question->seen, &question->view.candidates);
  return 1;
}

const Task BY_HEURISTIC_TASK = {.step = choose_by_heuristic};

// The policy's own choice, with no search.
static uint32_t choose_by_policy(Question* question, void* answer) {
  const SeatView* view = &question->view;
  start_comparison(&comparison, view, &question->seen);
  int best = 0;
  for (int move = 1; move < view->candidates.length; move++) {
    const float gain = comparison.prior[move] - comparison.prior[best];
    best = gain > view->penalties[move] - view->penalties[best] ? move : best;
  }
  *(uint8_t*)answer = view->candidates.moves[best];
  return 1;
}

const Task BY_POLICY_TASK = {.step = choose_by_policy};
