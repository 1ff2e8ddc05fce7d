#include "seat.h"

Position as_seen(const Seat* seat) {
  const Deal known = {.face_down = seat->marker, .trump = seat->trump};
  Position seen = {.play = first_lead(&seat->terms, &known)};
  seen.play.declares_pairs = false;
  for (int i = 0; i < seat->past_length; i++) {
    advance(&seen, seat->past[i]);
  }
  seen.play.declares_pairs = true;
  seen.play.hands[seat->place] = seat->hand;
  return seen;
}
