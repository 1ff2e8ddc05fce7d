// The rules of card play. A test holds them to the engine's.
//
// Seats here are places: the next to play is always one higher, whichever way the table goes.
#pragma once

#include "cards.h"

enum { PLACES = 4, NOBODY = PLACES };

// A move is a card, or one of these. A pair is written as PAIR plus the place that declares it.
enum { CALL = PACK, PAIR, WAIT = PAIR + PLACES, MOST_MOVES = TRICKS + 1 };

typedef struct {
  int count;
  uint8_t moves[MOST_MOVES];
} Moves;

// A choice of trump is a suit or NO_TRUMP, plus REVERSE if ranks turn over.
enum { NO_TRUMP = SUITS, REVERSE, TRUMP_CHOICES = 2 * REVERSE, UNKNOWN_TRUMP = TRUMP_CHOICES };

// For the bidder's side.
typedef enum { MADE, MADE_ALL_TRICKS, SET, SET_UNDER_HALF, ANNULLED, ENDINGS } Ending;

enum { AUCTION_BYTES = 16 };

// What was fixed, in public, before the first lead. questions.py lists the same fields in order.
typedef struct {
  uint8_t bidder;
  uint8_t opener;
  uint8_t bid;
  uint8_t with_own_pair;  // the contract, once the bidder's side has declared
  uint8_t with_their_pair;
  uint8_t alone;    // the bidder plays a single hand
  uint8_t by_card;  // a card was laid face down
  uint8_t by_seventh;
  uint8_t last_point;
  uint8_t forced_reveal;
  uint8_t must_trump;
  uint8_t must_overtrump;
  uint8_t annuls_unrevealed;
  uint8_t has_pair;
  uint8_t pair_needs_win;
  uint8_t bars_trump_lead;
  uint8_t early_trumps_powerless;
  uint8_t under_half;
  uint8_t all_tricks;
  uint8_t redeal_pointless;
  uint8_t redeal_jacks;
  uint8_t redeal_trumpless;
  uint8_t may_be_no_trump;
  uint8_t may_reverse_suit;
  uint8_t may_reverse_all;
  uint8_t may_name_suit;
  uint8_t spare[2];                        // up to FLAG_BYTES
  uint8_t auction[PLACES][AUCTION_BYTES];  // as each place saw it end
} Terms;

// The secrets: every hand but the face-down card, that card, and the choice of trump.
typedef struct {
  Cards hands[PLACES];
  Cards face_down;
  uint32_t trump;
} Deal;

typedef struct {
  const Terms* terms;
  Cards hands[PLACES];
  Cards marker;      // the card that lies or lay face down
  Cards trumps;      // the whole suit, revealed or not
  Cards turns_over;  // the suits whose ranks do, at the reveal
  Cards gone;
  uint8_t turn;
  uint8_t trick[PLACES];
  uint8_t on_table;  // how many cards
  uint8_t best;
  uint8_t best_place;
  uint8_t trick_points;
  uint8_t tricks;
  uint8_t points[2];
  uint8_t contract;
  uint8_t pair_declarer;
  bool declares_pairs;  // every holder does, at the first chance
  bool revealed;
  bool just_called;
  bool swept;
} Play;

static inline int place_after(int place, int steps) { return (place + steps) & (PLACES - 1); }
static inline int side_of(int place) { return place & 1; }
static inline bool are_partners(int a, int b) { return side_of(a) == side_of(b); }
static inline Cards face_down(const Play* play) { return play->revealed ? 0 : play->marker; }
static inline Cards trumps_in_force(const Play* play) { return play->revealed ? play->trumps : 0; }
static inline Cards turned(const Play* play) { return play->revealed ? play->turns_over : 0; }

static inline bool knows_trump(const Play* play) {
  return play->revealed || play->turn == play->terms->bidder;
}

static inline bool is_over(const Play* play) {
  return play->tricks == TRICKS || (play->terms->alone && !play->swept);
}

static inline Cards suit_of_trump(uint32_t choice) {
  return choice == UNKNOWN_TRUMP || choice % REVERSE == NO_TRUMP
             ? 0
             : whole_suit((int)(choice % REVERSE));
}

Play first_lead(const Terms* terms, const Deal* deal);
// Puts other secrets behind the same public play.
void suppose(Play* play, const Deal* deal);

Cards above(const Play* play, int card);
// The cards that would take the trick from its best so far.
Cards takers(const Play* play);
Cards playable(const Play* play);
bool may_call(const Play* play);
// These cards, and the call if it is allowed.
Moves moves_with(const Play* play, Cards cards);
Moves legal_moves(const Play* play);
void make_move(Play* play, int move);

// The place with an undeclared King and Queen of trumps, or NOBODY.
int pair_holder(const Play* play);
// The place that could declare a pair now, or NOBODY.
int pair_declarer(const Play* play);
// The points that a place's side still needs, to win the hand.
int points_needed(const Play* play, int place);
// Whether the ending is the same however the rest is played.
bool is_settled(const Play* play);
Ending ending_of(const Play* play);
// Whether these cards, eight to a place, would have been dealt again.
bool is_thrown_in(const Terms* terms, const Cards dealt[PLACES], Cards trumps);
