// Plays two moves out to the end in the same likely deals, so that the coach can see where they
// part.

#include "../base/budget.h"
#include "../networks/policy.h"
#include "../sampling/likelihood.h"
#include "../sampling/samples.h"
#include "task.h"

#define STEP_COST 0.2
#define DRAWING_SHARE 0.5  // of the budget
#define DEAL_COST 40.0     // roughly, of playing both moves out

enum { MIN_DRAWS = 64, DRAWS_TO_EXHAUST = 12 };

static Samples samples;
static bool is_drawing;
static int done;  // draws, and then deals played

static void start(Question* question) {
  prepare_likelihoods(&question->view, &question->seen);
  clear_samples(&samples);
  is_drawing = true;
  done = 0;
}

static void draw(Question* question) {
  Deal deal;
  const double weight = draw_weighted_deal(&question->rng, &deal);
  add_sample(&samples, &deal, weight);
  const bool has_all = ++done > MIN_DRAWS + DRAWS_TO_EXHAUST * samples.count;
  const bool is_spent = evaluations_spent > DRAWING_SHARE * question->budget;
  if (has_all || is_spent || samples.count == MAX_SAMPLES) {
    thin_samples(&samples, (1 - DRAWING_SHARE) * question->budget / DEAL_COST, &question->rng);
    is_drawing = false;
    done = 0;
  }
}

static PlayedLine played_from(Position position, int move) {
  const Play* play = &position.play;
  PlayedLine line = {.hidden_for = play->revealed ? 0 : TRICKS};
  for (;;) {
    const int trick = play->tricks;
    if (move < PACK) {
      line.cards[count_of(play->gone)] = (uint8_t)move;
    }
    advance(&position, move);
    if (play->revealed && line.hidden_for == TRICKS) {
      line.hidden_for = (uint8_t)trick;
    }
    if (play->tricks > trick) {
      line.winners[trick] = play->best_place;
    }
    if (is_over(play)) {
      line.pair = play->pair_declarer;
      line.ending = (uint8_t)ending_of(play);
      return line;
    }
    move = policy_move(&position);
  }
}

static uint32_t step(Question* question, void* answer) {
  evaluations_spent += STEP_COST;
  if (is_drawing) {
    draw(question);
    return 0;
  }
  const Sample* sample = &samples.all[done];
  const uint8_t* moves = question->view.candidates.moves;
  Position position = question->seen;
  set_secrets(&position.play, &sample->deal);
  TwoLines* rows = answer;
  rows[done++] = (TwoLines){
      .weight = (float)sample->weight,
      .trump = sample->deal.trump,
      .first = played_from(position, moves[0]),
      .second = played_from(position, moves[1]),
  };
  return done == samples.count ? (uint32_t)done * sizeof *rows : 0;
}

const Task PLAY_LINES_TASK = {start, step};
