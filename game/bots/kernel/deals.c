#include "deals.h"

#include "leanings.h"

// An unseen card is with one of the three other places, or face down.
enum { FACE_DOWN = PLACES - 1, HOLDERS, MOST_UNSEEN = PACK, MOST_TRIES = 1000 };

typedef struct {
  uint8_t of[HOLDERS];
} Room;

static const Seat* seat;
static const Position* seen;
static int unseen_count;
static uint8_t unseen[MOST_UNSEEN];
static Cards allowed[HOLDERS];
static Room room;
static Cards never_trump;
static Leanings leanings[PLACES];
// In how many ways the cards from one onward can fill the room left, each counted as often as the
// leanings say. The first holder has the rest.
static float ways[MOST_UNSEEN + 1][TRICKS + 1][TRICKS + 1][2];

static int place_of(int holder) {
  return holder == FACE_DOWN ? seat->terms.bidder : place_after(seat->place, holder + 1);
}

static float* ways_from(int card, Room left) {
  return &ways[card][left.of[1]][left.of[2]][left.of[FACE_DOWN]];
}

// For each holder, the ways that go on from giving it this card.
static float ways_by_holder(int card, Room left, float by_holder[HOLDERS]) {
  float total = 0;
  for (int holder = 0; holder < HOLDERS; holder++) {
    by_holder[holder] = 0;
    if (left.of[holder] && allowed[holder] & only(unseen[card])) {
      left.of[holder]--;
      by_holder[holder] = leanings[place_of(holder)].of[unseen[card]] * *ways_from(card + 1, left);
      left.of[holder]++;
    }
    total += by_holder[holder];
  }
  return total;
}

static void count_ways(void) {
  __builtin_memset(ways, 0, sizeof ways);
  *ways_from(unseen_count, (Room){0}) = 1;
  for (int card = unseen_count - 1; card >= 0; card--) {
    for (int second = 0; second <= room.of[1]; second++) {
      for (int third = 0; third <= room.of[2]; third++) {
        for (int down = 0; down <= room.of[FACE_DOWN]; down++) {
          const int first = unseen_count - card - second - third - down;
          const Room left = {{(uint8_t)first, (uint8_t)second, (uint8_t)third, (uint8_t)down}};
          float by_holder[HOLDERS];
          *ways_from(card, left) = first < 0 ? 0 : ways_by_holder(card, left, by_holder);
        }
      }
    }
  }
}

// A bidder who may not lead trumps led this suit, and then played another.
static Cards suits_ruled_out(void) {
  const Deal nothing = {.trump = UNKNOWN_TRUMP};
  Position past = {.play = first_lead(&seat->terms, &nothing)};
  Cards ruled_out = 0;
  for (int i = 0; i < seat->past_length && !seen->play.revealed; i++) {
    if (past.play.turn == seat->terms.bidder) {
      ruled_out |= past.led_by_bidder & ~same_suit(seat->past[i]);
    }
    advance(&past, seat->past[i]);
  }
  return ruled_out;
}

static Cards shown_by(int place) {
  const Play* play = &seen->play;
  const Cards pair = place == play->pair_declarer ? play->trumps & QUEENS_AND_KINGS : 0;
  return pair | (place == seat->terms.bidder ? seat->marker : 0);
}

void prepare_deals(const Seat* asking, const Position* position) {
  seat = asking;
  seen = position;
  const Terms* terms = &seat->terms;
  const Play* play = &seen->play;
  const bool lies_down = terms->by_card && !play->revealed;
  unseen_count = 0;
  for (Cards cards = ~(play->gone | seat->hand | face_down(play)); cards; cards &= cards - 1) {
    unseen[unseen_count++] = (uint8_t)first_of(cards);
  }
  const Cards shown = shown_by(0) | shown_by(1) | shown_by(2) | shown_by(3);
  for (int holder = 0; holder < FACE_DOWN; holder++) {
    const int place = place_of(holder);
    const bool is_bidder = place == terms->bidder;
    allowed[holder] = ~(seat->lacks[place] | shown) | shown_by(place);
    if (is_bidder && terms->bars_trump_lead && seen->led_by_bidder & play->trumps) {
      allowed[holder] &= play->trumps;
    }
    room.of[holder] =
        (uint8_t)(TRICKS - count_of(seen->of[place].played) - (is_bidder && lies_down));
  }
  never_trump = terms->bars_trump_lead ? suits_ruled_out() : 0;
  allowed[FACE_DOWN] = ~never_trump;
  room.of[FACE_DOWN] = lies_down && !seat->marker;
  for (int place = 0; place < PLACES; place++) {
    start_leanings(&leanings[place]);
  }
  count_ways();
}

