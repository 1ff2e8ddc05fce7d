// Draws deals that a seat cannot tell from the real one. Only certainties rule a deal out.
#pragma once

#include "../base/rng.h"
#include "../rules/view.h"

// Starts on a new question: a seat's view, and the position as it sees it.
void prepare_deals(const SeatView* asking, const Position* position);
// Draws the hands and the face-down card. Returns what the trump could be, a bit to each choice.
unsigned draw_deal(Rng* rng, Deal* deal);
// Draws are uniform until `refit_proposals`, which favours the cards of the likelier hands noted.
void note_likelihood(const Deal* deal, int place, float likelihood);
void refit_proposals(void);
// One over the chance of drawing this deal.
double inverse_probability(const Deal* deal);
// The eight cards that a place was dealt.
Cards as_dealt(const Deal* deal, int place);
