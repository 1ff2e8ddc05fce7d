#include "evidence.h"

#include "network.h"
#include "playout.h"
#include "twins.h"

#define DRAW_COST 0.35
#define LEANING_COST 25
#define TELLS_COST 0.3
#define LOOKING_UP_COST 0.05

#define BOUND_OF_TELL 4.0F  // on the log of its odds
#define ODD_TRUMP 0.004F    // the least chance of any choice of trump
#define WHIM 0.05F          // how often a player is taken to play any legal card
#define CARELESS 0.12F      // how often, to play the stronger of two twins
#define KEPT_PAIR 0.05F     // how often a player sits on a pair

enum { FIRST_LEANING = 32 };  // deals, and then each time that their number has doubled

// By tricks gone. Late in a hand, players work things out that the policy does not.
static const float HEATS[TRICKS] = {0.7F, 1, 1.5F, 2.3F, 3.4F, 4, 4, 4};

static const Seat* seat;
static Position before[LONGEST_PAST];  // each past move
static int drawn, next_leaning;

void prepare_evidence(const Seat* asking, const Position* seen) {
  prepare_deals(asking, seen);
  seat = asking;
  drawn = 0;
  next_leaning = FIRST_LEANING;
  Position position = at_first_lead(seat);
  for (int i = 0; i < seat->past_length; i++) {
    before[i] = position;
    advance(&position, seat->past[i]);
  }
}

static float odds_of_trump(const Thought* thought, Layout layout, Deal* deal, unsigned trumps,
                           Dice* dice) {
  const Terms* terms = &seat->terms;
  float chances[TRUMP_CHOICES];
  for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
    chances[choice] = output_of(TELLS, thought, tell_output(layout, choice));
  }
  to_chances(chances, TRUMP_CHOICES, 1);
  float total = 0;
  for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
    chances[choice] = trumps >> choice & 1 ? chances[choice] + ODD_TRUMP : 0;
    total += chances[choice];
  }
  deal->trump = (uint32_t)roll_among(dice, chances, TRUMP_CHOICES);
  if (terms->by_seventh) {
    return 1;  // nobody chose it
  }
  const Cards could_be_laid = as_dealt(deal, terms->bidder) & suit_of_trump(deal->trump);
  return terms->by_card ? total / (float)most(1, count_of(could_be_laid)) : total;
}

static float odds_of_bids(int place, Deal* deal, unsigned trumps, Dice* dice) {
  uint8_t features[TELL_BYTES];
  const Layout layout = hand_features(as_dealt(deal, place), 0, 0, features);
  __builtin_memcpy(features + HAND_BYTES, seat->terms.auction[place], AUCTION_BYTES);
  Thought thought;
  think(TELLS, features, &thought);
  looks_spent += TELLS_COST;
  const float tell = output_of(TELLS, &thought, TELL_ODDS);
  const float odds = exponential(within(tell, -BOUND_OF_TELL, BOUND_OF_TELL));
  const bool is_bidder = place == seat->terms.bidder;
  return is_bidder ? odds * odds_of_trump(&thought, layout, deal, trumps, dice) : odds;
}

// Of this move or a twin of it.
static float chance_by_policy(const Position* position, int weakest) {
  const Moves distinct = distinct_moves(&position->play);
  float chances[MOST_MOVES] = {0};
  if (distinct.count > 1) {
    likings(position, &distinct, chances);
  }
  to_chances(chances, distinct.count, HEATS[position->play.tricks]);
  float chance = 0;
  for (int i = 0; i < distinct.count; i++) {
    chance += distinct.moves[i] == weakest ? chances[i] : 0;
  }
  return chance;
}

static float chance_of_move(const Position* position, int move) {
  const Play* play = &position->play;
  const int weakest = move == CALL ? CALL : weakest_twin(play, move);
  const float chance = chance_by_policy(position, weakest) * (move == weakest ? 1 : CARELESS);
  return (1 - WHIM) * chance + WHIM / (float)(count_of(playable(play)) + may_call(play));
}

// Gives a past position the cards that this place held then, and no others.
static void put_back(Play* play, int place, const Deal* deal) {
  Deal then = {.face_down = deal->face_down | seat->marker, .trump = deal->trump};
  then.hands[place] = as_dealt(deal, place) & ~play->gone & ~(play->revealed ? 0 : then.face_down);
  suppose(play, &then);
}

static float odds_of_play(int place, const Deal* deal) {
  float odds = 1;
  bool kept_pair = false;
  for (int i = 0; i < seat->past_length; i++) {
    Play* play = &before[i].play;
    if (seat->past[i] < PAIR && (play->turn == place || !play->on_table)) {
      put_back(play, place, deal);
      kept_pair |= pair_declarer(play) == place;
      odds *= play->turn == place ? chance_of_move(&before[i], seat->past[i]) : 1;
    }
  }
  return kept_pair ? KEPT_PAIR * odds : odds;
}

// A place's moves depend on its own cards alone, so its odds serve for every deal with them.
static uint64_t key_of(int place, const Deal* deal) {
  const bool is_bidder = place == seat->terms.bidder;
  const uint64_t secrets = is_bidder ? (uint64_t)deal->face_down << PACK | deal->trump : 0;
  return scrambled(scrambled((uint64_t)place << PACK | deal->hands[place]) ^ secrets);
}

static float odds_of(int place, Deal* deal, unsigned trumps, Dice* dice) {
  const bool draws_trump = place == seat->terms.bidder && seat->trump == UNKNOWN_TRUMP;
  const float fresh = draws_trump ? odds_of_bids(place, deal, trumps, dice) : 1;
  const uint64_t key = key_of(place, deal);
  float odds = 0;
  looks_spent += LOOKING_UP_COST;
  if (!recall(key, &odds)) {
    odds = odds_of_play(place, deal) * (draws_trump ? 1 : odds_of_bids(place, deal, trumps, dice));
    remember(key, odds);
  }
  return fresh * odds;
}

double imagine(Dice* dice, Deal* deal) {
  if (drawn++ == next_leaning) {
    lean_deals();
    next_leaning *= 2;
    looks_spent += LEANING_COST;
  }
  const unsigned trumps = draw_deal(dice, deal);
  looks_spent += DRAW_COST;
  double weight = rarity_of(deal);
  for (int steps = 1; steps < PLACES; steps++) {
    const int place = place_after(seat->place, steps);
    const float odds = odds_of(place, deal, trumps, dice);
    note_odds(deal, place, odds);
    weight *= odds;
  }
  return weight;
}
