#include "table.h"

enum { SLOTS = 1 << 15 };

// A key's low bits choose the slot, and its high bits tell it from other keys that choose the same.
typedef struct {
  uint32_t high_bits;
  Entry entry;
} Slot;

static Slot slots[SLOTS];

static uint32_t high_bits_of(uint64_t key) { return (uint32_t)(key >> 32); }

void clear_table(void) { __builtin_memset(slots, 0, sizeof slots); }

const Entry* probe(uint64_t key, EntryKind kind) {
  const Slot* slot = &slots[key % SLOTS];
  return slot->entry.kind == kind && slot->high_bits == high_bits_of(key) ? &slot->entry : 0;
}

void store(uint64_t key, Entry entry) { slots[key % SLOTS] = (Slot){high_bits_of(key), entry}; }
