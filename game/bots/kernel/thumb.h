// Rules of thumb for the play: the easy level, and the yardstick's rollouts.
#pragma once

#include "position.h"

// One of these moves, chosen from what the place to act can see.
int move_by_thumb(const Position* position, const Moves* moves);
