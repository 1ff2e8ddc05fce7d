// A batch answers a list of rows at once, for the bidding, the training and the tests.
#pragma once

#include "../base/rng.h"

typedef struct {
  uint32_t row_size;
  uint32_t max_written;  // bytes, for one row
  // Returns how many bytes it wrote.
  uint32_t (*answer_row)(const void* row, Rng* rng, void* to);
} Batch;

extern const Batch JUDGE_BIDS_BATCH, HAND_FEATURES_BATCH;                               // bids.c
extern const Batch TRY_TRUMPS_BATCH;                                                    // trumps.c
extern const Batch OPENING_ESTIMATES_BATCH, POLICY_TARGETS_BATCH, VALUE_TARGETS_BATCH;  // targets.c
extern const Batch PLAY_AT_RANDOM_BATCH, DRAW_DEALS_BATCH, WEIGH_DEALS_BATCH;           // checks.c
