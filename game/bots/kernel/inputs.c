#include "inputs.h"

#include "maths.h"

enum { BITS = 8 };

// A bit for each step up to a number.
static uint8_t ladder(int number) { return (uint8_t)((1U << most(0, least(number, BITS))) - 1); }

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

// The lowest key first.
static Layout sorted(const uint64_t keys[SUITS]) {
  Layout layout = {0};
  for (int suit = 1; suit < SUITS; suit++) {
    for (int other = 0; other < suit; other++) {
      layout.slot_of[keys[suit] < keys[other] ? other : suit]++;
    }
  }
  return layout;
}

// The policy.

enum { SUIT_CARD_BYTES = 10, SUIT_SIGN_BYTES = 3, TABLE_BYTES = 10, TABLE_SIGN_BYTES = 10 };

// What the place to act knows.
typedef struct {
  const Noticed *left, *partner, *right;
  Cards hand, unseen, trumps, turns_over, marker;
} Sight;

static void write_suit_cards(const Position* position, const Sight* sight, int suit, uint8_t* to) {
  const Play* play = &position->play;
  const Cards whole = whole_suit(suit);
  const Cards order = turned(play);
  const bool is_led = play->on_table && suit_of(play->trick[0]) == suit;
  const Cards sets[] = {
      sight->hand,
      sight->unseen,
      masters(sight->hand, sight->unseen, order),
      play->on_table ? sight->hand & takers(play) : 0,
      sight->left->played,
      sight->partner->played,
      sight->right->played,
  };
  *to++ = flags(sight->right->voids & whole, sight->partner->voids & whole,
                sight->left->voids & whole, position->led_by_bidder & whole,
                sight->turns_over & whole, order & whole, is_led, !(sight->trumps & whole));
  *to++ = ladder(count_of(sight->hand & whole));
  *to++ = ladder(count_of(sight->unseen & whole));
  for (unsigned i = 0; i < sizeof sets / sizeof *sets; i++) {
    *to++ = holding(in_order(sets[i], order), suit);
  }
}

static void write_suit_signs(const Position* position, const Sight* sight, int suit, uint8_t* to) {
  const Play* play = &position->play;
  const Cards whole = whole_suit(suit);
  const Cards unseen = sight->unseen & whole;
  const Cards top = unseen ? only(turned(play) & whole ? first_of(unseen) : last_of(unseen)) : 0;
  const Noticed* own = &position->of[play->turn];
  *to++ = flags(sight->left->led & whole, sight->partner->led & whole, sight->right->led & whole,
                own->led & whole, sight->left->discarded & whole, sight->partner->discarded & whole,
                sight->right->discarded & whole, own->voids & whole);
  *to++ = flags(sight->left->gave_points & whole, sight->partner->gave_points & whole,
                sight->right->gave_points & whole, sight->left->ducked & top,
                sight->partner->ducked & top, sight->right->ducked & top, points_of(unseen) >= 2,
                points_of(unseen) >= 4);
  // Where ranks turn over, the other bytes no longer say where the points are.
  const Cards points = sight->turns_over & POINT_CARDS;
  *to = holding((sight->hand & points) | (unseen & points) >> 4, suit);
}

static uint8_t far_need(int need) { return ladder(need < 12 ? need - 8 : 4 + (need - 12) / 2); }

static void write_table(const Play* play, const Sight* sight, uint8_t* to) {
  const Terms* terms = play->terms;
  const int me = play->turn;
  const int ours = points_needed(play, me);
  const int theirs = points_needed(play, me + 1);
  const int points = play->trick_points;
  const int ahead = play->on_table ? place_after(play->best_place, -me) : 0;
  const int bidder = place_after(terms->bidder, -me);
  const bool is_trumped = play->on_table && trumps_in_force(play) & only(play->best);
  const uint8_t bytes[TABLE_BYTES] = {
      (uint8_t)(1 << play->on_table | (ahead ? 8 << ahead : 0) | play->revealed << 7),
      flags(bidder == 0, bidder == 1, bidder == 2, bidder == 3, play->just_called,
            knows_trump(play), knows_trump(play) && !sight->trumps, points >= ours),
      ladder(ours),
      far_need(ours),
      ladder(theirs),
      far_need(theirs),
      (uint8_t)(ladder(least(points, 6) + (points >= 8)) | is_trumped << 7),
      flags(terms->last_point, terms->forced_reveal, terms->must_trump, terms->must_overtrump,
            terms->annuls_unrevealed, terms->has_pair && play->pair_declarer == NOBODY,
            terms->pair_needs_win, terms->by_seventh),
      flags(terms->bid >= 17, terms->bid >= 18, terms->bid >= 19, terms->bid >= 20,
            terms->bid >= 22, terms->auction[place_after(me, 1)][0],
            terms->auction[place_after(me, 2)][0], terms->auction[place_after(me, 3)][0]),
      (uint8_t)(ladder(play->tricks) | (points >= theirs) << 7),
  };
  write_bytes(to, bytes, sizeof bytes);
}

