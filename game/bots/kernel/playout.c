#include "playout.h"

#include "maths.h"
#include "network.h"
#include "solver.h"
#include "twins.h"

// Measured against a look at the policy.
#define RECALL_COST 0.2
#define PROSPECTS_COST 1.1

enum { MEMORY_SIZE = 1 << 15, LOOKS_AVERAGED = 2 };

// The solver plays better than anyone could, and the policy worse than a search, so their verdicts
// are blended. These are the solver's shares by tricks gone, fitted to how experts' hands end.
static const float BETWEEN_TRICKS[TRICKS + 1] = {[4] = 0.35F, [5] = 0.6F, [6] = 0.9F};
static const float STRAIGHT_AFTER_MOVE[TRICKS + 1] = {[4] = 0.25F, [5] = 0.45F, [6] = 0.4F};

typedef struct {
  uint32_t check;
  float figure;
} Memo;

double looks_spent;
static Memo memory[MEMORY_SIZE];

void forget(void) {
  looks_spent = 0;
  __builtin_memset(memory, 0, sizeof memory);
}

static uint32_t check_of(uint64_t key) { return (uint32_t)(key >> 32) | 1; }

bool recall(uint64_t key, float* figure) {
  const Memo* memo = &memory[key % MEMORY_SIZE];
  *figure = memo->figure;
  return memo->check == check_of(key);
}

void remember(uint64_t key, float figure) {
  memory[key % MEMORY_SIZE] = (Memo){check_of(key), figure};
}

static void look(const Play* play, const uint8_t* features, Layout layout, const Moves* moves,
                 float logits[MOST_MOVES]) {
  Thought thought;
  think(POLICY, features, &thought);
  looks_spent += 1;
  for (int i = 0; i < moves->count; i++) {
    logits[i] = output_of(POLICY, &thought, policy_output(play, layout, moves->moves[i]));
  }
}

void likings(const Position* position, const Moves* moves, float logits[MOST_MOVES]) {
  uint8_t features[POLICY_BYTES];
  const Layout layout = policy_features(position, features);
  look(&position->play, features, layout, moves, logits);
}

static uint64_t key_of(const uint8_t features[POLICY_BYTES], uint64_t key) {
  for (unsigned at = 0; at < POLICY_BYTES; at += sizeof key) {
    uint64_t word = 0;
    __builtin_memcpy(&word, features + at, sizeof word);
    key = scrambled(key ^ word);
  }
  return key;
}

int favourite(const Position* position) {
  const Play* play = &position->play;
  const Cards cards = distinct_cards(play);
  const Moves legal = moves_with(play, cards);
  if (legal.count == 1) {
    return legal.moves[0];
  }
  uint8_t features[POLICY_BYTES];
  const Layout layout = policy_features(position, features);
  const uint64_t key = key_of(features, scrambled((uint64_t)play->gone << PACK | cards));
  float known = 0;
  if (recall(key, &known) && known < (float)legal.count) {
    looks_spent += RECALL_COST;
    return legal.moves[(int)known];
  }
  float logits[MOST_MOVES] = {0};
  look(play, features, layout, &legal, logits);
  int best = 0;
  for (int i = 1; i < legal.count; i++) {
    best = logits[i] > logits[best] ? i : best;
  }
  remember(key, (float)best);
  return legal.moves[best];
}

void play_until(Position* position, int tricks) {
  while (position->play.tricks < tricks) {
    advance(position, favourite(position));
  }
}

Outlook outlook_at_end(const Play* play) {
  Outlook outlook = {.points = play->points[side_of(play->terms->bidder)]};
  outlook.chances[ending_of(play)] = 1;
  return outlook;
}

Outlook prospects_of(const Position* position) {
  const Play* play = &position->play;
  uint8_t features[PROSPECT_BYTES];
  prospect_features(position, features);
  Thought thought;
  think(PROSPECTS, features, &thought);
  looks_spent += PROSPECTS_COST;
  float said[PROSPECT_OUTPUTS];
  for (int output = 0; output < PROSPECT_OUTPUTS; output++) {
    said[output] = output_of(PROSPECTS, &thought, output);
  }
  const bool may_be_annulled = play->terms->annuls_unrevealed && !play->revealed;
  to_chances(said, may_be_annulled ? POINTS_TO_COME : IS_ANNULLED, 1);
  const bool bidders_lead = are_partners(play->turn, play->terms->bidder);
  Outlook outlook = outlook_at_end(play);
  if (!is_settled(play)) {
    outlook = (Outlook){.points = outlook.points};
    outlook.chances[MADE] = said[bidders_lead ? WINS : LOSES];
    outlook.chances[SET] = said[bidders_lead ? LOSES : WINS];
    outlook.chances[ANNULLED] = may_be_annulled ? said[IS_ANNULLED] : 0;
  }
  const float left = (float)(points_of(~play->gone) + play->terms->last_point);
  const float to_come = said[POINTS_TO_COME] * POINTS_SCALE;
  outlook.points += bidders_lead ? to_come : left - to_come;
  return outlook;
}

void blend(Outlook* mean, const Outlook* other, float share) {
  for (int ending = 0; ending < ENDINGS; ending++) {
    mean->chances[ending] += share * (other->chances[ending] - mean->chances[ending]);
  }
  mean->points += share * (other->points - mean->points);
}

float worth_of(const Outlook* outlook, const float worths[ENDINGS], bool is_bidding) {
  float worth = WORTH_OF_POINT * outlook->points;
  for (int ending = 0; ending < ENDINGS; ending++) {
    worth += outlook->chances[ending] * worths[ending];
  }
  return is_bidding ? worth : -worth;
}

// While the trump is hidden, the solver knows far too much until the hand is nearly over.
static void blend_solved(Outlook* outlook, const Play* play, const float* worths, float share) {
  if (share > 0 && (play->revealed || play->tricks >= LAST_JUDGED)) {
    Outlook solved = {.points = outlook->points};
    solved.chances[solve(play, worths)] = 1;
    blend(outlook, &solved, share);
  }
}

void heed_solver(Outlook* outlook, const Play* play, const float worths[ENDINGS]) {
  blend_solved(outlook, play, worths, BETWEEN_TRICKS[play->tricks]);
}

static Outlook played_to_end(Position position) {
  play_until(&position, TRICKS);
  return outlook_at_end(&position.play);
}

Outlook judged(const Position* position, const float worths[ENDINGS]) {
  const bool is_early = position->play.tricks <= LAST_JUDGED;
  Outlook outlook = is_early ? prospects_of(position) : played_to_end(*position);
  heed_solver(&outlook, &position->play, worths);
  return outlook;
}

Outlook play_out(Position* position, int tricks_gone, const float worths[ENDINGS]) {
  const Play start = position->play;
  Outlook mean = {0};
  for (int looks = 1; looks <= LOOKS_AVERAGED; looks++) {
    play_until(position, least(TRICKS, tricks_gone + looks));
    const Outlook seen = judged(position, worths);
    blend(&mean, &seen, 1.0F / (float)looks);
    if (position->play.tricks > LAST_JUDGED) {
      break;
    }
  }
  blend_solved(&mean, &start, worths, STRAIGHT_AFTER_MOVE[tricks_gone]);
  return mean;
}
