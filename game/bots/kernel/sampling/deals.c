#include "deals.h"

#include "proposal.h"

// An unseen card is with one of the three other places, or face down.
enum { FACE_DOWN = PLACES - 1, HOLDERS, MAX_UNSEEN = PACK, MAX_TRIES = 1000 };

// How many of the unseen cards each holder has.
typedef struct {
  uint8_t of[HOLDERS];
} Capacity;

static const SeatView* view;
static const Position* seen;
static int unseen_count;
static uint8_t unseen[MAX_UNSEEN];
static Cards allowed[HOLDERS];
static Capacity capacity;
static Cards never_trump;
static Proposal proposals[PLACES];
// The number of ways to deal the unseen cards from one onward into a given capacity, each way
// counted by its proposal weight. The first holder's capacity follows from the others'.
static float ways[MAX_UNSEEN + 1][TRICKS + 1][TRICKS + 1][2];

static int place_of(int holder) {
  return holder == FACE_DOWN ? view->terms.bidder : place_after(view->place, holder + 1);
}

static float* ways_from(int card, Capacity left) {
  return &ways[card][left.of[1]][left.of[2]][left.of[FACE_DOWN]];
}

// For each holder, the ways that go on from giving it this card.
static float ways_by_holder(int card, Capacity left, float by_holder[HOLDERS]) {
  float total = 0;
  for (int holder = 0; holder < HOLDERS; holder++) {
    by_holder[holder] = 0;
    if (left.of[holder] && allowed[holder] & bit_of(unseen[card])) {
      left.of[holder]--;
      by_holder[holder] =
          proposals[place_of(holder)].weights[unseen[card]] * *ways_from(card + 1, left);
      left.of[holder]++;
    }
    total += by_holder[holder];
  }
  return total;
}

static void count_ways(void) {
  __builtin_memset(ways, 0, sizeof ways);
  *ways_from(unseen_count, (Capacity){0}) = 1;
  for (int card = unseen_count - 1; card >= 0; card--) {
    for (int second = 0; second <= capacity.of[1]; second++) {
      for (int third = 0; third <= capacity.of[2]; third++) {
        for (int down = 0; down <= capacity.of[FACE_DOWN]; down++) {
          const int first = unseen_count - card - second - third - down;
          const Capacity left = {{(uint8_t)first, (uint8_t)second, (uint8_t)third, (uint8_t)down}};
          float by_holder[HOLDERS];
          *ways_from(card, left) = first < 0 ? 0 : ways_by_holder(card, left, by_holder);
        }
      }
    }
  }
}

// The suits that cannot be trumps: the bidder led them, when barred from leading trumps unless
// holding nothing else, and later played another suit.
static Cards suits_ruled_out(void) {
  const Deal nothing = {.trump = UNKNOWN_TRUMP};
  Position past = {.play = first_lead(&view->terms, &nothing)};
  Cards ruled_out = 0;
  for (int i = 0; i < view->history_length && !seen->play.revealed; i++) {
    if (past.play.turn == view->terms.bidder) {
      ruled_out |= past.led_by_bidder & ~same_suit(view->history[i]);
    }
    advance(&past, view->history[i]);
  }
  return ruled_out;
}

static Cards shown_by(int place) {
  const Play* play = &seen->play;
  const Cards pair = place == play->pair_declarer ? play->trumps & QUEENS_AND_KINGS : 0;
  return pair | (place == view->terms.bidder ? view->trump_card : 0);
}

