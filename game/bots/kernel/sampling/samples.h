// The sampled deals of one round of a search: each distinct deal once, with its weight.
#pragma once

#include "../base/rng.h"
#include "../layout.h"

enum { MAX_SAMPLES = 4096 };

typedef struct {
  double weight;
  Deal deal;
  int draws;  // late in a hand every deal is drawn many times, which leaves no sampling error
} Sample;

typedef struct {
  int count;
  Sample all[MAX_SAMPLES];
  uint16_t index[2 * MAX_SAMPLES];  // a hash table of positions in `all`, counting from 1
} Samples;

void clear_samples(Samples* samples);
void add_sample(Samples* samples, const Deal* deal, double weight);
// Keeps about so many, in random order, with a total weight of 1. Nothing can be added afterwards.
void thin_samples(Samples* samples, double count, Rng* rng);
