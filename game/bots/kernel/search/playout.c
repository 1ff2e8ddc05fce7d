#include "playout.h"

#include "../base/maths.h"
#include "../networks/policy.h"
#include "../networks/value.h"
#include "solver.h"

enum { TRICKS_AVERAGED = 2 };

// The solver plays better than anyone could, and the policy worse than a search, so their verdicts
// are blended. These are the solver's shares by tricks gone, fitted to how experts' hands end.
static const float BETWEEN_TRICKS[TRICKS + 1] = {[4] = 0.35F, [5] = 0.6F, [6] = 0.9F};
static const float STRAIGHT_AFTER_MOVE[TRICKS + 1] = {[4] = 0.25F, [5] = 0.45F, [6] = 0.4F};

// While the trump is hidden, the solver knows far too much until the hand is nearly over.
static void blend_solved(Estimate* estimate, const Play* play, const float* utilities,
                         float share) {
  if (share > 0 && (play->revealed || play->tricks >= LAST_VALUED)) {
    Estimate solved = {.points = estimate->points};
    solved.chances[solve(play, utilities)] = 1;
    blend(estimate, &solved, share);
  }
}

void blend_in_solver(Estimate* estimate, const Play* play, const float utilities[ENDINGS]) {
  blend_solved(estimate, play, utilities, BETWEEN_TRICKS[play->tricks]);
}

static Estimate played_to_end(Position position) {
  play_until(&position, TRICKS);
  return estimate_at_end(&position.play);
}

Estimate evaluate(const Position* position, const float utilities[ENDINGS]) {
  const bool is_early = position->play.tricks <= LAST_VALUED;
  Estimate estimate = is_early ? value_estimate(position) : played_to_end(*position);
  blend_in_solver(&estimate, &position->play, utilities);
  return estimate;
}

Estimate play_out(Position* position, int tricks_gone, const float utilities[ENDINGS]) {
  const Play start = position->play;
  Estimate mean = {0};
  for (int tricks = 1; tricks <= TRICKS_AVERAGED; tricks++) {
    play_until(position, min_of(TRICKS, tricks_gone + tricks));
    const Estimate estimate = evaluate(position, utilities);
    blend(&mean, &estimate, 1.0F / (float)tricks);
    if (position->play.tricks > LAST_VALUED) {
      break;
    }
  }
  blend_solved(&mean, &start, utilities, STRAIGHT_AFTER_MOVE[tricks_gone]);
  return mean;
}
