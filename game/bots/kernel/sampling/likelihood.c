#include "likelihood.h"

#include "../base/budget.h"
#include "../base/maths.h"
#include "../base/table.h"
#include "../networks/features.h"
#include "../networks/network.h"
#include "../networks/policy.h"
#include "../rules/equivalent.h"
#include "../rules/heuristic.h"

#define DRAW_COST 0.35
#define REFIT_COST 25
#define BID_LIKELIHOOD_COST 0.3
#define HEURISTIC_COST 0.05
#define LOOKUP_COST 0.05

#define MAX_LOG_LIKELIHOOD 4.0F  // of one seat's bids
#define MIN_TRUMP_CHANCE 0.004F
#define KEPT_PAIR 0.05F  // how often a player sits on a pair

enum { FIRST_REFIT = 32 };  // deals, and then each time that their number has doubled

// The policy's, by tricks gone. Late in a hand, players work things out that the policy does not.
static const float TEMPERATURES[TRICKS] = {0.7F, 1, 1.5F, 2.3F, 3.4F, 4, 4, 4};

// A stranger may not play as we do. Each seat is taken to keep one of these styles for the hand, so
// its cards so far also say which.
typedef enum { LIKE_US, LOOSELY, BY_HABIT, STYLES } Style;

static const struct {
  float share;     // of players
  float random;    // how often it plays any legal card
  float careless;  // how often, the stronger of two equivalent cards
} HABITS[STYLES] = {
    [LIKE_US] = {0.55F, 0.03F, 0.08F},
    [LOOSELY] = {0.25F, 0.2F, 0.6F},    // by the policy, with less care
    [BY_HABIT] = {0.2F, 0.12F, 0.08F},  // by rules of thumb
};
#define LOOSE_TEMPERATURE 3.0F  // times the usual one

static const SeatView* view;
static Position before[MAX_HISTORY];  // the position before each move of the history
static int drawn, next_refit;

void prepare_likelihoods(const SeatView* asking, const Position* seen) {
  prepare_deals(asking, seen);
  view = asking;
  drawn = 0;
  next_refit = FIRST_REFIT;
  Position position = at_first_lead(view);
  for (int i = 0; i < view->history_length; i++) {
    before[i] = position;
    advance(&position, view->history[i]);
  }
}

// Draws the deal's trump from those in `trumps`, and returns the likelihood of choosing among them.
static float trump_likelihood(const Activations* activations, SuitOrder order, Deal* deal,
                              unsigned trumps, Rng* rng) {
  const Terms* terms = &view->terms;
  float chances[TRUMP_CHOICES];
  for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
    chances[choice] = output_of(BID_LIKELIHOOD, activations, trump_output(order, choice));
  }
  softmax(chances, TRUMP_CHOICES, 1);
  float total = 0;
  for (int choice = 0; choice < TRUMP_CHOICES; choice++) {
    chances[choice] = trumps >> choice & 1 ? chances[choice] + MIN_TRUMP_CHANCE : 0;
    total += chances[choice];
  }
  deal->trump = (uint32_t)random_weighted(rng, chances, TRUMP_CHOICES);
  if (terms->by_seventh) {
    return 1;  // nobody chose it
  }
  const Cards could_be_laid = as_dealt(deal, terms->bidder) & suit_of_trump(deal->trump);
  return terms->by_card ? total / (float)max_of(1, count_of(could_be_laid)) : total;
}

static float bid_likelihood(int place, Deal* deal, unsigned trumps, Rng* rng) {
  uint8_t features[LIKELIHOOD_BYTES];
  const SuitOrder order = hand_features(as_dealt(deal, place), 0, 0, features);
  __builtin_memcpy(features + HAND_BYTES, view->terms.auction[place], AUCTION_BYTES);
  Activations activations;
  forward(BID_LIKELIHOOD, features, &activations);
  evaluations_spent += BID_LIKELIHOOD_COST;
  const float log_ratio = output_of(BID_LIKELIHOOD, &activations, LOG_LIKELIHOOD_OUTPUT);
  const float likelihood = exponential(clamp(log_ratio, -MAX_LOG_LIKELIHOOD, MAX_LOG_LIKELIHOOD));
  const bool is_bidder = place == view->terms.bidder;
  return is_bidder ? likelihood * trump_likelihood(&activations, order, deal, trumps, rng)
                   : likelihood;
}