void prepare_deals(const SeatView* asking, const Position* position) {
  view = asking;
  seen = position;
  const Terms* terms = &view->terms;
  const Play* play = &seen->play;
  const bool lies_down = terms->by_card && !play->revealed;
  unseen_count = 0;
  for (Cards cards = ~(play->gone | view->hand | face_down(play)); cards; cards &= cards - 1) {
    unseen[unseen_count++] = (uint8_t)first_of(cards);
  }
  const Cards shown = shown_by(0) | shown_by(1) | shown_by(2) | shown_by(3);
  for (int holder = 0; holder < FACE_DOWN; holder++) {
    const int place = place_of(holder);
    const bool is_bidder = place == terms->bidder;
    allowed[holder] = ~(view->lacks[place] | shown) | shown_by(place);
    if (is_bidder && terms->bars_trump_lead && seen->led_by_bidder & play->trumps) {
      allowed[holder] &= play->trumps;
    }
    const int aside = is_bidder && lies_down ? 1 : 0;
    capacity.of[holder] = (uint8_t)(TRICKS - count_of(seen->observed[place].played) - aside);
  }
  never_trump = terms->bars_trump_lead ? suits_ruled_out() : 0;
  allowed[FACE_DOWN] = ~never_trump;
  capacity.of[FACE_DOWN] = lies_down && !view->trump_card ? 1 : 0;
  for (int place = 0; place < PLACES; place++) {
    start_proposal(&proposals[place]);
  }
  count_ways();
}

static Cards drawn_for(const Deal* deal, int place) {
  const bool has_aside = place == view->terms.bidder && capacity.of[FACE_DOWN];
  return deal->hands[place] | (has_aside ? deal->face_down : 0);
}

void note_likelihood(const Deal* deal, int place, float likelihood) {
  note_hand(&proposals[place], drawn_for(deal, place), likelihood);
}

void refit_proposals(void) {
  for (int place = 0; place < PLACES; place++) {
    fit_proposal(&proposals[place]);
  }
  count_ways();
}

double inverse_probability(const Deal* deal) {
  double inverse = *ways_from(0, capacity);
  for (int place = 0; place < PLACES; place++) {
    inverse /= proposal_weight(&proposals[place], drawn_for(deal, place));
  }
  return inverse;
}

Cards as_dealt(const Deal* deal, int place) {
  const Cards aside = place == view->terms.bidder ? deal->face_down : 0;
  return deal->hands[place] | seen->observed[place].played | aside;
}

static void share_out(Rng* rng, Deal* deal) {
  Cards shares[HOLDERS] = {0};
  Capacity left = capacity;
  for (int card = 0; card < unseen_count; card++) {
    float by_holder[HOLDERS];
    const float drawn = random_unit(rng) * ways_by_holder(card, left, by_holder);
    int holder = 0;
    float passed = 0;
    for (int each = 0; each < HOLDERS; each++) {
      holder = by_holder[each] > 0 && passed <= drawn ? each : holder;
      passed += by_holder[each];
    }
    shares[holder] |= bit_of(unseen[card]);
    left.of[holder]--;
  }
  *deal = (Deal){.face_down = shares[FACE_DOWN] | face_down(&seen->play), .trump = view->trump};
  deal->hands[view->place] = view->hand;
  for (int holder = 0; holder < FACE_DOWN; holder++) {
    deal->hands[place_of(holder)] = shares[holder];
  }
}

static bool could_be_chosen(const Deal* deal, int choice) {
  const Terms* terms = &view->terms;
  const Cards suit = suit_of_trump((uint32_t)choice);
  if (view->trump != UNKNOWN_TRUMP) {
    return choice == view->trump;
  }
  if (!suit) {
    return choice < REVERSE ? terms->may_be_no_trump : terms->may_reverse_all;
  }
  const bool was_led = terms->bars_trump_lead && suit & seen->led_by_bidder;
  return (choice < REVERSE || terms->may_reverse_suit) &&
         (terms->may_name_suit || suit & deal->face_down) && !(suit & never_trump) &&
         !(was_led && deal->hands[terms->bidder] & ~suit);
}

unsigned draw_deal(Rng* rng, Deal* deal) {
  for (int tries = 0; tries < MAX_TRIES; tries++) {
    share_out(rng, deal);
    const Cards dealt[PLACES] = {as_dealt(deal, 0), as_dealt(deal, 1), as_dealt(deal, 2),
                                 as_dealt(deal, 3)};
    unsigned trumps = 0;
    for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
      if (could_be_chosen(deal, choice) &&
          !is_redealt(&view->terms, dealt, suit_of_trump((uint32_t)choice))) {
        trumps |= 1U << choice;
      }
    }
    if (trumps) {
      return trumps;
    }
  }
  return 1U << (view->trump == UNKNOWN_TRUMP ? NO_TRUMP : view->trump);  // no real view comes here
}
