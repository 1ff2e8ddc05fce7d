// What Python and the kernel share. Generated from abi/layout.py, which explains each name.
// Edit that file, and run `python -m game.bots.kernel`.
// clang-format off
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Cards;

enum {
  SUITS = 4,
  RANKS = 8,
  PACK = 32,
  TRICKS = 8,
  PLACES = 4,
  CALL = 32,
  PAIR = 33,
  WAIT = 37,
  MAX_MOVES = 9,
  MAX_HISTORY = 36,
  NO_TRUMP = 4,
  REVERSE = 5,
  TRUMP_CHOICES = 10,
  UNKNOWN_TRUMP = 10,
  ENDINGS = 5,
  FEATURES_VERSION = 4,
  NETWORK_MAGIC = 1852717362,
  NETWORKS = 4,
  HAND_BYTES = 11,
  AUCTION_BYTES = 16,
  BID_HISTORY_BYTES = 2,
  ACTION_BYTES = 3,
  POLICY_BYTES = 73,
  POLICY_OUTPUTS = 33,
  VALUE_BYTES = 51,
  VALUE_OUTPUTS = 4,
  BIDDING_BYTES = 30,
  BIDDING_OUTPUTS = 29,
  LIKELIHOOD_BYTES = 27,
  LOG_LIKELIHOOD_OUTPUT = 10,
  LIKELIHOOD_OUTPUTS = 11,
  BOX_SIZE = 2097152,
  QUESTION_KINDS = 17,
  NO_OUTPUT = 255,
  DEALS_DRAWN = 8,
  DEALS_WEIGHED = 4096,
  UNSOLVED = 5,
};

typedef enum {
  MADE = 0,
  MADE_ALL_TRICKS = 1,
  SET = 2,
  SET_UNDER_HALF = 3,
  ANNULLED = 4,
} Ending;

typedef enum {
  POLICY = 0,
  VALUE = 1,
  BIDDING = 2,
  BID_LIKELIHOOD = 3,
} NetworkKind;

typedef struct {
  uint32_t magic;
  uint16_t version;
  uint16_t kind;
  uint16_t input_bytes;
  uint16_t first;
  uint16_t second;
  uint16_t outputs;
} NetworkHeader;
_Static_assert(sizeof(NetworkHeader) == 16, "as Python packs it");

typedef enum {
  WINS = 0,
  LOSES = 1,
  IS_ANNULLED = 2,
  POINTS_TO_COME = 3,
} ValueOutput;

typedef enum {
  LOADED = 0,
  DAMAGED = 1,
  OTHER_VERSION = 2,
} LoadStatus;

typedef enum {
  SEARCH = 0,
  SEARCH_IN_FULL = 1,
  SINGLE_HAND = 2,
  GOING_ALONE = 3,
  BY_HEURISTIC = 4,
  BY_POLICY = 5,
  YARDSTICK = 6,
  JUDGE_BIDS = 7,
  TRY_TRUMPS = 8,
  HAND_FEATURES = 9,
  OPENING_ESTIMATES = 10,
  POLICY_TARGETS = 11,
  VALUE_TARGETS = 12,
  PLAY_AT_RANDOM = 13,
  DRAW_DEALS = 14,
  WEIGH_DEALS = 15,
  PLAY_LINES = 16,
} QuestionKind;

typedef struct {
  uint64_t seed;
  uint32_t kind;
  uint32_t budget;
} QuestionHeader;
_Static_assert(sizeof(QuestionHeader) == 16, "as Python packs it");

typedef struct {
  uint32_t rows;
} BatchHeader;
_Static_assert(sizeof(BatchHeader) == 4, "as Python packs it");

typedef struct {
  uint8_t bidder;
  uint8_t opener;
  uint8_t bid;
  uint8_t with_own_pair;
  uint8_t with_their_pair;
  bool alone;
  bool by_card;
  bool by_seventh;
  uint8_t last_point;
  bool forced_reveal;
  bool must_trump;
  bool must_overtrump;
  bool must_play_laid;
  bool bars_undertrump;
  bool annuls_unrevealed;
  bool has_pair;
  bool pair_needs_win;
  bool bars_trump_lead;
  bool early_trumps_powerless;
  bool under_half;
  bool all_tricks;
  bool redeal_pointless;
  bool redeal_jacks;
  bool redeal_trumpless;
  bool may_be_no_trump;
  bool may_reverse_suit;
  bool may_reverse_all;
  bool may_name_suit;
  uint8_t auction[4][16];
} Terms;
_Static_assert(sizeof(Terms) == 92, "as Python packs it");

