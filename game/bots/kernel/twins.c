#include "twins.h"

#define WORTH_THE_RANK_BELOW 0x2E2E2E2EU  // eights, Queens, Kings and Aces

// For each card, the next stronger in its suit, if that is worth the same.
static Cards next_alike(Cards cards, Cards turned) {
  return ((cards & ~turned) << 1 & WORTH_THE_RANK_BELOW) |
         (cards & turned & WORTH_THE_RANK_BELOW) >> 1;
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
    gathered &= ~only(play->trick[i]);
  }
  const Cards plain = cards & ~royals(play);
  Cards alike = next_alike(plain, turned(play));
  alike |= next_alike(alike & gathered, turned(play));
  alike |= next_alike(alike & gathered, turned(play));  // from the seven to the King
  return cards & ~(alike & plain);
}

Moves distinct_moves(const Play* play) { return moves_with(play, distinct_cards(play)); }

int weakest_twin(const Play* play, int card) {
  const Cards no_stronger = distinct_cards(play) & same_suit(card) & ~above(play, card);
  return turned(play) & only(card) ? first_of(no_stronger) : last_of(no_stronger);
}
