#include "features.h"

#include "../base/maths.h"

enum { BITS = 8 };

// A thermometer code: the lowest so many bits of a byte.
static uint8_t thermometer(int number) {
  return (uint8_t)((1U << max_of(0, min_of(number, BITS))) - 1);
}

// Each argument that holds sets one bit, from the lowest up.
static uint8_t flags(bool a, bool b, bool c, bool d, bool e, bool f, bool g, bool h) {
  return (uint8_t)(a | b << 1 | c << 2 | d << 3 | e << 4 | f << 5 | g << 6 | h << 7);
}

static uint8_t* write_bytes(uint8_t* to, const uint8_t* bytes, uint32_t count) {
  __builtin_memcpy(to, bytes, count);
  return to + count;
}

static uint64_t sort_key(const uint8_t bytes[BITS]) {
  uint64_t key = 0;
  __builtin_memcpy(&key, bytes, sizeof key);
  return __builtin_bswap64(key);
}

// The order of the suits, with the lowest key first.
static SuitOrder sorted(const uint64_t keys[SUITS]) {
  SuitOrder order = {0};
  for (int suit = 1; suit < SUITS; suit++) {
    for (int other = 0; other < suit; other++) {
      order.slot_of[keys[suit] < keys[other] ? other : suit]++;
    }
  }
  return order;
}

static bool has_bid(const Terms* terms, int place) { return terms->auction[place][0]; }

// The last byte of the policy's input and of the value network's. A new rule of play goes here.
static uint8_t further_rules(const Play* play) {
  const Terms* terms = play->terms;
  return flags(terms->bars_undertrump, terms->must_play_laid && !play->revealed, 0, 0, 0, 0, 0, 0);
}

// The policy.

enum { SUIT_CARD_BYTES = 10, SUIT_SIGNAL_BYTES = 3, TABLE_BYTES = 10, TABLE_SIGNAL_BYTES = 10 };

// What the place to act knows.
typedef struct {
  const Observed *left, *partner, *right;
  Cards hand, unseen, trumps, to_reverse, trump_card;
} Knowledge;

static void write_suit_cards(const Position* position, const Knowledge* known, int suit,
                             uint8_t* to) {
  const Play* play = &position->play;
  const Cards whole = whole_suit(suit);
  const Cards reversed = reversed_suits(play);
  const bool is_led = play->on_table && suit_of(play->trick[0]) == suit;
  const Cards sets[] = {
      known->hand,
      known->unseen,
      masters(known->hand, known->unseen, reversed),
      play->on_table ? known->hand & beating_cards(play) : 0,
      known->left->played,
      known->partner->played,
      known->right->played,
  };
  *to++ = flags(known->right->voids & whole, known->partner->voids & whole,
                known->left->voids & whole, position->led_by_bidder & whole,
                known->to_reverse & whole, reversed & whole, is_led, !(known->trumps & whole));
  *to++ = thermometer(count_of(known->hand & whole));
  *to++ = thermometer(count_of(known->unseen & whole));
  for (unsigned i = 0; i < sizeof sets / sizeof *sets; i++) {
    *to++ = holding(in_order(sets[i], reversed), suit);
  }
}

static void write_suit_signals(const Position* position, const Knowledge* known, int suit,
                               uint8_t* to) {
  const Play* play = &position->play;
  const Cards whole = whole_suit(suit);
  const Cards unseen = known->unseen & whole;
  const Cards top =
      unseen ? bit_of(reversed_suits(play) & whole ? first_of(unseen) : last_of(unseen)) : 0;
  const Observed* own = &position->observed[play->turn];
  *to++ = flags(known->left->led & whole, known->partner->led & whole, known->right->led & whole,
                own->led & whole, known->left->discarded & whole, known->partner->discarded & whole,
                known->right->discarded & whole, own->voids & whole);
  *to++ = flags(known->left->gave_points & whole, known->partner->gave_points & whole,
                known->right->gave_points & whole, known->left->ducked & top,
                known->partner->ducked & top, known->right->ducked & top, points_of(unseen) >= 2,
                points_of(unseen) >= 4);
  // Where ranks are reversed, the other bytes no longer say where the points are.
  const Cards points = known->to_reverse & POINT_CARDS;
  *to = holding((known->hand & points) | (unseen & points) >> 4, suit);
}

