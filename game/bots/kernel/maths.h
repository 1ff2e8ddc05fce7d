// Dice and arithmetic. There is no C library here, so every device gets the same figures.
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} Dice;

// SplitMix64's finaliser, which also serves to make keys.
static inline uint64_t scrambled(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

// From 0 up to, but never, 1.
static inline float roll(Dice* dice) {
  dice->state += 0x9E3779B97F4A7C15U;
  return (float)(int32_t)(scrambled(dice->state) >> 40) * 0x1p-24F;
}

static inline int roll_below(Dice* dice, int count) { return (int)(roll(dice) * (float)count); }

// An index drawn in proportion to its weight. At least one weight must be above zero.
static inline int roll_among(Dice* dice, const float* weights, int count) {
  float total = 0;
  for (int i = 0; i < count; i++) {
    total += weights[i];
  }
  float left = roll(dice) * total;
  int chosen = 0;
  for (int i = 0; i < count && left >= 0; i++) {
    chosen = weights[i] > 0 ? i : chosen;
    left -= weights[i];
  }
  return chosen;
}

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }

static inline float within(float value, float low, float high) {
  const float raised = value < low ? low : value;
  return raised > high ? high : raised;
}

// Good to about one part in a thousand, which is plenty for odds.
static inline float exponential(float power) {
  const float small = within(power, -30, 30) / 256;
  float result = 1 + small * (1 + small * (0.5F + small * (1.0F / 6 + small / 24)));
  for (int squarings = 0; squarings < 8; squarings++) {
    result *= result;
  }
  return result;
}

// Of a number above zero, to the same precision.
static inline float logarithm(float number) {
  uint32_t bits = 0;
  __builtin_memcpy(&bits, &number, sizeof bits);
  const int halvings = (int)(bits >> 23) - 127;
  const float rest = 1 + (float)(bits & 0x7FFFFF) * 0x1p-23F;
  const float ratio = (rest - 1) / (rest + 1);
  return 0.6931472F * (float)halvings + 2 * ratio * (1 + ratio * ratio / 3);
}

// Turns logits into chances. More heat spreads them out.
static inline void to_chances(float* logits, int count, float heat) {
  float top = logits[0];
  for (int i = 1; i < count; i++) {
    top = logits[i] > top ? logits[i] : top;
  }
  float total = 0;
  for (int i = 0; i < count; i++) {
    logits[i] = exponential((logits[i] - top) / heat);
    total += logits[i];
  }
  for (int i = 0; i < count; i++) {
    logits[i] /= total;
  }
}
