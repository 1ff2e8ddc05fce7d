// The play so far, with what anyone at the table might have noticed of it.
#pragma once

#include "play.h"

// Whole suits, apart from `played` and `ducked`.
typedef struct {
  Cards played;
  Cards voids;
  Cards led;
  Cards discarded;
  Cards gave_points;  // followed with them to the opponents' trick, as if it had no choice
  Cards ducked;       // cards that it did not play when they would have beaten an opponent
  bool called;
  bool declined_call;
} Noticed;

typedef struct {
  Play play;
  Noticed of[PLACES];
  Cards led_by_bidder;  // while the trump was hidden
} Position;

void advance(Position* position, int move);