static uint8_t large_need(int need) {
  return thermometer(need < 12 ? need - 8 : 4 + (need - 12) / 2);
}

static void write_table(const Play* play, const Knowledge* known, uint8_t* to) {
  const Terms* terms = play->terms;
  const int me = play->turn;
  const int ours = points_needed(play, me);
  const int theirs = points_needed(play, me + 1);
  const int points = play->trick_points;
  const int ahead = play->on_table ? place_after(play->best_place, -me) : 0;
  const int bidder = place_after(terms->bidder, -me);
  const bool is_trumped = play->on_table && trumps_in_force(play) & bit_of(play->best);
  const uint8_t bytes[TABLE_BYTES] = {
      (uint8_t)(1 << play->on_table | (ahead ? 8 << ahead : 0) | play->revealed << 7),
      flags(bidder == 0, bidder == 1, bidder == 2, bidder == 3, play->just_called,
            knows_trump(play), knows_trump(play) && !known->trumps, points >= ours),
      thermometer(ours),
      large_need(ours),
      thermometer(theirs),
      large_need(theirs),
      (uint8_t)(thermometer(min_of(points, 6) + (points >= 8)) | is_trumped << 7),
      flags(terms->last_point, terms->forced_reveal, terms->must_trump, terms->must_overtrump,
            terms->annuls_unrevealed, terms->has_pair && play->pair_declarer == NOBODY,
            terms->pair_needs_win, terms->by_seventh),
      flags(terms->bid >= 17, terms->bid >= 18, terms->bid >= 19, terms->bid >= 20,
            terms->bid >= 22, has_bid(terms, place_after(me, 1)),
            has_bid(terms, place_after(me, 2)), has_bid(terms, place_after(me, 3))),
      (uint8_t)(thermometer(play->tricks) | (points >= theirs) << 7),
  };
  write_bytes(to, bytes, sizeof bytes);
}

static void write_table_signals(const Play* play, const Knowledge* known, uint8_t* to) {
  const Terms* terms = play->terms;
  for (int steps = 1; steps < PLACES; steps++) {
    to = write_bytes(to, terms->auction[place_after(play->turn, steps)], BID_HISTORY_BYTES);
  }
  const int threats = play->on_table ? count_of(known->unseen & above(play, play->best)) : 0;
  const int pair =
      play->pair_declarer == NOBODY ? 0 : place_after(play->pair_declarer, -play->turn);
  const Cards trump_card = in_order(known->trump_card & ~play->gone, reversed_suits(play));
  *to++ = flags(known->left->called, known->partner->called, known->right->called,
                known->left->declined_call, known->partner->declined_call,
                known->right->declined_call, play->on_table && !threats,
                play->on_table && !are_partners(play->best_place, play->turn));
  *to++ =
      flags(threats >= 1, threats >= 2, threats >= 3, pair == 1, pair == 2, pair == 3,
            points_of(known->hand) >= points_needed(play, play->turn), points_of(known->hand) >= 6);
  *to++ =
      flags(terms->by_card && !play->revealed, terms->bars_trump_lead,
            terms->early_trumps_powerless && !play->revealed,
            terms->may_be_no_trump && !play->revealed, terms->may_reverse_suit && !play->revealed,
            terms->may_reverse_all && !play->revealed, terms->bid <= 15, terms->bid >= 24);
  *to = trump_card ? holding(trump_card, suit_of(first_of(trump_card))) : 0;
}

