#include "position.h"

static void observe_follower(const Play* play, int move, Observed* observed) {
  const Cards led = same_suit(play->trick[0]);
  const Cards card = move == CALL ? 0 : bit_of(move);
  if (!(card & led)) {
    observed->voids |= led;
    observed->called |= move == CALL;
    if (card & undertrumps(play)) {
      observed->voids |= ~play->trumps;
    }
    if (card & ~trumps_in_force(play)) {
      observed->discarded |= same_suit(move);
      observed->declined_call |= !play->revealed;
      if (play->just_called && play->terms->must_trump) {
        observed->voids |= play->trumps;
      }
    }
  }
  if (card && !are_partners(play->best_place, play->turn) && !(card & beating_cards(play))) {
    if (card & led & POINT_CARDS) {
      observed->gave_points |= led;
    }
    observed->ducked |= beating_cards(play) & (card & led ? led : ALL_CARDS);
  }
}

void advance(Position* position, int move) {
  const Play* play = &position->play;
  Observed* observed = &position->observed[play->turn];
  if (play->on_table && move <= CALL) {
    observe_follower(play, move, observed);
  } else if (move < PACK) {
    observed->led |= same_suit(move);
    if (play->turn == play->terms->bidder && !play->revealed) {
      position->led_by_bidder |= same_suit(move);
    }
  }
  if (move < PACK) {
    observed->played |= bit_of(move);
  }
  make_move(&position->play, move);
}
