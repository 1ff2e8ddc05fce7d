// One seat's view of the play: all that the kernel is told when it is asked for a move.
#pragma once

#include "position.h"

enum { LONGEST_PAST = PACK + 4 };

// questions.py packs this.
typedef struct {
  Terms terms;
  Cards hand;
  Cards marker;                 // the face-down card, if this seat has seen it
  Cards lacks[PLACES];          // what each has shown that it does not hold
  float worths[ENDINGS];        // to the bidder's side, at this match score
  float handicaps[MOST_MOVES];  // the worth that each move must make up, to be chosen
  Moves asked;                  // the moves to choose among
  uint8_t place;
  uint8_t trump;  // or UNKNOWN_TRUMP
  uint8_t past_length;
  uint8_t past[LONGEST_PAST];
} Seat;

// With no hands in it, for going through the past moves.
Position at_first_lead(const Seat* seat);
// The play so far, with only this seat's cards in it.
Position as_seen(const Seat* seat);
