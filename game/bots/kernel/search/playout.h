// Play-outs: the policy plays a sampled deal on, and the value network and the solver judge it.
#pragma once

#include "../rules/position.h"

// Between tricks: blends the solver's result into an estimate, as far as it is trusted by then.
void blend_in_solver(Estimate* estimate, const Play* play, const float utilities[ENDINGS]);
// Between tricks: the value network's estimate, or late in the hand the policy's play to the end,
// with the solver blended in.
Estimate evaluate(const Position* position, const float utilities[ENDINGS]);
// Plays on, changing the position, and averages its estimates after this trick and the next.
Estimate play_out(Position* position, int tricks_gone, const float utilities[ENDINGS]);
