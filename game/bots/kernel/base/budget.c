#include "budget.h"

double evaluations_spent;
