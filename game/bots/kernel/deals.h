// Deals that a seat cannot tell from the real one. Only certainties rule one out.
#pragma once

#include "maths.h"
#include "seat.h"

// For the one question in hand: a seat, and the position as it sees it.
void prepare_deals(const Seat* asking, const Position* position);
// Draws the hands and the face-down card. Returns what the trump could be, a bit to each choice.
unsigned draw_deal(Dice* dice, Deal* deal);
// Deals are drawn evenly, until `lean_deals` favours the cards that were noted with good odds.
void note_odds(const Deal* deal, int place, float odds);
void lean_deals(void);
// It is drawn once in so many tries.
double rarity_of(const Deal* deal);
// The eight cards that a place was dealt.
Cards as_dealt(const Deal* deal, int place);
