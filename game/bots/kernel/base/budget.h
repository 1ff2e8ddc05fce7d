// The work done on the current question. Budgets count work and not time, so that every device
// gives the same answer.
#pragma once

// The unit is one evaluation of the policy network. Each `_COST` elsewhere is measured against it.
extern double evaluations_spent;
