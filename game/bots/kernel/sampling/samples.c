#include "samples.h"

void clear_samples(Samples* samples) {
  samples->count = 0;
  __builtin_memset(samples->index, 0, sizeof samples->index);
}

static bool is_same(const Deal* a, const Deal* b) {
  return a->hands[0] == b->hands[0] && a->hands[1] == b->hands[1] && a->hands[2] == b->hands[2] &&
         a->hands[3] == b->hands[3] && a->trump == b->trump;
}

void add_sample(Samples* samples, const Deal* deal, double weight) {
  uint64_t key = deal->trump;
  for (int place = 0; place < PLACES; place++) {
    key = mix_bits(key ^ deal->hands[place]);
  }
  uint16_t* slot = &samples->index[key % (2 * MAX_SAMPLES)];
  while (*slot && !is_same(&samples->all[*slot - 1].deal, deal)) {
    slot = &samples->index[++key % (2 * MAX_SAMPLES)];
  }
  if (!*slot) {
    samples->all[samples->count++] = (Sample){.deal = *deal};
    *slot = (uint16_t)samples->count;
  }
  samples->all[*slot - 1].weight += weight;
  samples->all[*slot - 1].draws++;
}

// The weight from which a deal is sure to be kept, so that `count` are kept in all.
static double threshold_for(const Samples* samples, double total, double count) {
  enum { REFINEMENTS = 4 };
  double threshold = total / count;
  for (int pass = 0; pass < REFINEMENTS; pass++) {
    double kept = 0;
    for (int i = 0; i < samples->count; i++) {
      kept += samples->all[i].weight < threshold ? samples->all[i].weight / threshold : 1;
    }
    threshold *= kept / count;
  }
  return threshold;
}

// Systematic resampling: a light deal is kept by chance, and then stands for the others like it.
void thin_samples(Samples* samples, double count, Rng* rng) {
  double total = 0;
  for (int i = 0; i < samples->count; i++) {
    total += samples->all[i].weight;
  }
  const double threshold = threshold_for(samples, total, count < 2 ? 2 : count);
  double credit = random_unit(rng) * threshold;
  int kept = 0;
  for (int i = 0; i < samples->count; i++) {
    Sample sample = samples->all[i];
    if (sample.weight < threshold) {
      credit += sample.weight;
      if (credit < threshold) {
        continue;
      }
      credit -= threshold;
      sample.weight = threshold;
      sample.draws = 1;
    }
    sample.weight /= total;
    const int place = random_below(rng, kept + 1);
    samples->all[kept++] = samples->all[place];
    samples->all[place] = sample;
  }
  samples->count = kept;
}
