#include "solver.h"

#include "playout.h"

#define NODE_COST 0.02

// Alpha-beta. The bidder's side is sure of `low` elsewhere, and can be held to `high`.
static Ending best_ending(const Play* play, const float* worths, float low, float high) {
  looks_spent += NODE_COST;
  if (is_over(play) || (!play->on_table && is_settled(play))) {
    return ending_of(play);
  }
  const bool is_bidding = are_partners(play->turn, play->terms->bidder);
  const Moves legal = legal_moves(play);
  Ending best = ANNULLED;
  for (int i = 0; i < legal.count && low < high; i++) {
    Play next = *play;
    make_move(&next, legal.moves[legal.count - 1 - i]);
    const Ending ending = best_ending(&next, worths, low, high);
    const float worth = worths[ending];
    if (i == 0 || (is_bidding ? worth > worths[best] : worth < worths[best])) {
      best = ending;
      low = is_bidding && worth > low ? worth : low;
      high = !is_bidding && worth < high ? worth : high;
    }
  }
  return best;
}

Ending solve(const Play* play, const float worths[ENDINGS]) {
  const float low = worths[play->terms->under_half ? SET_UNDER_HALF : SET];
  const float high = worths[play->terms->all_tricks ? MADE_ALL_TRICKS : MADE];
  return best_ending(play, worths, low, high > low ? high : low + 1);
}
