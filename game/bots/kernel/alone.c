// Single hands: the chance of one, and how to play or defend it.

#include "deals.h"
#include "task.h"
#include "trials.h"

#define DRAW_COST 0.5
#define WILD_HAND 1e-5  // the weight of a hand that nobody sensible would go alone on

enum { HOLDINGS = 1 << RANKS };

static double total_weight;
static double weight_squares;
static double swept[MOST_MOVES];

// Whether a defender who throws the right cards must win one of the lone player's leads.
static bool stops(Cards lone, Cards defender) {
  for (int suit = 0; suit < SUITS; suit++) {
    const Cards ours = lone & whole_suit(suit);
    const Cards theirs = defender & whole_suit(suit);
    if (count_of(masters(ours, theirs, 0)) < least(count_of(ours), count_of(theirs))) {
      return true;
    }
  }
  return false;
}

// That a suit runs, when each other card of it is with either defender or the partner.
static float chance_of_running(uint8_t held) {
  static float chances[HOLDINGS];  // plus 1, once known
  if (chances[held] == 0) {
    int runs = 0;
    int lies = 0;
    for (Cards left = 0; left < HOLDINGS; left++) {
      for (Cards right = 0; right < HOLDINGS && !(left & held); right++) {
        const bool is_a_lie = !(right & (left | held));
        lies += is_a_lie;
        runs += is_a_lie && !stops(held, left) && !stops(held, right);
      }
    }
    chances[held] = 1 + (float)runs / (float)lies;
  }
  return chances[held] - 1;
}

// Going alone is evidence too: people do it on hands that nearly always take every trick.
static double odds_of_going_alone(Cards eight) {
  double chance = 1;
  for (int suit = 0; suit < SUITS; suit++) {
    chance *= chance_of_running(holding(eight, suit));
  }
  const bool is_barred = !stops(eight, ~eight);  // since it cannot lose
  return WILD_HAND + (is_barred ? 0 : chance * chance * chance * chance);
}

// The rest of this trick is won if it can be. After it, a defender either has a stop or has not.
static bool sweeps(Play play, int move) {
  const int lone = play.terms->bidder;
  make_move(&play, move);
  while (play.on_table) {
    const Cards cards = playable(&play);
    if (cards & takers(&play)) {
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
  prepare_deals(&question->seat, &question->seen);
  total_weight = weight_squares = 0;
  __builtin_memset(swept, 0, sizeof swept);
}

static uint32_t try_moves(Question* question, void* answer) {
  const Moves* asked = &question->seat.asked;
  Deal deal;
  draw_deal(&question->dice, &deal);
  const double weight = odds_of_going_alone(as_dealt(&deal, question->seat.terms.bidder));
  // Most deals are wild ones, so few of those are tried, and each stands for the rest.
  const double least_tried = 100 * WILD_HAND;
  if (total_weight == 0 || roll(&question->dice) * least_tried < weight) {
    const double counted = weight < least_tried ? least_tried : weight;
    Play play = question->seen.play;
    suppose(&play, &deal);
    for (int move = 0; move < asked->count; move++) {
      swept[move] += sweeps(play, asked->moves[move]) ? counted : 0;
      looks_spent += DRAW_COST / 4;
    }
    total_weight += counted;
    weight_squares += counted * counted;
  }
  looks_spent += DRAW_COST;
  if (looks_spent < question->budget) {
    return 0;
  }
  Finding* findings = answer;
  for (int move = 0; move < asked->count; move++) {
    const float made = (float)(swept[move] / total_weight);
    const bool is_alone = question->seat.place == question->seat.terms.bidder;
    findings[move] = (Finding){
        .outlook = {.chances = {[MADE] = made, [SET] = 1 - made}},
        .gain = is_alone ? made : -made,
        .doubt = (float)(__builtin_sqrt(made * (1 - made) * weight_squares) / total_weight),
    };
  }
  return (uint32_t)asked->count * sizeof *findings;
}

static uint32_t try_going_alone(Question* question, void* answer) {
  const int place = question->seat.place;
  Deal deal;
  draw_deal(&question->dice, &deal);
  const Cards eight = as_dealt(&deal, place);
  swept[0] += !stops(eight, as_dealt(&deal, place_after(place, 1))) &&
              !stops(eight, as_dealt(&deal, place_after(place, 3)));
  total_weight++;
  looks_spent += DRAW_COST;
  if (looks_spent < question->budget) {
    return 0;
  }
  *(float*)answer = (float)(swept[0] / total_weight);
  return sizeof(float);
}

const Task SINGLE_HAND = {start, try_moves};
const Task GOING_ALONE = {start, try_going_alone};
