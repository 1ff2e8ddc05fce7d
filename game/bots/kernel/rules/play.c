#include "play.h"

#include "../base/maths.h"

Play first_lead(const Terms* terms, const Deal* deal) {
  Play play = {
      .terms = terms,
      .turn = terms->opener,
      .contract = terms->bid,
      .pair_declarer = NOBODY,
      .declares_pairs = true,
      .revealed = terms->alone,  // there is nothing to call for
      .swept = true,
  };
  set_secrets(&play, deal);
  return play;
}

void set_secrets(Play* play, const Deal* deal) {
  for (int place = 0; place < PLACES; place++) {
    play->hands[place] = deal->hands[place];
  }
  if (!play->revealed) {
    play->trump_card = deal->face_down;
  }
  play->trumps = suit_of_trump(deal->trump);
  const bool is_reversed = deal->trump >= REVERSE && deal->trump != UNKNOWN_TRUMP;
  play->to_reverse = is_reversed ? preferring(ALL_CARDS, play->trumps) : 0;
}

Cards above(const Play* play, int card) {
  const Cards lower = bit_of(card) - 1;
  return same_suit(card) & ~bit_of(card) & (reversed_suits(play) & bit_of(card) ? lower : ~lower);
}

Cards beating_cards(const Play* play) {
  return above(play, play->best) | (trumps_in_force(play) & ~same_suit(play->best));
}

bool may_call(const Play* play) {
  return !play->revealed && play->on_table &&
         !(play->hands[play->turn] & same_suit(play->trick[0]));
}

Cards undertrumps(const Play* play) {
  const bool is_ruffed = play->on_table && suit_of(play->best) != suit_of(play->trick[0]);
  const bool has_duty = play->just_called && (play->terms->must_trump || must_play_laid(play));
  if (!play->terms->bars_undertrump || !is_ruffed || has_duty) {
    return 0;
  }
  return play->trumps & ~above(play, play->best);
}

Cards playable(const Play* play) {
  const Terms* terms = play->terms;
  const Cards hand = play->hands[play->turn];
  if (!play->on_table) {
    const bool is_barred = terms->bars_trump_lead && !play->revealed && play->turn == terms->bidder;
    return is_barred ? preferring(hand, ~play->trumps) : hand;
  }
  if (terms->forced_reveal && may_call(play)) {
    return 0;
  }
  if (must_play_laid(play)) {
    return play->trump_card;
  }
  const Cards following = hand & same_suit(play->trick[0]);
  if (following) {
    return following;
  }
  if (!play->just_called || !terms->must_trump || !(hand & play->trumps)) {
    return hand & ~play->trumps ? hand & ~undertrumps(play) : hand;
  }
  const bool must_beat = terms->must_overtrump && !are_partners(play->best_place, play->turn);
  return preferring(hand & play->trumps, must_beat ? beating_cards(play) : ALL_CARDS);
}

Moves moves_with(const Play* play, Cards cards) {
  Moves legal = {0};
  for (; cards; cards &= cards - 1) {
    legal.moves[legal.length++] = (uint8_t)first_of(cards);
  }
  if (may_call(play)) {
    legal.moves[legal.length++] = CALL;
  }
  return legal;
}

Moves legal_moves(const Play* play) { return moves_with(play, playable(play)); }

int pair_holder(const Play* play) {
  const Cards both = play->trumps & QUEENS_AND_KINGS;
  if (play->terms->has_pair && both && play->pair_declarer == NOBODY) {
    for (int place = 0; place < PLACES; place++) {
      const Cards aside = place == play->terms->bidder ? face_down(play) : 0;
      if (((play->hands[place] | aside) & both) == both) {
        return place;
      }
    }
  }
  return NOBODY;
}

int pair_declarer(const Play* play) {
  const int holder = play->revealed && !play->on_table ? pair_holder(play) : NOBODY;
  return play->terms->pair_needs_win && !are_partners(holder, play->turn) ? NOBODY : holder;
}

static void declare_pair(Play* play, int place) {
  const Terms* terms = play->terms;
  play->pair_declarer = (uint8_t)place;
  play->contract =
      are_partners(place, terms->bidder) ? terms->with_own_pair : terms->with_their_pair;
}

