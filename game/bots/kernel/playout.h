// How an imagined deal would go: the policy plays it, and the prospects and the solver judge it.
#pragma once

#include "inputs.h"

// Prospects are learned for deals with up to so many tricks gone.
enum { LAST_JUDGED = 5 };

// The policy's logits are learned as worth, at this much each, where winning the hand is 1.
#define WORTH_OF_LOGIT 0.006F
// Points break ties, so that a decided hand is still played with care.
#define WORTH_OF_POINT 0.003F

// For the bidder's side.
typedef struct {
  float chances[ENDINGS];
  float points;
} Outlook;

// Work done, in looks at the policy. A budget is counted in these.
extern double looks_spent;

// Starts a question afresh, so that its answer never depends on an earlier one.
void forget(void);
// A figure that was worked out for this key, if it is still at hand.
bool recall(uint64_t key, float* figure);
void remember(uint64_t key, float figure);

// A logit for each move.
void likings(const Position* position, const Moves* moves, float logits[MOST_MOVES]);
int favourite(const Position* position);
// Plays favourites until so many tricks are gone.
void play_until(Position* position, int tricks);

Outlook outlook_at_end(const Play* play);
Outlook prospects_of(const Position* position);
// Moves `mean` toward `other` by this share of the way.
void blend(Outlook* mean, const Outlook* other, float share);
// To a place's side, given what each ending is worth to the bidder's.
float worth_of(const Outlook* outlook, const float worths[ENDINGS], bool is_bidding);

// Between tricks: blends in the solver's verdict, as far as it is to be trusted by then.
void heed_solver(Outlook* outlook, const Play* play, const float worths[ENDINGS]);
// Between tricks: the prospects or the policy's play to the end, with the solver heeded.
Outlook judged(const Position* position, const float worths[ENDINGS]);
// The mean of the first two verdicts after the trick in progress. It uses up the position.
Outlook play_out(Position* position, int tricks_gone, const float worths[ENDINGS]);
