// Judges a choice of trump by the value network's mean estimate over random deals.

#include "../networks/value.h"
#include "batch.h"

enum { DEALS = 400, SEVENTH = 6 };

// The bidder's hand is filled first, so that every choice meets the same deals.
static Deal dealt_for(const TrumpQuery* query, Rng* rng) {
  Deal deal = {.face_down = query->laid, .trump = query->trump};
  uint8_t pack[PACK] = {0};
  int left = 0;
  for (Cards cards = ~query->hand; cards; cards &= cards - 1) {
    pack[left++] = (uint8_t)first_of(cards);
  }
  deal.hands[query->terms.bidder] = query->hand;
  for (int steps = 0; steps < PLACES; steps++) {
    Cards* hand = &deal.hands[place_after(query->terms.bidder, steps)];
    while (count_of(*hand) < TRICKS && left) {
      const int drawn = random_below(rng, left);
      if (steps == 0 && query->terms.by_seventh && count_of(*hand) == SEVENTH) {
        deal.face_down = bit_of(pack[drawn]);
        deal.trump = (uint32_t)suit_of(pack[drawn]);
      }
      *hand |= bit_of(pack[drawn]);
      pack[drawn] = pack[--left];
    }
  }
  deal.hands[query->terms.bidder] &= ~deal.face_down;
  return deal;
}

static uint32_t try_trump(const void* row, Rng* rng, void* to) {
  const TrumpQuery* query = row;
  Rng same_rng = *rng;
  Estimate mean = {0};
  for (int count = 1; count <= DEALS; count++) {
    const FullDeal full = {query->terms, dealt_for(query, &same_rng)};
    const Estimate estimate = opening_estimate(&full);
    blend(&mean, &estimate, 1.0F / (float)count);
  }
  *(Estimate*)to = mean;
  return sizeof mean;
}

const Batch TRY_TRUMPS_BATCH = {sizeof(TrumpQuery), sizeof(Estimate), try_trump};