static Cards drawn_for(const Deal* deal, int place) {
  const bool has_aside = place == seat->terms.bidder && room.of[FACE_DOWN];
  return deal->hands[place] | (has_aside ? deal->face_down : 0);
}

void note_odds(const Deal* deal, int place, float odds) {
  note_hand(&leanings[place], drawn_for(deal, place), odds);
}

void lean_deals(void) {
  for (int place = 0; place < PLACES; place++) {
    refit(&leanings[place]);
  }
  count_ways();
}

double rarity_of(const Deal* deal) {
  double rarity = *ways_from(0, room);
  for (int place = 0; place < PLACES; place++) {
    rarity /= leaning_to(&leanings[place], drawn_for(deal, place));
  }
  return rarity;
}

Cards as_dealt(const Deal* deal, int place) {
  const Cards aside = place == seat->terms.bidder ? deal->face_down : 0;
  return deal->hands[place] | seen->of[place].played | aside;
}

static void share_out(Dice* dice, Deal* deal) {
  Cards shares[HOLDERS] = {0};
  Room left = room;
  for (int card = 0; card < unseen_count; card++) {
    float by_holder[HOLDERS];
    const float drawn = roll(dice) * ways_by_holder(card, left, by_holder);
    int holder = 0;
    float passed = 0;
    for (int each = 0; each < HOLDERS; each++) {
      holder = by_holder[each] > 0 && passed <= drawn ? each : holder;
      passed += by_holder[each];
    }
    shares[holder] |= only(unseen[card]);
    left.of[holder]--;
  }
  *deal = (Deal){.face_down = shares[FACE_DOWN] | face_down(&seen->play), .trump = seat->trump};
  deal->hands[seat->place] = seat->hand;
  for (int holder = 0; holder < FACE_DOWN; holder++) {
    deal->hands[place_of(holder)] = shares[holder];
  }
}

static bool could_be_chosen(const Deal* deal, int choice) {
  const Terms* terms = &seat->terms;
  const Cards suit = suit_of_trump((uint32_t)choice);
  if (seat->trump != UNKNOWN_TRUMP) {
    return choice == seat->trump;
  }
  if (!suit) {
    return choice < REVERSE ? terms->may_be_no_trump : terms->may_reverse_all;
  }
  const bool was_led = terms->bars_trump_lead && suit & seen->led_by_bidder;
  return (choice < REVERSE || terms->may_reverse_suit) &&
         (terms->may_name_suit || suit & deal->face_down) && !(suit & never_trump) &&
         !(was_led && deal->hands[terms->bidder] & ~suit);
}

unsigned draw_deal(Dice* dice, Deal* deal) {
  for (int tries = 0; tries < MOST_TRIES; tries++) {
    share_out(dice, deal);
    const Cards dealt[PLACES] = {as_dealt(deal, 0), as_dealt(deal, 1), as_dealt(deal, 2),
                                 as_dealt(deal, 3)};
    unsigned trumps = 0;
    for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
      if (could_be_chosen(deal, choice) &&
          !is_thrown_in(&seat->terms, dealt, suit_of_trump((uint32_t)choice))) {
        trumps |= 1U << choice;
      }
    }
    if (trumps) {
      return trumps;
    }
  }
  return 1U << (seat->trump == UNKNOWN_TRUMP ? NO_TRUMP : seat->trump);  // no real view comes here
}
