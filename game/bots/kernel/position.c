#include "position.h"

static void notice_follower(const Play* play, int move, Noticed* noticed) {
  const Cards led = same_suit(play->trick[0]);
  const Cards card = move == CALL ? 0 : only(move);
  if (!(card & led)) {
    noticed->voids |= led;
    noticed->called |= move == CALL;
    if (card & ~trumps_in_force(play)) {
      noticed->discarded |= same_suit(move);
      noticed->declined_call |= !play->revealed;
      noticed->voids |= play->just_called && play->terms->must_trump ? play->trumps : 0;
    }
  }
  if (card && !are_partners(play->best_place, play->turn) && !(card & takers(play))) {
    noticed->gave_points |= card & led & POINT_CARDS ? led : 0;
    noticed->ducked |= takers(play) & (card & led ? led : ALL_CARDS);
  }
}

void advance(Position* position, int move) {
  const Play* play = &position->play;
  Noticed* noticed = &position->of[play->turn];
  if (play->on_table && move <= CALL) {
    notice_follower(play, move, noticed);
  } else if (move < PACK) {
    noticed->led |= same_suit(move);
    if (play->turn == play->terms->bidder && !play->revealed) {
      position->led_by_bidder |= same_suit(move);
    }
  }
  noticed->played |= move < PACK ? only(move) : 0;
  make_move(&position->play, move);
}
