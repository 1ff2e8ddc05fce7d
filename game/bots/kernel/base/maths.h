// Arithmetic. It uses no C library, so every device gets the same figures.
#pragma once

#include <stdint.h>

static inline int min_of(int a, int b) { return a < b ? a : b; }
static inline int max_of(int a, int b) { return a > b ? a : b; }

static inline float clamp(float value, float low, float high) {
  const float raised = value < low ? low : value;
  return raised > high ? high : raised;
}

// e to a power, good to about one part in a thousand.
static inline float exponential(float power) {
  const float small = clamp(power, -30, 30) / 256;
  float result = 1 + small * (1 + small * (0.5F + small * (1.0F / 6 + small / 24)));
  for (int squarings = 0; squarings < 8; squarings++) {
    result *= result;
  }
  return result;
}

// The natural log of a number above zero, to the same precision.
static inline float logarithm(float number) {
  uint32_t bits = 0;
  __builtin_memcpy(&bits, &number, sizeof bits);
  const int exponent = (int)(bits >> 23) - 127;
  const float rest = 1 + (float)(bits & 0x7FFFFF) * 0x1p-23F;
  const float ratio = (rest - 1) / (rest + 1);
  return 0.6931472F * (float)exponent + 2 * ratio * (1 + ratio * ratio / 3);
}

// Turns logits into chances. A higher temperature spreads them out.
static inline void softmax(float* logits, int count, float temperature) {
  float top = logits[0];
  for (int i = 1; i < count; i++) {
    top = logits[i] > top ? logits[i] : top;
  }
  float total = 0;
  for (int i = 0; i < count; i++) {
    logits[i] = exponential((logits[i] - top) / temperature);
    total += logits[i];
  }
  for (int i = 0; i < count; i++) {
    logits[i] /= total;
  }
}
