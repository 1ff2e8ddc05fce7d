#include "seat.h"

Position at_first_lead(const Seat* seat) {
  const Deal known = {.face_down = seat->marker, .trump = seat->trump};
  Position position = {.play = first_lead(&seat->terms, &known)};
  position.play.declares_pairs = false;
  return position;
}

Position as_seen(const Seat* seat) {
  Position seen = at_first_lead(seat);
  for (int i = 0; i < seat->past_length; i++) {
    advance(&seen, seat->past[i]);
  }
  seen.play.declares_pairs = true;
  seen.play.hands[seat->place] = seat->hand;
  return seen;
}
