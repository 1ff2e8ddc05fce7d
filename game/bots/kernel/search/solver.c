#include "solver.h"

#include "../base/budget.h"
#include "../base/rng.h"
#include "../base/table.h"
#include "../rules/equivalent.h"

#define NODE_COST 0.02

enum { LAST_STORED = 5 };  // tricks gone. Later positions are quicker to solve again

static const float* utility_by_ending;  // for the position being solved

// Move ordering: the card that is likeliest to give a cut-off.
static int most_promising(const Play* play, Cards cards) {
  Cards wanted = cards;
  if (!play->on_table) {
    const Cards theirs =
        play->hands[place_after(play->turn, 1)] | play->hands[place_after(play->turn, 3)];
    wanted = masters(cards, theirs, reversed_suits(play));
  } else if (!are_partners(play->best_place, play->turn)) {
    wanted = cards & beating_cards(play);
  }
  if (wanted) {
    return last_of(preferring(preferring(wanted, JACKS | NINES), POINT_CARDS));
  }
  return first_of(preferring(cards, ~POINT_CARDS));
}

// The hash of a position between tricks.
static uint64_t key_of(const Play* play) {
  const Cards* hands = play->hands;
  const uint8_t facts[] = {play->turn,      play->revealed, play->swept,        play->terms->bidder,
                           play->points[0], play->contract, play->pair_declarer};
  uint64_t key = 0;
  __builtin_memcpy(&key, facts, sizeof facts);
  key = mix_bits(mix_bits(key) ^ ((uint64_t)hands[0] << PACK | hands[1]));
  key = mix_bits(key ^ ((uint64_t)hands[2] << PACK | hands[3]));
  return mix_bits(key ^ ((uint64_t)play->trumps << PACK | play->to_reverse));
}

// Alpha-beta. The bidder's side is sure of `low` elsewhere, and can be held to `high`.
static Ending best_ending(const Play* play, float low, float high);

static Ending best_of_moves(const Play* play, float low, float high) {
  const bool is_bidding = are_partners(play->turn, play->terms->bidder);
  Cards cards = distinct_cards(play);
  Ending best = ANNULLED;
  bool has_best = false;
  for (bool calls = may_call(play); (calls || cards) && low < high; calls = false) {
    const int move = calls ? CALL : most_promising(play, cards);
    if (!calls) {
      cards &= ~bit_of(move);
    }
    Play next = *play;
    make_move(&next, move);
    const Ending ending = best_ending(&next, low, high);
    const float utility = utility_by_ending[ending];
    if (!has_best ||
        (is_bidding ? utility > utility_by_ending[best] : utility < utility_by_ending[best])) {
      best = ending;
      has_best = true;
      if (is_bidding && utility > low) {
        low = utility;
      } else if (!is_bidding && utility < high) {
        high = utility;
      }
    }
  }
  return best;
}

// Whether what was proved before decides a search between these bounds.
static bool is_enough(Solution solution, float low, float high) {
  const float utility = utility_by_ending[solution.ending];
  return (solution.is_lower_bound || utility <= low) &&
         (solution.is_upper_bound || utility >= high);
}

static Ending best_between_tricks(const Play* play, float low, float high) {
  const uint64_t key = key_of(play);
  const Entry* known = probe(key, SOLUTION_ENTRY);
  if (known && is_enough(known->solution, low, high)) {
    return (Ending)known->solution.ending;
  }
  const Ending best = best_of_moves(play, low, high);
  const Solution solution = {
      .ending = (uint8_t)best,
      .is_lower_bound = utility_by_ending[best] > low,
      .is_upper_bound = utility_by_ending[best] < high,
  };
  store(key, (Entry){SOLUTION_ENTRY, .solution = solution});
  return best;
}

static Ending best_ending(const Play* play, float low, float high) {
  evaluations_spent += NODE_COST;
  if (is_over(play) || (!play->on_table && is_settled(play))) {
    return ending_of(play);
  }
  const bool is_stored = !play->on_table && play->tricks <= LAST_STORED;
  return is_stored ? best_between_tricks(play, low, high) : best_of_moves(play, low, high);
}

Ending solve(const Play* play, const float utilities[ENDINGS]) {
  utility_by_ending = utilities;
  const float low = utilities[play->terms->under_half ? SET_UNDER_HALF : SET];
  const float high = utilities[play->terms->all_tricks ? MADE_ALL_TRICKS : MADE];
  return best_ending(play, low, high > low ? high : low + 1);
}