// Reveals the trump, and ranks the cards already on the table afresh.
static void reveal(Play* play) {
  play->hands[play->terms->bidder] |= face_down(play);
  play->revealed = true;
  for (int i = 0; i < play->on_table; i++) {
    const bool is_plain = play->terms->early_trumps_powerless;
    if (i == 0 ||
        bit_of(play->trick[i]) & (is_plain ? above(play, play->best) : beating_cards(play))) {
      play->best = play->trick[i];
      play->best_place = (uint8_t)place_after(play->turn, i - play->on_table);
    }
  }
}

static void gather(Play* play) {
  const Terms* terms = play->terms;
  play->tricks++;
  play->turn = play->best_place;
  play->points[side_of(play->turn)] +=
      play->trick_points + (play->tricks == TRICKS ? terms->last_point : 0);
  play->swept &= are_partners(play->turn, terms->bidder);
  play->on_table = play->trick_points = 0;
  if (play->declares_pairs && terms->has_pair && pair_declarer(play) != NOBODY) {
    declare_pair(play, pair_declarer(play));
  }
}

static void play_card(Play* play, int card) {
  const Terms* terms = play->terms;
  play->hands[play->turn] &= ~bit_of(card);
  play->gone |= bit_of(card);
  play->trick_points += points_of(bit_of(card));
  if (!play->on_table || beating_cards(play) & bit_of(card)) {
    play->best = (uint8_t)card;
    play->best_place = play->turn;
  }
  play->trick[play->on_table++] = (uint8_t)card;
  const int players = terms->alone ? PLACES - 1 : PLACES;
  if (play->on_table == players) {
    gather(play);
  } else {
    const bool partner_sits_out = terms->alone && play->on_table == 2;
    play->turn = (uint8_t)place_after(play->turn, partner_sits_out ? 2 : 1);
  }
  const bool is_bidders_last = play->tricks == TRICKS - 1 && play->turn == terms->bidder;
  if (is_bidders_last && terms->by_card && !play->revealed) {
    reveal(play);
  }
}

void make_move(Play* play, int move) {
  if (move < PACK) {
    play_card(play, move);
  } else if (move == CALL) {
    reveal(play);
  } else if (move != WAIT) {
    declare_pair(play, move - PAIR);
  }
  play->just_called = move == CALL;
}

int points_needed(const Play* play, int place) {
  const int to_set = CARD_POINTS + play->terms->last_point + 1 - play->contract;
  const int wanted = are_partners(place, play->terms->bidder) ? play->contract : to_set;
  return max_of(0, wanted - play->points[side_of(place)]);
}

bool is_settled(const Play* play) {
  const Terms* terms = play->terms;
  if ((terms->annuls_unrevealed && !play->revealed) || pair_holder(play) != NOBODY) {
    return false;
  }
  if (!points_needed(play, terms->bidder)) {
    return !(terms->all_tricks && play->swept);
  }
  return !points_needed(play, terms->bidder + 1) && ending_of(play) == SET;
}

Ending ending_of(const Play* play) {
  const Terms* terms = play->terms;
  const int taken = play->points[side_of(terms->bidder)];
  if (terms->alone) {
    return play->swept ? MADE : SET;
  }
  if (terms->annuls_unrevealed && !play->revealed) {
    return ANNULLED;
  }
  if (taken >= play->contract) {
    return terms->all_tricks && play->swept ? MADE_ALL_TRICKS : MADE;
  }
  return terms->under_half && 2 * taken < play->contract ? SET_UNDER_HALF : SET;
}

bool is_redealt(const Terms* terms, const Cards dealt[PLACES], Cards trumps) {
  for (int place = 0; place < PLACES; place++) {
    if (terms->redeal_jacks && (dealt[place] & JACKS) == JACKS) {
      return true;
    }
  }
  const Cards defence = dealt[place_after(terms->bidder, 1)] | dealt[place_after(terms->bidder, 3)];
  return (terms->redeal_pointless && !(dealt[terms->opener] & POINT_CARDS)) ||
         (terms->redeal_trumpless && trumps && !(defence & trumps));
}