static void write_table_signs(const Play* play, const Sight* sight, uint8_t* to) {
  const Terms* terms = play->terms;
  for (int steps = 1; steps < PLACES; steps++) {
    to = write_bytes(to, terms->auction[place_after(play->turn, steps)], 2);
  }
  const int threats = play->on_table ? count_of(sight->unseen & above(play, play->best)) : 0;
  const int pair =
      play->pair_declarer == NOBODY ? 0 : place_after(play->pair_declarer, -play->turn);
  const Cards marker = in_order(sight->marker & ~play->gone, turned(play));
  *to++ = flags(sight->left->called, sight->partner->called, sight->right->called,
                sight->left->declined_call, sight->partner->declined_call,
                sight->right->declined_call, play->on_table && !threats,
                play->on_table && !are_partners(play->best_place, play->turn));
  *to++ =
      flags(threats >= 1, threats >= 2, threats >= 3, pair == 1, pair == 2, pair == 3,
            points_of(sight->hand) >= points_needed(play, play->turn), points_of(sight->hand) >= 6);
  *to++ =
      flags(terms->by_card && !play->revealed, terms->bars_trump_lead,
            terms->early_trumps_powerless && !play->revealed,
            terms->may_be_no_trump && !play->revealed, terms->may_reverse_suit && !play->revealed,
            terms->may_reverse_all && !play->revealed, terms->bid <= 15, terms->bid >= 24);
  *to = marker ? holding(marker, suit_of(first_of(marker))) : 0;
}

Layout policy_features(const Position* position, uint8_t features[POLICY_BYTES]) {
  const Play* play = &position->play;
  const Cards known = knows_trump(play) ? ALL_CARDS : 0;
  const Cards hand = play->hands[play->turn];
  const Sight sight = {
      .left = &position->of[place_after(play->turn, 1)],
      .partner = &position->of[place_after(play->turn, 2)],
      .right = &position->of[place_after(play->turn, 3)],
      .hand = hand,
      .unseen = ~(play->gone | hand | (face_down(play) & known)),
      .trumps = play->trumps & known,
      .turns_over = play->turns_over & known,
      .marker = play->marker & known,
  };
  uint8_t cards[SUITS][SUIT_CARD_BYTES];
  uint64_t keys[SUITS];
  for (int suit = 0; suit < SUITS; suit++) {
    write_suit_cards(position, &sight, suit, cards[suit]);
    keys[suit] = sort_key(cards[suit]);
  }
  const Layout layout = sorted(keys);
  uint8_t* table = features + SUITS * SUIT_CARD_BYTES;
  uint8_t* signs = table + TABLE_BYTES;
  for (int suit = 0; suit < SUITS; suit++) {
    write_bytes(features + layout.slot_of[suit] * SUIT_CARD_BYTES, cards[suit], SUIT_CARD_BYTES);
    write_suit_signs(position, &sight, suit, signs + layout.slot_of[suit] * SUIT_SIGN_BYTES);
  }
  write_table(play, &sight, table);
  write_table_signs(play, &sight, signs + SUITS * SUIT_SIGN_BYTES);
  return layout;
}

int policy_output(const Play* play, Layout layout, int move) {
  if (move == CALL) {
    return CALL;
  }
  const int rank = rank_of(first_of(in_order(only(move), turned(play))));
  return layout.slot_of[suit_of(move)] * RANKS + rank;
}

// The prospects.

enum { SUIT_STANDING_BYTES = 7, NEED_BYTES = 3 };

// For each hand from the leader's round, where its cards stand among those left, from the top.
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
    const int first = least(4, count_of(to[side]));
    to[PLACES + side] = (uint8_t)(ladder(first) | ladder(least(4, count_of(to[side + 2]))) << 4);
  }
  to[PLACES + 2] = holding(alive, suit);
}

static uint8_t* write_need(int need, uint8_t* to) {
  for (int i = 0; i < NEED_BYTES; i++) {
    *to++ = ladder(need - i * BITS);
  }
  return to;
}

