#include "solver.h"

#include "maths.h"
#include "playout.h"
#include "twins.h"

#define NODE_COST 0.02

enum { LAST_REMEMBERED = 5 };  // tricks gone. Later positions are quicker to solve again

static const float* by_ending;  // the worths, in the solving under way

// Of these, the card that is likeliest to settle the matter.
static int likeliest(const Play* play, Cards cards) {
  Cards wanted = cards;
  if (!play->on_table) {
    const Cards theirs =
        play->hands[place_after(play->turn, 1)] | play->hands[place_after(play->turn, 3)];
    wanted = masters(cards, theirs, turned(play));
  } else if (!are_partners(play->best_place, play->turn)) {
    wanted = cards & takers(play);
  }
  if (wanted) {
    return last_of(preferring(preferring(wanted, JACKS | NINES), POINT_CARDS));
  }
  return first_of(preferring(cards, ~POINT_CARDS));
}

// Of a position between tricks.
static uint64_t key_of(const Play* play) {
  const Cards* hands = play->hands;
  const uint8_t facts[] = {play->turn,      play->revealed, play->swept,        play->terms->bidder,
                           play->points[0], play->contract, play->pair_declarer};
  uint64_t key = 0;
  __builtin_memcpy(&key, facts, sizeof facts);
  key = scrambled(scrambled(key) ^ ((uint64_t)hands[0] << PACK | hands[1]));
  key = scrambled(key ^ ((uint64_t)hands[2] << PACK | hands[3]));
  return scrambled(key ^ ((uint64_t)play->trumps << PACK | play->turns_over));
}

// Alpha-beta. The bidder's side is sure of `low` elsewhere, and can be held to `high`.
static Ending best_ending(const Play* play, float low, float high);

static Ending best_of_moves(const Play* play, float low, float high) {
  const bool is_bidding = are_partners(play->turn, play->terms->bidder);
  Cards cards = distinct_cards(play);
  Ending best = ENDINGS;
  for (bool calls = may_call(play); (calls || cards) && low < high; calls = false) {
    const int move = calls ? CALL : likeliest(play, cards);
    cards &= calls ? ALL_CARDS : ~only(move);
    Play next = *play;
    make_move(&next, move);
    const Ending ending = best_ending(&next, low, high);
    const float worth = by_ending[ending];
    if (best == ENDINGS || (is_bidding ? worth > by_ending[best] : worth < by_ending[best])) {
      best = ending;
      low = is_bidding && worth > low ? worth : low;
      high = !is_bidding && worth < high ? worth : high;
    }
  }
  return best;
}

// A search between two bounds may prove only that the truth is no worse, or no better.
enum { NO_WORSE = 8, NO_BETTER = 16 };

static Ending best_between_tricks(const Play* play, float low, float high) {
  const uint64_t key = key_of(play);
  float known = 0;
  if (recall(key, &known)) {
    const int proof = (int)known;
    const Ending ending = (Ending)(proof % NO_WORSE % ENDINGS);
    if ((proof & NO_WORSE || by_ending[ending] <= low) &&
        (proof & NO_BETTER || by_ending[ending] >= high)) {
      return ending;
    }
  }
  const Ending best = best_of_moves(play, low, high);
  const int proven = NO_WORSE * (by_ending[best] > low) + NO_BETTER * (by_ending[best] < high);
  remember(key, (float)(proven + (int)best));
  return best;
}

static Ending best_ending(const Play* play, float low, float high) {
  looks_spent += NODE_COST;
  if (is_over(play) || (!play->on_table && is_settled(play))) {
    return ending_of(play);
  }
  const bool is_remembered = !play->on_table && play->tricks <= LAST_REMEMBERED;
  return is_remembered ? best_between_tricks(play, low, high) : best_of_moves(play, low, high);
}

Ending solve(const Play* play, const float worths[ENDINGS]) {
  by_ending = worths;
  const float low = worths[play->terms->under_half ? SET_UNDER_HALF : SET];
  const float high = worths[play->terms->all_tricks ? MADE_ALL_TRICKS : MADE];
  return best_ending(play, low, high > low ? high : low + 1);
}
