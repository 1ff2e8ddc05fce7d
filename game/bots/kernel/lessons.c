#include "lessons.h"

#include "twins.h"

#define WHIM 0.04F  // random moves, so that the positions which people reach are learned too
#define SETTLED_SHARE 0.2F  // of the decisions that can change nothing but points
#define HOPELESS 1e-5F
#define HOPELESS_SHARE 0.3F
#define TRACE 0.5F  // how far a deal is judged by what followed, against the prospects' own word

static const float PLAIN_WORTHS[ENDINGS] = {[MADE] = 1, [MADE_ALL_TRICKS] = 1, [ANNULLED] = 0.5F};

static int any_move(const Play* play, Dice* dice) {
  const Moves legal = legal_moves(play);
  return legal.moves[roll_below(dice, legal.count)];
}

static Outlook after_this_trick(Position position, int move) {
  const int tricks = position.play.tricks + 1;
  advance(&position, move);
  play_until(&position, tricks);
  return judged(&position, PLAIN_WORTHS);
}

// The moves that the policy thinks hopeless are tried only now and then.
static void try_moves(const Position* position, const Moves* legal, const float* chances,
                      Dice* dice, PolicyLesson* lesson) {
  const Play* play = &position->play;
  const bool is_bidding = are_partners(play->turn, play->terms->bidder);
  *lesson = (PolicyLesson){0};
  __builtin_memset(lesson->outputs, NO_OUTPUT, sizeof lesson->outputs);
  const Layout layout = policy_features(position, lesson->features);
  int count = 0;
  for (int i = 0; i < legal->count; i++) {
    if (chances[i] > HOPELESS || legal->count == 2 || roll(dice) < HOPELESS_SHARE) {
      const Outlook outlook = after_this_trick(*position, legal->moves[i]);
      lesson->worths[count] = worth_of(&outlook, PLAIN_WORTHS, is_bidding) / WORTH_OF_LOGIT;
      lesson->outputs[count++] = (uint8_t)policy_output(play, layout, legal->moves[i]);
    }
  }
}

int policy_lessons(const Contract* contract, Dice* dice, PolicyLesson* lessons) {
  Position position = {.play = first_lead(&contract->terms, &contract->deal)};
  int count = 0;
  while (position.play.tricks < TRICKS - 1) {
    const Moves legal = distinct_moves(&position.play);
    int chosen = 0;
    if (legal.count > 1) {
      float chances[MOST_MOVES] = {0};
      likings(&position, &legal, chances);
      to_chances(chances, legal.count, 1);
      if (!is_settled(&position.play) || roll(dice) < SETTLED_SHARE) {
        try_moves(&position, &legal, chances, dice, &lessons[count]);
        count += lessons[count].outputs[1] != NO_OUTPUT;
      }
      chosen = roll_among(dice, chances, legal.count);
    }
    const bool is_whim = roll(dice) < WHIM;
    advance(&position, is_whim ? any_move(&position.play, dice) : legal.moves[chosen]);
  }
  return count;
}

// Returns whether every card was the policy's choice.
static bool play_a_trick(Position* position, Dice* dice) {
  bool is_sound = true;
  for (const int tricks = position->play.tricks; position->play.tricks == tricks;) {
    const int best = favourite(position);
    const int move = roll(dice) < 2 * WHIM ? any_move(&position->play, dice) : best;
    is_sound &= move == best;
    advance(position, move);
  }
  return is_sound;
}

static ProspectLesson lesson_from(const Position* position, const Outlook* ahead) {
  const Play* play = &position->play;
  const Terms* terms = play->terms;
  const bool bidders_lead = are_partners(play->turn, terms->bidder);
  const float left = (float)(points_of(~play->gone) + terms->last_point);
  const float to_come = ahead->points - (float)play->points[side_of(terms->bidder)];
  ProspectLesson lesson = {0};
  prospect_features(position, lesson.features);
  lesson.targets[bidders_lead ? WINS : LOSES] =
      ahead->chances[MADE] + ahead->chances[MADE_ALL_TRICKS];
  lesson.targets[bidders_lead ? LOSES : WINS] =
      ahead->chances[SET] + ahead->chances[SET_UNDER_HALF];
  lesson.targets[IS_ANNULLED] = ahead->chances[ANNULLED];
  lesson.targets[POINTS_TO_COME] = (bidders_lead ? to_come : left - to_come) / POINTS_SCALE;
  return lesson;
}

int prospect_lessons(const Contract* contract, Dice* dice, ProspectLesson* lessons) {
  Position position = {.play = first_lead(&contract->terms, &contract->deal)};
  Position starts[LAST_JUDGED + 1];
  bool is_sound[LAST_JUDGED + 1];
  for (int trick = 0; trick <= LAST_JUDGED; trick++) {
    starts[trick] = position;
    is_sound[trick] = trick == LAST_JUDGED || play_a_trick(&position, dice);
  }
  play_until(&position, LAST_JUDGED + 1);
  Outlook ahead = judged(&position, PLAIN_WORTHS);
  int count = 0;
  for (int trick = LAST_JUDGED; trick >= 0; trick--) {
    if (is_sound[trick] && (!is_settled(&starts[trick].play) || roll(dice) < SETTLED_SHARE)) {
      lessons[count++] = lesson_from(&starts[trick], &ahead);
    }
    const Outlook said = prospects_of(&starts[trick]);
    blend(&ahead, &said, is_sound[trick] ? 1 - TRACE : 1);
    heed_solver(&ahead, &starts[trick].play, PLAIN_WORTHS);
  }
  return count;
}

Outlook opening_outlook(const Contract* contract) {
  const Position position = {.play = first_lead(&contract->terms, &contract->deal)};
  Deal dealt = contract->deal;
  dealt.hands[contract->terms.bidder] |= dealt.face_down;
  if (is_thrown_in(&contract->terms, dealt.hands, position.play.trumps)) {
    return (Outlook){.chances = {[ANNULLED] = 1}};
  }
  return prospects_of(&position);
}