// A byte to a suit, and one more. Without them, giving a secret away would seem to cost nothing.
static void write_given_away(const Position* position, Layout layout, uint8_t* to) {
  const Play* play = &position->play;
  Cards signs = 0;
  to[SUITS] = 0;
  for (int i = 0; i < PLACES; i++) {
    const int place = place_after(play->turn, i);
    const Noticed* noticed = &position->of[place];
    const bool threw_trump = !play->revealed && noticed->discarded & play->trumps;
    const bool has_bid = play->terms->auction[place][0];
    signs |= (noticed->voids & SEVENS) << i | (noticed->led & SEVENS) << (PLACES + i);
    to[SUITS] |= (uint8_t)(threw_trump << i | has_bid << (PLACES + i));
  }
  for (int suit = 0; suit < SUITS; suit++) {
    to[layout.slot_of[suit]] = holding(signs, suit);
  }
}

void prospect_features(const Position* position, uint8_t features[PROSPECT_BYTES]) {
  const Play* play = &position->play;
  const Terms* terms = play->terms;
  const int bidder = place_after(terms->bidder, -play->turn);
  Cards ordered[PLACES];
  Cards sides[2] = {0};
  for (int i = 0; i < PLACES; i++) {
    const Cards hand =
        play->hands[place_after(play->turn, i)] | (i == bidder ? face_down(play) : 0);
    ordered[i] = in_order(hand, play->turns_over);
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
  const Layout layout = sorted(keys);
  uint8_t* to = features + SUITS * SUIT_STANDING_BYTES;
  to = write_need(points_needed(play, play->turn), to);
  to = write_need(points_needed(play, play->turn + 1), to);
  const int pair = pair_holder(play) == NOBODY ? -1 : place_after(pair_holder(play), -play->turn);
  const bool is_hidden = !play->revealed;
  const Cards aside = in_order(face_down(play), play->turns_over);
  *to++ = flags(bidder == 0, bidder == 1, bidder == 2, bidder == 3, play->revealed, !play->trumps,
                aside, terms->last_point);
  *to++ = flags(terms->forced_reveal, terms->must_trump, terms->annuls_unrevealed && is_hidden,
                terms->pair_needs_win, pair == 0, pair == 1, pair == 2, pair == 3);
  *to++ = (uint8_t)(1 << play->tricks);
  *to++ = ladder((play->contract != terms->bid) + points_of(sides[0]) / 3);
  *to++ = ladder(points_of(sides[1]) / 3);
  *to++ = aside ? holding(aside, suit_of(first_of(aside))) : 0;
  *to++ = flags(play->turns_over & play->trumps, play->turns_over == ALL_CARDS,
                play->turns_over && is_hidden, terms->early_trumps_powerless && is_hidden,
                terms->bars_trump_lead && is_hidden, terms->must_overtrump && is_hidden,
                terms->by_seventh, terms->bid >= 19);
  const Cards points = (sides[0] & POINT_CARDS) | (sides[1] & POINT_CARDS) >> 4;
  for (int suit = 0; suit < SUITS; suit++) {
    const int slot = layout.slot_of[suit];
    write_bytes(features + slot * SUIT_STANDING_BYTES, standings[suit], SUIT_STANDING_BYTES);
    to[slot] = holding(points, suit);
  }
  write_given_away(position, layout, to + SUITS);
}

// The bidding and its tells.

Layout hand_features(Cards hand, Cards trumps, Cards laid, uint8_t features[HAND_BYTES]) {
  uint64_t keys[SUITS];
  for (int suit = 0; suit < SUITS; suit++) {
    const uint8_t held = holding(hand, suit);
    const uint8_t key[BITS] = {holding(trumps, suit), (uint8_t)count_of(held), held};
    keys[suit] = ~sort_key(key);
  }
  const Layout layout = sorted(keys);
  for (int suit = 0; suit < SUITS; suit++) {
    const uint8_t held = holding(hand, suit);
    features[2 * layout.slot_of[suit]] = ladder(count_of(held));
    features[2 * layout.slot_of[suit] + 1] = held;
  }
  uint8_t* to = features + 2 * SUITS;
  *to++ = ladder(points_of(hand));
  *to++ = ladder(points_of(hand) - BITS);
  *to = laid ? holding(laid, suit_of(first_of(laid))) : 0;
  return layout;
}

int tell_output(Layout layout, int trump) {
  const int suit = trump % REVERSE;
  return suit == NO_TRUMP ? trump : trump - suit + layout.slot_of[suit];
}