SuitOrder policy_features(const Position* position, uint8_t features[POLICY_BYTES]) {
  const Play* play = &position->play;
  const Cards if_known = knows_trump(play) ? ALL_CARDS : 0;
  const Cards hand = play->hands[play->turn];
  const Knowledge known = {
      .left = &position->observed[place_after(play->turn, 1)],
      .partner = &position->observed[place_after(play->turn, 2)],
      .right = &position->observed[place_after(play->turn, 3)],
      .hand = hand,
      .unseen = ~(play->gone | hand | (face_down(play) & if_known)),
      .trumps = play->trumps & if_known,
      .to_reverse = play->to_reverse & if_known,
      .trump_card = play->trump_card & if_known,
  };
  uint8_t cards[SUITS][SUIT_CARD_BYTES];
  uint64_t keys[SUITS];
  for (int suit = 0; suit < SUITS; suit++) {
    write_suit_cards(position, &known, suit, cards[suit]);
    keys[suit] = sort_key(cards[suit]);
  }
  const SuitOrder order = sorted(keys);
  uint8_t* table = features + SUITS * SUIT_CARD_BYTES;
  uint8_t* signals = table + TABLE_BYTES;
  for (int suit = 0; suit < SUITS; suit++) {
    write_bytes(features + order.slot_of[suit] * SUIT_CARD_BYTES, cards[suit], SUIT_CARD_BYTES);
    write_suit_signals(position, &known, suit, signals + order.slot_of[suit] * SUIT_SIGNAL_BYTES);
  }
  write_table(play, &known, table);
  write_table_signals(play, &known, signals + SUITS * SUIT_SIGNAL_BYTES);
  features[POLICY_BYTES - 1] = further_rules(play);
  return order;
}

int policy_output(const Play* play, SuitOrder order, int move) {
  if (move == CALL) {
    return CALL;
  }
  const int rank = rank_of(first_of(in_order(bit_of(move), reversed_suits(play))));
  return order.slot_of[suit_of(move)] * RANKS + rank;
}

// The value network.

enum { SUIT_STANDING_BYTES = 7, NEED_BYTES = 3 };

// For each hand, starting with the leader's: how its cards rank among those left in a suit.
static void write_standings(const Cards ordered[PLACES], Cards alive, int suit, uint8_t* to) {
  uint32_t held = 0;  // a byte to a hand
  for (int i = 0; i < PLACES; i++) {
    held |= (uint32_t)holding(ordered[i], suit) << i * BITS;
  }
  uint32_t standings = 0;
  for (int rank = 0; rank < RANKS; rank++) {
    const uint32_t holder = held >> rank & SEVENS;
    standings = standings << (holder != 0) | holder;
  }
  __builtin_memcpy(to, &standings, sizeof standings);
  for (int side = 0; side < 2; side++) {
    const int first = min_of(4, count_of(to[side]));
    to[PLACES + side] =
        (uint8_t)(thermometer(first) | thermometer(min_of(4, count_of(to[side + 2]))) << 4);
  }
  to[PLACES + 2] = holding(alive, suit);
}

static uint8_t* write_need(int need, uint8_t* to) {
  for (int i = 0; i < NEED_BYTES; i++) {
    *to++ = thermometer(need - i * BITS);
  }
  return to;
}

// What each player has shown: a byte to a suit, and one more. Without it, giving a secret away
// would seem to cost nothing.
static void write_observed(const Position* position, SuitOrder order, uint8_t* to) {
  const Play* play = &position->play;
  Cards signals = 0;
  to[SUITS] = 0;
  for (int i = 0; i < PLACES; i++) {
    const int place = place_after(play->turn, i);
    const Observed* observed = &position->observed[place];
    const bool threw_trump = !play->revealed && observed->discarded & play->trumps;

    signals |= (observed->voids & SEVENS) << i | (observed->led & SEVENS) << (PLACES + i);
    to[SUITS] |= (uint8_t)(threw_trump << i | has_bid(play->terms, place) << (PLACES + i));
  }
  for (int suit = 0; suit < SUITS; suit++) {
    to[order.slot_of[suit]] = holding(signals, suit);
  }
}

