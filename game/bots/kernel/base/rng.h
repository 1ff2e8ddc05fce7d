// A seeded random number generator (SplitMix64).
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} Rng;

// SplitMix64's finaliser, which also serves as a hash function.
static inline uint64_t mix_bits(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

// From 0 up to, but never, 1.
static inline float random_unit(Rng* rng) {
  rng->state += 0x9E3779B97F4A7C15U;
  return (float)(int32_t)(mix_bits(rng->state) >> 40) * 0x1p-24F;
}

static inline int random_below(Rng* rng, int count) {
  return (int)(random_unit(rng) * (float)count);
}

// An index drawn in proportion to its weight. At least one weight must be above zero.
static inline int random_weighted(Rng* rng, const float* weights, int count) {
  float total = 0;
  for (int i = 0; i < count; i++) {
    total += weights[i];
  }
  float left = random_unit(rng) * total;
  int chosen = 0;
  for (int i = 0; i < count && left >= 0; i++) {
    chosen = weights[i] > 0 ? i : chosen;
    left -= weights[i];
  }
  return chosen;
}
