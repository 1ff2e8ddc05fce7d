// The expert's card play: try each move in the likely deals, and play each one out.
//
// It goes in rounds, until one move is left or the budget is spent. A round imagines deals, each
// weighed by the bids and the cards played, and tries the likeliest.

#include "evidence.h"
#include "task.h"
#include "trials.h"
#include "worlds.h"

#define STEP_COST 0.2      // so that even a search with nothing to look at runs out
#define DRAWING_SHARE 0.5  // of a round

enum {
  ROUNDS = 6,
  LONGEST_ROUND = 20000,  // looks
  ALL_SEEN = 12,          // draws to a world, after which there are no more to find
  FEWEST_DRAWS = 64,
  FEWEST_WORLDS = 48,  // before any move is dropped
  WORLDS_BETWEEN_DROPS = 16,
};

typedef enum { DRAWING, TRYING } Stage;

static Trials trials;
static Worlds worlds;
static Stage stage;
static int done;  // within the stage
static double round_began;

static double round_length(const Question* question) {
  return least((int)question->budget / ROUNDS + 1, LONGEST_ROUND);
}

static void enter(Stage next) {
  stage = next;
  done = 0;
}

static void begin_round(void) {
  clear_worlds(&worlds);
  round_began = looks_spent;
  enter(DRAWING);
}

static void start(Question* question) {
  prepare_evidence(&question->seat, &question->seen);
  start_trials(&trials, &question->seat, &question->seen);
  begin_round();
}

static double trying_cost(const Question* question) {
  const Play* play = &question->seen.play;
  const int cards =
      play->tricks + 2 < LAST_JUDGED ? 2 * PLACES + 3 : PLACES * (TRICKS - play->tricks);
  return trials.running * 0.6 * most(2, cards - play->on_table);
}

static void draw(Question* question) {
  Deal deal;
  const double weight = imagine(&question->dice, &deal);
  add_world(&worlds, &deal, weight);
  const double length = round_length(question);
  const bool has_all = ++done > FEWEST_DRAWS + ALL_SEEN * worlds.count;
  if (has_all || worlds.count == MOST_WORLDS ||
      looks_spent > round_began + DRAWING_SHARE * length) {
    const double left = round_began + length - looks_spent;
    thin_worlds(&worlds, left / trying_cost(question), &question->dice);
    enter(TRYING);
  }
}

// Returns whether the search is over.
static bool try_next(Question* question) {
  const World* world = &worlds.all[done++];
  Position position = question->seen;
  suppose(&position.play, &world->deal);
  try_world(&trials, &position, world->weight, world->draws);
  const bool is_spent = looks_spent >= question->budget;
  const bool ends_round = done == worlds.count;
  const bool has_enough = trials.totals.worlds >= FEWEST_WORLDS;
  // A heavy world still to come in this round could change everything, so a short round is seen
  // out.
  const bool may_pause = worlds.count > FEWEST_WORLDS && done % WORLDS_BETWEEN_DROPS == 0;
  if (has_enough && (ends_round || may_pause)) {
    drop_losers(&trials);
  }
  if (ends_round) {
    begin_round();
  }
  const bool has_room = looks_spent + round_length(question) * 0.7 < question->budget;
  const bool is_over = is_spent || (ends_round && (trials.running == 1 || !has_room));
  if (is_over) {
    drop_losers(&trials);
  }
  return is_over;
}

static uint32_t step(Question* question, void* answer) {
  looks_spent += STEP_COST;
  if (stage == DRAWING) {
    draw(question);
  } else if (try_next(question)) {
    Finding* findings = answer;
    for (int move = 0; move < question->seat.asked.count; move++) {
      findings[move] = finding_for(&trials, move);
    }
    return (uint32_t)question->seat.asked.count * sizeof *findings;
  }
  return 0;
}

const Task SEARCH = {start, step};

// With no search at all.
static uint32_t choose_by_policy(Question* question, void* answer) {
  const Seat* seat = &question->seat;
  start_trials(&trials, seat, &question->seen);
  int best = 0;
  for (int move = 1; move < seat->asked.count; move++) {
    const float gain = trials.expected[move] - trials.expected[best];
    best = gain > seat->handicaps[move] - seat->handicaps[best] ? move : best;
  }
  *(uint8_t*)answer = seat->asked.moves[best];
  return 1;
}

const Task BY_POLICY = {.step = choose_by_policy};
