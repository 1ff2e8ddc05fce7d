#include "equivalent.h"

#define SAME_POINTS_AS_RANK_BELOW 0x2E2E2E2EU  // eights, Queens, Kings and Aces

// For each card, the next stronger in its suit, if that has the same points.
static Cards next_alike(Cards cards, Cards reversed) {
  return ((cards & ~reversed) << 1 & SAME_POINTS_AS_RANK_BELOW) |
         (cards & reversed & SAME_POINTS_AS_RANK_BELOW) >> 1;
}

// The King and Queen of any suit that could yet be this player's pair.
static Cards royals(const Play* play) {
  if (!play->terms->has_pair || play->pair_declarer != NOBODY) {
    return 0;
  }
  const Cards aside = play->turn == play->terms->bidder ? face_down(play) : 0;
  const Cards could_be_trumps = knows_trump(play) ? play->trumps : ALL_CARDS;
  const Cards held = (play->hands[play->turn] | aside) & could_be_trumps & QUEENS_AND_KINGS;
  const Cards queens = held & held >> 1;
  return queens | queens << 1;
}

Cards distinct_cards(const Play* play) {
  const Cards cards = playable(play);
  if (count_of(cards) < 2) {
    return cards;
  }
  Cards gathered = play->gone;
  for (int i = 0; i < play->on_table; i++) {
    gathered &= ~bit_of(play->trick[i]);
  }
  const Cards plain = cards & ~royals(play);
  Cards alike = next_alike(plain, reversed_suits(play));
  alike |= next_alike(alike & gathered, reversed_suits(play));
  alike |= next_alike(alike & gathered, reversed_suits(play));  // from the seven to the King
  return cards & ~(alike & plain);
}

Moves distinct_moves(const Play* play) { return moves_with(play, distinct_cards(play)); }

int weakest_equivalent(const Play* play, int card) {
  const Cards no_stronger = distinct_cards(play) & same_suit(card) & ~above(play, card);
  return reversed_suits(play) & bit_of(card) ? first_of(no_stronger) : last_of(no_stronger);
}
