// The transposition table: results worked out for the current question, by a position's hash.
//
// The solver, the policy and the likelihoods share it. A new entry replaces the one in its slot.
#pragma once

#include "../layout.h"

// What the solver proved. A search between two bounds may prove only one side of the truth.
typedef struct {
  uint8_t ending;
  bool is_lower_bound;  // perfect play is no worse than `ending` for the bidder's side
  bool is_upper_bound;  // and no better
} Solution;

typedef enum { EMPTY_ENTRY, SOLUTION_ENTRY, POLICY_MOVE_ENTRY, LIKELIHOOD_ENTRY } EntryKind;

typedef struct {
  EntryKind kind;
  union {
    Solution solution;
    int policy_move;  // an index into the position's distinct moves
    float likelihood;
  };
} Entry;

void clear_table(void);
// The entry of this kind for this key, or null. It lasts only until the next `store`.
const Entry* probe(uint64_t key, EntryKind kind);
void store(uint64_t key, Entry entry);
