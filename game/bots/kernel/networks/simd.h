// The vector operations that the networks need. Every target gives the same sums.
#pragma once

#include <stdint.h>

#ifdef __AVX2__  // for training
#include <immintrin.h>
enum { VECTOR_BYTES = 32 };
#else
enum { VECTOR_BYTES = 16 };
#endif

#define VECTOR(bytes) __attribute__((vector_size(bytes), may_alias))
typedef int8_t Narrows VECTOR(VECTOR_BYTES / 2);
typedef int16_t Shorts VECTOR(VECTOR_BYTES);
typedef int32_t Ints VECTOR(VECTOR_BYTES);
typedef float Floats VECTOR(VECTOR_BYTES);
typedef float FourFloats VECTOR(16);  // of one width everywhere, since the order of sums matters

enum { SHORT_LANES = VECTOR_BYTES / 2, INT_LANES = VECTOR_BYTES / 4 };

static inline Shorts widened(Narrows narrow) { return __builtin_convertvector(narrow, Shorts); }

// Multiplies lane by lane, and adds each two neighbours.
static inline Ints dot_pairs(Shorts a, Shorts b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#elif defined(__AVX2__)
  return (Ints)_mm256_madd_epi16((__m256i)a, (__m256i)b);
#else
  Ints sums = {0};
  for (int lane = 0; lane < SHORT_LANES; lane++) {
    sums[lane / 2] += a[lane] * b[lane];
  }
  return sums;
#endif
}
