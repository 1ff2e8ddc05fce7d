// Judges choices of trump by dealing the rest of the cards, and asking the prospects.

#include "batches.h"
#include "lessons.h"

enum { DEALS = 400, SEVENTH = 6 };

typedef struct {
  Terms terms;  // as they would be after this choice
  Cards hand;   // the bidder's four or eight, with any that is laid down
  Cards laid;
  uint32_t trump;
} Choice;

// The bidder's hand is filled first, so that every choice meets the same deals.
static Deal dealt_for(const Choice* choice, Dice* dice) {
  Deal deal = {.face_down = choice->laid, .trump = choice->trump};
  uint8_t pack[PACK] = {0};
  int left = 0;
  for (Cards cards = ~choice->hand; cards; cards &= cards - 1) {
    pack[left++] = (uint8_t)first_of(cards);
  }
  deal.hands[choice->terms.bidder] = choice->hand;
  for (int steps = 0; steps < PLACES; steps++) {
    Cards* hand = &deal.hands[place_after(choice->terms.bidder, steps)];
    while (count_of(*hand) < TRICKS && left) {
      const int drawn = roll_below(dice, left);
      if (steps == 0 && choice->terms.by_seventh && count_of(*hand) == SEVENTH) {
        deal.face_down = only(pack[drawn]);
        deal.trump = (uint32_t)suit_of(pack[drawn]);
      }
      *hand |= only(pack[drawn]);
      pack[drawn] = pack[--left];
    }
  }
  deal.hands[choice->terms.bidder] &= ~deal.face_down;
  return deal;
}

static uint32_t try_trump(const void* row, Dice* dice, void* to) {
  const Choice* choice = row;
  Dice same_dice = *dice;
  Outlook mean = {0};
  for (int count = 1; count <= DEALS; count++) {
    const Contract contract = {choice->terms, dealt_for(choice, &same_dice)};
    const Outlook outlook = opening_outlook(&contract);
    blend(&mean, &outlook, 1.0F / (float)count);
  }
  *(Outlook*)to = mean;
  return sizeof mean;
}

const Batch TRY_TRUMPS = {sizeof(Choice), sizeof(Outlook), try_trump};