void value_features(const Position* position, uint8_t features[VALUE_BYTES]) {
  const Play* play = &position->play;
  const Terms* terms = play->terms;
  const int bidder = place_after(terms->bidder, -play->turn);
  Cards ordered[PLACES];
  Cards sides[2] = {0};
  for (int i = 0; i < PLACES; i++) {
    const Cards hand =
        play->hands[place_after(play->turn, i)] | (i == bidder ? face_down(play) : 0);
    ordered[i] = in_order(hand, play->to_reverse);
    sides[side_of(i)] |= hand;
  }
  uint8_t standings[SUITS][SUIT_STANDING_BYTES];
  uint64_t keys[SUITS];
  for (int suit = 0; suit < SUITS; suit++) {
    uint8_t key[BITS] = {play->trumps & whole_suit(suit) ? 0x10 : 0};
    write_standings(ordered, sides[0] | sides[1], suit, standings[suit]);
    key[0] |= standings[suit][PLACES] & 0x0F;  // the leader's length
    write_bytes(key + 1, standings[suit], SUIT_STANDING_BYTES);
    keys[suit] = ~sort_key(key);
  }
  const SuitOrder order = sorted(keys);
  uint8_t* to = features + SUITS * SUIT_STANDING_BYTES;
  to = write_need(points_needed(play, play->turn), to);
  to = write_need(points_needed(play, play->turn + 1), to);
  const int pair = pair_holder(play) == NOBODY ? -1 : place_after(pair_holder(play), -play->turn);
  const bool is_hidden = !play->revealed;
  const Cards aside = in_order(face_down(play), play->to_reverse);
  *to++ = flags(bidder == 0, bidder == 1, bidder == 2, bidder == 3, play->revealed, !play->trumps,
                aside, terms->last_point);
  *to++ = flags(terms->forced_reveal, terms->must_trump, terms->annuls_unrevealed && is_hidden,
                terms->pair_needs_win, pair == 0, pair == 1, pair == 2, pair == 3);
  *to++ = (uint8_t)(1 << play->tricks);
  *to++ = thermometer((play->contract != terms->bid) + points_of(sides[0]) / 3);
  *to++ = thermometer(points_of(sides[1]) / 3);
  *to++ = aside ? holding(aside, suit_of(first_of(aside))) : 0;
  *to++ = flags(play->to_reverse & play->trumps, play->to_reverse == ALL_CARDS,
                play->to_reverse && is_hidden, terms->early_trumps_powerless && is_hidden,
                terms->bars_trump_lead && is_hidden, terms->must_overtrump && is_hidden,
                terms->by_seventh, terms->bid >= 19);
  const Cards points = (sides[0] & POINT_CARDS) | (sides[1] & POINT_CARDS) >> 4;
  for (int suit = 0; suit < SUITS; suit++) {
    const int slot = order.slot_of[suit];
    write_bytes(features + slot * SUIT_STANDING_BYTES, standings[suit], SUIT_STANDING_BYTES);
    to[slot] = holding(points, suit);
  }
  write_observed(position, order, to + SUITS);
  features[VALUE_BYTES - 1] = further_rules(play);
}

// The bidding network and the bid likelihood.

SuitOrder hand_features(Cards hand, Cards trumps, Cards laid, uint8_t features[HAND_BYTES]) {
  uint64_t keys[SUITS];
  for (int suit = 0; suit < SUITS; suit++) {
    const uint8_t held = holding(hand, suit);
    const uint8_t key[BITS] = {holding(trumps, suit), (uint8_t)count_of(held), held};
    keys[suit] = ~sort_key(key);
  }
  const SuitOrder order = sorted(keys);
  for (int suit = 0; suit < SUITS; suit++) {
    const uint8_t held = holding(hand, suit);
    features[2 * order.slot_of[suit]] = thermometer(count_of(held));
    features[2 * order.slot_of[suit] + 1] = held;
  }
  uint8_t* to = features + 2 * SUITS;
  *to++ = thermometer(points_of(hand));
  *to++ = thermometer(points_of(hand) - BITS);
  *to = laid ? holding(laid, suit_of(first_of(laid))) : 0;
  return order;
}

int trump_output(SuitOrder order, int trump) {
  const int suit = trump % REVERSE;
  return suit == NO_TRUMP ? trump : trump - suit + order.slot_of[suit];
}
