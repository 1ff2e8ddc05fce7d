// The rules of card play. A test holds them to the engine's.
//
// Seats here are places, numbered so that the next to play is always one higher.
#pragma once

#include "cards.h"

enum { NOBODY = PLACES };

// The state of a hand's card play.
typedef struct {
  const Terms* terms;
  Cards hands[PLACES];
  Cards trump_card;  // the card that lies or lay face down
  Cards trumps;      // the whole suit, revealed or not
  Cards to_reverse;  // the suits whose ranks are reversed from the reveal on
  Cards gone;        // played, in this trick or an earlier one
  uint8_t turn;
  uint8_t trick[PLACES];
  uint8_t on_table;  // how many cards
  uint8_t best;      // the card that is winning the trick
  uint8_t best_place;
  uint8_t trick_points;
  uint8_t tricks;
  uint8_t points[2];
  uint8_t contract;
  uint8_t pair_declarer;
  bool declares_pairs;  // every holder does, at the first chance
  bool revealed;
  bool just_called;
  bool swept;  // the bidder's side has won every trick so far
} Play;

static inline int place_after(int place, int steps) { return (place + steps) & (PLACES - 1); }
static inline int side_of(int place) { return place & 1; }
static inline bool are_partners(int a, int b) { return side_of(a) == side_of(b); }
static inline Cards face_down(const Play* play) { return play->revealed ? 0 : play->trump_card; }
static inline Cards trumps_in_force(const Play* play) { return play->revealed ? play->trumps : 0; }
static inline Cards reversed_suits(const Play* play) {
  return play->revealed ? play->to_reverse : 0;
}

static inline bool knows_trump(const Play* play) {
  return play->revealed || play->turn == play->terms->bidder;
}

static inline bool must_play_laid(const Play* play) {
  return play->just_called && play->terms->must_play_laid && play->turn == play->terms->bidder;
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
// Replaces the hands, the face-down card and the trump, and keeps the public play.
void set_secrets(Play* play, const Deal* deal);

// The cards of its suit that outrank this one.
Cards above(const Play* play, int card);
// The cards that would take the trick from its best so far.
Cards beating_cards(const Play* play);
// The trumps that the place to act may play only if it holds nothing but trumps.
Cards undertrumps(const Play* play);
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
bool is_redealt(const Terms* terms, const Cards dealt[PLACES], Cards trumps);
