#include "thumb.h"

#include "task.h"

enum { LATE = 5, NEARLY_THERE = 2 };  // tricks gone, and points needed

typedef struct {
  Cards options, unseen;
  Cards trumps;  // if known
  Cards tops;    // which nothing unseen in their suit can beat
} Sight;

// By points, and then by the usual ranks.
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

// Where ranks have turned over, the lowest card may be a winner.
static int cheapest(const Play* play, const Sight* sight, Cards cards) {
  return lowest(preferring(cards, ~(sight->tops & turned(play))));
}

static int lead(const Position* position, const Sight* sight) {
  const Play* play = &position->play;
  const Cards left = position->of[place_after(play->turn, 1)].voids;
  const Cards right = position->of[place_after(play->turn, 3)].voids;
  const Cards their_trumps = sight->unseen & sight->trumps & ~(left & right);
  const Cards top_trumps = sight->tops & sight->trumps & sight->options;
  if (their_trumps && play->revealed && top_trumps) {
    return highest(top_trumps);
  }
  Cards plain = preferring(sight->options, ~sight->trumps);
  if (their_trumps || (!sight->trumps && !play->revealed)) {
    plain = preferring(plain, ~(left | right));
  }
  if (plain & sight->tops) {
    return highest(plain & sight->tops);
  }
  const Cards others = sight->options & ~plain;
  return lowest(!(plain & ~POINT_CARDS) && others & ~POINT_CARDS ? others : plain);
}

static bool has_reason_to_call(const Play* play, const Sight* sight, bool is_safe) {
  // Only a revealed hand counts, so the side that is ahead wants it revealed.
  if (play->terms->annuls_unrevealed && play->tricks >= LATE &&
      points_needed(play, play->turn) <= NEARLY_THERE) {
    return true;
  }
  const bool has_no_trump = play->turn == play->terms->bidder &&
                            !((play->hands[play->turn] | face_down(play)) & sight->trumps);
  return !is_safe && !has_no_trump && (play->trick_points || play->on_table < PLACES - 1);
}

static int follow(const Position* position, const Sight* sight, bool can_call) {
  const Play* play = &position->play;
  const Cards led = same_suit(play->trick[0]);
  const bool is_last = play->on_table == PLACES - 1;
  const bool ruff_behind =
      !is_last && position->of[place_after(play->turn, 1)].voids & led & only(play->best);
  const bool may_be_beaten = ruff_behind || sight->unseen & above(play, play->best);
  const bool is_safe = are_partners(play->best_place, play->turn) && (is_last || !may_be_beaten);
  if (can_call && has_reason_to_call(play, sight, is_safe)) {
    return CALL;
  }
  const Cards plain = preferring(sight->options, ~sight->trumps);
  if (is_safe) {
    return highest(preferring(plain, POINT_CARDS & ~sight->tops));
  }
  const Cards winners = sight->options & takers(play);
  if (winners && is_last && (winners & led || (play->trick_points && winners & ~sight->tops))) {
    return highest(preferring(winners, ~sight->tops));
  }
  if (winners & led & sight->tops && !ruff_behind) {
    return highest(winners & sight->tops);
  }
  if (winners & ~led && (play->trick_points || !is_last)) {
    return cheapest(play, sight, winners);
  }
  return cheapest(play, sight, plain);
}

int move_by_thumb(const Position* position, const Moves* moves) {
  const Play* play = &position->play;
  if (moves->count == 1) {
    return moves->moves[0];
  }
  const Cards hand = play->hands[play->turn];
  Sight sight = {.unseen = ~(play->gone | hand), .trumps = knows_trump(play) ? play->trumps : 0};
  sight.tops = masters(hand, sight.unseen, turned(play));
  bool can_call = false;
  for (int i = 0; i < moves->count; i++) {
    can_call |= moves->moves[i] == CALL;
    sight.options |= moves->moves[i] == CALL ? 0 : only(moves->moves[i]);
  }
  return play->on_table ? follow(position, &sight, can_call) : lead(position, &sight);
}

static uint32_t choose_by_thumb(Question* question, void* answer) {
  *(uint8_t*)answer = (uint8_t)move_by_thumb(&question->seen, &question->seat.asked);
  return 1;
}

const Task BY_THUMB = {.step = choose_by_thumb};
