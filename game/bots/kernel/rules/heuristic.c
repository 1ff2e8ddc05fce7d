#include "heuristic.h"

enum { LATE = 5, NEARLY_THERE = 2 };  // tricks gone, and points needed

// What the place to act knows.
typedef struct {
  Cards options, unseen;
  Cards trumps;   // if known
  Cards masters;  // its cards that nothing unseen in their suit can beat
} Knowledge;

// The lowest card by the usual ranks, and so by points.
static int lowest(Cards cards) {
  Cards rank = SEVENS;
  while (!(cards & rank)) {
    rank <<= 1;
  }
  return last_of(cards & rank);
}

static int highest(Cards cards) {
  Cards rank = JACKS;
  while (!(cards & rank)) {
    rank >>= 1;
  }
  return last_of(cards & rank);
}

// Where ranks are reversed, the lowest card may be a winner.
static int cheapest(const Play* play, const Knowledge* known, Cards cards) {
  return lowest(preferring(cards, ~(known->masters & reversed_suits(play))));
}

static int lead(const Position* position, const Knowledge* known) {
  const Play* play = &position->play;
  const Cards left = position->observed[place_after(play->turn, 1)].voids;
  const Cards right = position->observed[place_after(play->turn, 3)].voids;
  const Cards their_trumps = known->unseen & known->trumps & ~(left & right);
  const Cards top_trumps = known->masters & known->trumps & known->options;
  if (their_trumps && play->revealed && top_trumps) {
    return highest(top_trumps);
  }
  Cards plain = preferring(known->options, ~known->trumps);
  if (their_trumps || (!known->trumps && !play->revealed)) {
    plain = preferring(plain, ~(left | right));
  }
  if (plain & known->masters) {
    return highest(plain & known->masters);
  }
  const Cards others = known->options & ~plain;
  return lowest(!(plain & ~POINT_CARDS) && others & ~POINT_CARDS ? others : plain);
}

static bool has_reason_to_call(const Play* play, const Knowledge* known, bool is_safe) {
  // Only a revealed hand counts, so the side that is ahead wants it revealed.
  if (play->terms->annuls_unrevealed && play->tricks >= LATE &&
      points_needed(play, play->turn) <= NEARLY_THERE) {
    return true;
  }
  const bool has_no_trump = play->turn == play->terms->bidder &&
                            !((play->hands[play->turn] | face_down(play)) & known->trumps);
  return !is_safe && !has_no_trump && (play->trick_points || play->on_table < PLACES - 1);
}

static int follow(const Position* position, const Knowledge* known, bool can_call) {
  const Play* play = &position->play;
  const Cards led = same_suit(play->trick[0]);
  const bool is_last = play->on_table == PLACES - 1;
  const bool ruff_behind =
      !is_last && position->observed[place_after(play->turn, 1)].voids & led & bit_of(play->best);
  const bool may_be_beaten = ruff_behind || known->unseen & above(play, play->best);
  const bool is_safe = are_partners(play->best_place, play->turn) && (is_last || !may_be_beaten);
  if (can_call && has_reason_to_call(play, known, is_safe)) {
    return CALL;
  }
  const Cards plain = preferring(known->options, ~known->trumps);
  if (is_safe) {
    return highest(preferring(plain, POINT_CARDS & ~known->masters));
  }
  const Cards winners = known->options & beating_cards(play);
  if (winners && is_last && (winners & led || (play->trick_points && winners & ~known->masters))) {
    return highest(preferring(winners, ~known->masters));
  }
  if (winners & led & known->masters && !ruff_behind) {
    return highest(winners & known->masters);
  }
  if (winners & ~led && (play->trick_points || !is_last)) {
    return cheapest(play, known, winners);
  }
  return cheapest(play, known, plain);
}

int heuristic_move(const Position* position, const Moves* moves) {
  const Play* play = &position->play;
  if (moves->length == 1) {
    return moves->moves[0];
  }
  const Cards hand = play->hands[play->turn];
  Knowledge known = {.unseen = ~(play->gone | hand),
                     .trumps = knows_trump(play) ? play->trumps : 0};
  known.masters = masters(hand, known.unseen, reversed_suits(play));
  bool can_call = false;
  for (int i = 0; i < moves->length; i++) {
    if (moves->moves[i] == CALL) {
      can_call = true;
    } else {
      known.options |= bit_of(moves->moves[i]);
    }
  }
  return play->on_table ? follow(position, &known, can_call) : lead(position, &known);
}
