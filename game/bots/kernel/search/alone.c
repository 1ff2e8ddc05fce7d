// Single hands: the chance of one, and how to play or defend it.

#include "../base/budget.h"
#include "../base/maths.h"
#include "../sampling/deals.h"
#include "task.h"

#define DRAW_COST 0.5
#define WILD_HAND 1e-5  // the weight of a hand that nobody sensible would go alone on

enum { HOLDINGS = 1 << RANKS };

static double total_weight;
static double weight_squares;
static double swept[MAX_MOVES];

// Whether a defender who throws the right cards must win one of the lone player's leads.
static bool stops(Cards lone, Cards defender) {
  for (int suit = 0; suit < SUITS; suit++) {
    const Cards ours = lone & whole_suit(suit);
    const Cards theirs = defender & whole_suit(suit);
    if (count_of(masters(ours, theirs, 0)) < min_of(count_of(ours), count_of(theirs))) {
      return true;
    }
  }
  return false;
}

// The chance that a holding wins every round of its suit, over each way that the rest can lie.
static float chance_of_running(uint8_t held) {
  static float chances[HOLDINGS];  // plus 1, once known
  if (chances[held] == 0) {
    int runs = 0;
    int splits = 0;
    for (Cards left = 0; left < HOLDINGS; left++) {
      for (Cards right = 0; right < HOLDINGS && !(left & held); right++) {
        if (right & (left | held)) {
          continue;
        }
        splits++;
        if (!stops(held, left) && !stops(held, right)) {
          runs++;
        }
      }
    }
    chances[held] = 1 + (float)runs / (float)splits;
  }
  return chances[held] - 1;
}

// Going alone is evidence too: people do it on hands that nearly always take every trick.
static double likelihood_of_going_alone(Cards eight) {
  double chance = 1;
  for (int suit = 0; suit < SUITS; suit++) {
    chance *= chance_of_running(holding(eight, suit));
  }
  const bool is_barred = !stops(eight, ~eight);  // since it cannot lose
  return WILD_HAND + (is_barred ? 0 : chance * chance * chance * chance);
}

// Whether the lone player takes every trick after this move. The defenders win this trick if they
// can, and after it each either has a stop or has not.
static bool sweeps(Play play, int move) {
  const int lone = play.terms->bidder;
  make_move(&play, move);
  while (play.on_table) {
    const Cards cards = playable(&play);
    if (cards & beating_cards(&play)) {
      return false;
    }
    if (cards & same_suit(play.trick[0])) {
      make_move(&play, first_of(cards));
    } else {  // it will find a discard that keeps any stop
      const Cards kept = play.hands[play.turn];
      const int place = play.turn;
      make_move(&play, first_of(cards));
      play.hands[place] = kept;
    }
  }
  return play.swept && !stops(play.hands[lone], play.hands[place_after(lone, 1)]) &&
         !stops(play.hands[lone], play.hands[place_after(lone, 3)]);
}

static void start(Question* question) {
  prepare_deals(&question->view, &question->seen);
  total_weight = weight_squares = 0;
  __builtin_memset(swept, 0, sizeof swept);
}

static uint32_t try_moves(Question* question, void* answer) {
  const Moves* candidates = &question->view.candidates;
  Deal deal;
  draw_deal(&question->rng, &deal);
  const double weight = likelihood_of_going_alone(as_dealt(&deal, question->view.terms.bidder));
  // Most deals are wild ones, so few of those are tried, and each stands for the rest.
  const double min_weight = 100 * WILD_HAND;
  if (total_weight == 0 || random_unit(&question->rng) * min_weight < weight) {
    const double counted = weight < min_weight ? min_weight : weight;
    Play play = question->seen.play;
    set_secrets(&play, &deal);
    for (int move = 0; move < candidates->length; move++) {
      if (sweeps(play, candidates->moves[move])) {
        swept[move] += counted;
      }
      evaluations_spent += DRAW_COST / 4;
    }
    total_weight += counted;
    weight_squares += counted * counted;
  }
  evaluations_spent += DRAW_COST;
  if (evaluations_spent < question->budget) {
    return 0;
  }
  MoveResult* results = answer;
  for (int move = 0; move < candidates->length; move++) {
    const float made = (float)(swept[move] / total_weight);
    const bool is_alone = question->view.place == question->view.terms.bidder;
    results[move] = (MoveResult){
        .estimate = {.chances = {[MADE] = made, [SET] = 1 - made}},
        .gain = is_alone ? made : -made,
        .std_error = (float)(__builtin_sqrt(made * (1 - made) * weight_squares) / total_weight),
    };
  }
  return (uint32_t)candidates->length * sizeof *results;
}

static uint32_t try_going_alone(Question* question, void* answer) {
  const int place = question->view.place;
  Deal deal;
  draw_deal(&question->rng, &deal);
  const Cards eight = as_dealt(&deal, place);
  if (!stops(eight, as_dealt(&deal, place_after(place, 1))) &&
      !stops(eight, as_dealt(&deal, place_after(place, 3)))) {
    swept[0]++;
  }
  total_weight++;
  evaluations_spent += DRAW_COST;
  if (evaluations_spent < question->budget) {
    return 0;
  }
  *(SweepChance*)answer = (SweepChance){(float)(swept[0] / total_weight)};
  return sizeof(SweepChance);
}

const Task SINGLE_HAND_TASK = {start, try_moves};
const Task GOING_ALONE_TASK = {start, try_going_alone};