// The chance that each style chooses this move, which stands for its equivalents.
static void chances_of_choice(const Position* position, int weakest, float by_style[STYLES]) {
  const Moves distinct = distinct_moves(&position->play);
  float logits[MAX_MOVES] = {0};
  if (distinct.length > 1) {
    policy_logits(position, &distinct, logits);
  }
  for (Style style = LIKE_US; style <= LOOSELY; style++) {
    float chances[MAX_MOVES];
    __builtin_memcpy(chances, logits, sizeof chances);
    const float looseness = style == LOOSELY ? LOOSE_TEMPERATURE : 1;
    softmax(chances, distinct.length, looseness * TEMPERATURES[position->play.tricks]);
    by_style[style] = 0;
    for (int i = 0; i < distinct.length; i++) {
      by_style[style] += distinct.moves[i] == weakest ? chances[i] : 0;
    }
  }
  by_style[BY_HABIT] = heuristic_move(position, &distinct) == weakest ? 1 : 0;
  evaluations_spent += HEURISTIC_COST;
}

// Multiplies each style's likelihood by its chance of this move.
static void weigh_move(const Position* position, int move, float likelihoods[STYLES]) {
  const Play* play = &position->play;
  const int weakest = move == CALL ? CALL : weakest_equivalent(play, move);
  const int legal_count = count_of(playable(play)) + (may_call(play) ? 1 : 0);
  float chances[STYLES];
  chances_of_choice(position, weakest, chances);
  for (Style style = LIKE_US; style < STYLES; style++) {
    const float chance = chances[style] * (move == weakest ? 1 : HABITS[style].careless);
    const float random = HABITS[style].random;
    likelihoods[style] *= (1 - random) * chance + random / (float)legal_count;
  }
}

// Gives a past position the cards that this place held then, and no others.
static void put_back(Play* play, int place, const Deal* deal) {
  Deal then = {.face_down = deal->face_down | view->trump_card, .trump = deal->trump};
  then.hands[place] = as_dealt(deal, place) & ~play->gone & ~(play->revealed ? 0 : then.face_down);
  set_secrets(play, &then);
}

static float play_likelihood(int place, const Deal* deal) {
  float likelihoods[STYLES] = {1, 1, 1};
  bool kept_pair = false;
  for (int i = 0; i < view->history_length; i++) {
    Play* play = &before[i].play;
    if (view->history[i] < PAIR && (play->turn == place || !play->on_table)) {
      put_back(play, place, deal);
      kept_pair |= pair_declarer(play) == place;
      if (play->turn == place) {
        weigh_move(&before[i], view->history[i], likelihoods);
      }
    }
  }
  float likelihood = 0;
  for (Style style = LIKE_US; style < STYLES; style++) {
    likelihood += HABITS[style].share * likelihoods[style];
  }
  return kept_pair ? KEPT_PAIR * likelihood : likelihood;
}

// A place's moves depend on its own cards alone, so one entry serves every deal with them.
static uint64_t key_of(int place, const Deal* deal) {
  const bool is_bidder = place == view->terms.bidder;
  const uint64_t secrets = is_bidder ? (uint64_t)deal->face_down << PACK | deal->trump : 0;
  return mix_bits(mix_bits((uint64_t)place << PACK | deal->hands[place]) ^ secrets);
}

static float likelihood_of(int place, Deal* deal, unsigned trumps, Rng* rng) {
  const bool draws_trump = place == view->terms.bidder && view->trump == UNKNOWN_TRUMP;
  const float fresh = draws_trump ? bid_likelihood(place, deal, trumps, rng) : 1;
  const uint64_t key = key_of(place, deal);
  evaluations_spent += LOOKUP_COST;
  const Entry* known = probe(key, LIKELIHOOD_ENTRY);
  if (known) {
    return fresh * known->likelihood;
  }
  float likelihood = play_likelihood(place, deal);
  if (!draws_trump) {
    likelihood *= bid_likelihood(place, deal, trumps, rng);
  }
  store(key, (Entry){LIKELIHOOD_ENTRY, .likelihood = likelihood});
  return fresh * likelihood;
}

double draw_weighted_deal(Rng* rng, Deal* deal) {
  if (drawn++ == next_refit) {
    refit_proposals();
    next_refit *= 2;
    evaluations_spent += REFIT_COST;
  }
  const unsigned trumps = draw_deal(rng, deal);
  evaluations_spent += DRAW_COST;
  double weight = inverse_probability(deal);
  for (int steps = 1; steps < PLACES; steps++) {
    const int place = place_after(view->place, steps);
    const float likelihood = likelihood_of(place, deal, trumps, rng);
    note_likelihood(deal, place, likelihood);
    weight *= likelihood;
  }
  return weight;
}