typedef struct {
  int length;
  uint8_t moves[9];
} Moves;
_Static_assert(sizeof(Moves) == 16, "as Python packs it");

typedef struct {
  Terms terms;
  Cards hand;
  Cards trump_card;
  Cards lacks[4];
  float utilities[5];
  float penalties[9];
  Moves candidates;
  uint8_t place;
  uint8_t trump;
  uint8_t history_length;
  uint8_t history[36];
} SeatView;
_Static_assert(sizeof(SeatView) == 228, "as Python packs it");

typedef struct {
  float chances[5];
  float points;
} Estimate;
_Static_assert(sizeof(Estimate) == 24, "as Python packs it");

typedef struct {
  Estimate estimate;
  float gain;
  float std_error;
} MoveResult;
_Static_assert(sizeof(MoveResult) == 32, "as Python packs it");

typedef struct {
  float chance;
} SweepChance;
_Static_assert(sizeof(SweepChance) == 4, "as Python packs it");

typedef struct {
  uint8_t cards[32];
  uint8_t winners[8];
  uint8_t hidden_for;
  uint8_t pair;
  uint8_t ending;
  uint8_t spare;
} PlayedLine;
_Static_assert(sizeof(PlayedLine) == 44, "as Python packs it");

typedef struct {
  float weight;
  uint32_t trump;
  PlayedLine first;
  PlayedLine second;
} TwoLines;
_Static_assert(sizeof(TwoLines) == 96, "as Python packs it");

typedef struct {
  Cards hand;
  Cards trumps;
  Cards laid;
  uint8_t auction[16];
  uint8_t action[3];
} BidQuery;
_Static_assert(sizeof(BidQuery) == 32, "as Python packs it");

typedef struct {
  float chances[29];
} BidChances;
_Static_assert(sizeof(BidChances) == 116, "as Python packs it");

typedef struct {
  Terms terms;
  Cards hand;
  Cards laid;
  uint32_t trump;
} TrumpQuery;
_Static_assert(sizeof(TrumpQuery) == 104, "as Python packs it");

typedef struct {
  Cards hands[4];
  Cards face_down;
  uint32_t trump;
} Deal;
_Static_assert(sizeof(Deal) == 24, "as Python packs it");

typedef struct {
  Terms terms;
  Deal deal;
} FullDeal;
_Static_assert(sizeof(FullDeal) == 116, "as Python packs it");

typedef struct {
  uint8_t slot_of[4];
} SuitOrder;
_Static_assert(sizeof(SuitOrder) == 4, "as Python packs it");

typedef struct {
  uint8_t features[11];
  SuitOrder order;
} HandFeatures;
_Static_assert(sizeof(HandFeatures) == 15, "as Python packs it");

typedef struct {
  float logits[9];
  uint8_t features[73];
  uint8_t outputs[9];
} PolicyTarget;
_Static_assert(sizeof(PolicyTarget) == 120, "as Python packs it");

typedef struct {
  float outputs[4];
  uint8_t features[51];
} ValueTarget;
_Static_assert(sizeof(ValueTarget) == 68, "as Python packs it");

typedef struct {
  Cards playable;
  Cards distinct;
  bool may_call;
  uint8_t turn;
  uint8_t move;
  uint8_t contract;
  uint8_t points[2];
  uint8_t ending;
  uint8_t solved;
  uint8_t policy_features[73];
  uint8_t value_features[51];
} Snapshot;
_Static_assert(sizeof(Snapshot) == 140, "as Python packs it");

typedef struct {
  Deal deal;
  float weight;
  float inverse_probability;
} WeighedDeal;
_Static_assert(sizeof(WeighedDeal) == 32, "as Python packs it");
