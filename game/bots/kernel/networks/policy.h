// The policy network: how good each move looks, from what the place to act can see.
#pragma once

#include "../rules/position.h"

// The logits are trained to be utilities, at this much each, where winning the hand is 1.
#define UTILITY_PER_LOGIT 0.006F

// A logit for each move.
void policy_logits(const Position* position, const Moves* moves, float logits[MAX_MOVES]);
// The move with the highest logit.
int policy_move(const Position* position);
// Plays the policy's moves for every place, until so many tricks are gone.
void play_until(Position* position, int tricks);
