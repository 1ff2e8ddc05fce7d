// Deals that a seat cannot tell from the real one, drawn evenly. Only certainties count here.
#pragma once

#include "maths.h"
#include "seat.h"

// For the one question in hand: a seat, and the position as it sees it.
void prepare_deals(const Seat* asking, const Position* position);
// Draws the hands and the face-down card. Returns what the trump could be, a bit to each choice.
unsigned draw_deal(Dice* dice, Deal* deal);
// The eight cards that a place was dealt.
Cards as_dealt(const Deal* deal, int place);
