// Cards as the engine numbers them, and sets of cards as masks with a byte to a suit.
#pragma once

#include "../layout.h"

enum { CARD_POINTS = 28 };

#define ALL_CARDS 0xFFFFFFFFU
#define SEVENS 0x01010101U
#define QUEENS_AND_KINGS 0x0C0C0C0CU
#define TENS_AND_ACES 0x30303030U
#define NINES 0x40404040U
#define JACKS 0x80808080U
#define POINT_CARDS (TENS_AND_ACES | NINES | JACKS)

static inline Cards bit_of(int card) { return 1U << card; }
static inline int suit_of(int card) { return card / RANKS; }
static inline int rank_of(int card) { return card % RANKS; }
static inline Cards whole_suit(int suit) { return 0xFFU << suit * RANKS; }
static inline Cards same_suit(int card) { return whole_suit(suit_of(card)); }
static inline uint8_t holding(Cards cards, int suit) { return (uint8_t)(cards >> suit * RANKS); }
static inline int count_of(Cards cards) { return __builtin_popcount(cards); }
static inline int first_of(Cards cards) { return __builtin_ctz(cards); }
static inline int last_of(Cards cards) { return PACK - 1 - __builtin_clz(cards); }

// The cards that are also wanted, or all of them if none is.
static inline Cards preferring(Cards cards, Cards wanted) {
  return cards & wanted ? cards & wanted : cards;
}

static inline int points_of(Cards cards) {
  return count_of(cards & TENS_AND_ACES) + 2 * count_of(cards & NINES) +
         3 * count_of(cards & JACKS);
}

// The same cards, with the ranks of the suits in `reversed` written from the other end.
static inline Cards in_order(Cards cards, Cards reversed) {
  if (!reversed) {
    return cards;
  }
  Cards flipped = (cards & 0xF0F0F0F0U) >> 4 | (cards & 0x0F0F0F0FU) << 4;
  flipped = (flipped & 0xCCCCCCCCU) >> 2 | (flipped & 0x33333333U) << 2;
  flipped = (flipped & 0xAAAAAAAAU) >> 1 | (flipped & 0x55555555U) << 1;
  return (flipped & reversed) | (cards & ~reversed);
}

// The cards of `hand` that no rival in their suit outranks.
static inline Cards masters(Cards hand, Cards rivals, Cards reversed) {
  Cards beaten = in_order(rivals, reversed);
  beaten |= beaten >> 1 & 0x7F7F7F7FU;
  beaten |= beaten >> 2 & 0x3F3F3F3FU;
  beaten |= beaten >> 4 & 0x0F0F0F0FU;
  return hand & ~in_order(beaten, reversed);
}
