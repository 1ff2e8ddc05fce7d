// Card play by rules of thumb: the easy level's, the yardstick's rollouts, and a stranger's habits.
#pragma once

#include "position.h"

// One of these moves, chosen from what the place to act can see.
int heuristic_move(const Position* position, const Moves* moves);
