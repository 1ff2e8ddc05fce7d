#include "evidence.h"

#include "network.h"
#include "playout.h"

#define TELLS_COST 0.3
#define REPLAY_COST 0.015  // for each move

#define BOUND_OF_TELL 4.0F  // on the log of its odds
#define ODD_TRUMP 0.004F    // the least chance of any choice of trump
#define WHIM 0.08F          // how often a player is taken to play any legal card
#define HEAT 1.3F
#define KEPT_PAIR 0.05  // how often a player sits on a pair

static double odds_of_trump(const Seat* seat, const Thought* thought, Layout layout, Deal* deal,
                            unsigned trumps, Dice* dice) {
  const Terms* terms = &seat->terms;
  float chances[TRUMP_CHOICES];
  for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
    chances[choice] = output_of(TELLS, thought, tell_output(layout, choice));
  }
  to_chances(chances, TRUMP_CHOICES, 1);
  double total = 0;
  for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
    chances[choice] = trumps >> choice & 1 ? chances[choice] + ODD_TRUMP : 0;
    total += chances[choice];
  }
  deal->trump = (uint32_t)roll_among(dice, chances, TRUMP_CHOICES);
  if (terms->by_seventh) {
    return 1;  // nobody chose it
  }
  const Cards could_be_laid = as_dealt(deal, terms->bidder) & suit_of_trump(deal->trump);
  return terms->by_card ? total / most(1, count_of(could_be_laid)) : total;
}

double odds_of_bids(const Seat* seat, Deal* deal, unsigned trumps, Dice* dice) {
  double odds = 1;
  for (int steps = 1; steps < PLACES; steps++) {
    const int place = place_after(seat->place, steps);
    uint8_t features[TELL_BYTES];
    const Layout layout = hand_features(as_dealt(deal, place), 0, 0, features);
    __builtin_memcpy(features + HAND_BYTES, seat->terms.auction[place], AUCTION_BYTES);
    Thought thought;
    think(TELLS, features, &thought);
    looks_spent += TELLS_COST;
    const float tell = output_of(TELLS, &thought, TELL_ODDS);
    odds *= exponential(within(tell, -BOUND_OF_TELL, BOUND_OF_TELL));
    if (place == seat->terms.bidder) {
      odds *= odds_of_trump(seat, &thought, layout, deal, trumps, dice);
    }
  }
  return odds;
}

static float chance_of_move(const Position* position, int move) {
  const Moves legal = legal_moves(&position->play);
  if (legal.count == 1) {
    return 1;
  }
  float chances[MOST_MOVES] = {0};
  likings(position, &legal, chances);
  to_chances(chances, legal.count, HEAT);
  float chance = WHIM / (float)legal.count;
  for (int i = 0; i < legal.count; i++) {
    chance += legal.moves[i] == move ? (1 - WHIM) * chances[i] : 0;
  }
  return chance;
}

// A place's moves depend on its own cards alone, so its chance serves for every deal with them.
static uint64_t key_of(const Deal* start, int place, bool is_bidder) {
  const uint64_t secrets = is_bidder ? (uint64_t)start->face_down << PACK | start->trump : 0;
  return scrambled(scrambled((uint64_t)place << PACK | start->hands[place]) ^ secrets);
}

double odds_of_play(const Seat* seat, const Position* seen, const Deal* deal) {
  Deal start = {.face_down = deal->face_down | seat->marker, .trump = deal->trump};
  uint64_t keys[PLACES];
  float chances[PLACES];
  bool is_known[PLACES];
  for (int place = 0; place < PLACES; place++) {
    start.hands[place] = (deal->hands[place] | seen->of[place].played) & ~start.face_down;
    keys[place] = key_of(&start, place, place == seat->terms.bidder);
    is_known[place] = place == seat->place || recall(keys[place], &chances[place]);
    chances[place] = is_known[place] && place != seat->place ? chances[place] : 1;
  }
  Position position = {.play = first_lead(&seat->terms, &start)};
  position.play.declares_pairs = false;
  bool kept_pair = false;
  for (int i = 0; i < seat->past_length; i++) {
    const int move = seat->past[i];
    if (move < PAIR) {
      const int declarer = pair_declarer(&position.play);
      kept_pair |= declarer != NOBODY && declarer != seat->place;
      if (!is_known[position.play.turn]) {
        chances[position.play.turn] *= chance_of_move(&position, move);
      }
    }
    advance(&position, move);
    looks_spent += REPLAY_COST;
  }
  double odds = kept_pair ? KEPT_PAIR : 1;
  for (int place = 0; place < PLACES; place++) {
    remember(keys[place], chances[place]);
    odds *= chances[place];
  }
  return odds;
}
