// A position: the state of the play, with what anyone at the table could have observed of it.
#pragma once

#include "play.h"

// What one place has been seen to do. The sets are whole suits, except `played` and `ducked`.
typedef struct {
  Cards played;
  Cards voids;
  Cards led;
  Cards discarded;
  Cards gave_points;  // followed with them to the opponents' trick, as if it had no choice
  Cards ducked;       // cards that it did not play when they would have beaten an opponent
  bool called;
  bool declined_call;
} Observed;

typedef struct {
  Play play;
  Observed observed[PLACES];
  Cards led_by_bidder;  // while the trump was hidden
} Position;

// Makes a move, and notes what it shows.
void advance(Position* position, int move);
