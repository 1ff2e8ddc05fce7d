// Heuristic card play, for the easy level and the yardstick's rollouts.
#pragma once

#include "../rules/position.h"

// One of these moves, chosen from what the place to act can see.
int heuristic_move(const Position* position, const Moves* moves);
