#include "view.h"

Position at_first_lead(const SeatView* view) {
  const Deal known = {.face_down = view->trump_card, .trump = view->trump};
  Position position = {.play = first_lead(&view->terms, &known)};
  position.play.declares_pairs = false;
  return position;
}

Position as_seen(const SeatView* view) {
  Position seen = at_first_lead(view);
  for (int i = 0; i < view->history_length; i++) {
    advance(&seen, view->history[i]);
  }
  seen.play.declares_pairs = true;
  seen.play.hands[view->place] = view->hand;
  return seen;
}
