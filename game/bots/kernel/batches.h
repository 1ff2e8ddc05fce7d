// Questions that are a list of rows, answered at once: for the bidding, the training and the tests.
#pragma once

#include "maths.h"

typedef struct {
  uint32_t row_size;
  uint32_t most_written;  // bytes, for one row
  uint32_t (*answer_row)(const void* row, Dice* dice, void* to);
} Batch;

extern const Batch JUDGE_BIDS, TRY_TRUMPS, DESCRIBE_HANDS, OPEN_CONTRACTS, TEACH_POLICY,
    TEACH_PROSPECTS;
extern const Batch PLAY_AT_RANDOM, IMAGINE_DEALS, WEIGH_DEALS;
