#include "worlds.h"

void clear_worlds(Worlds* worlds) {
  worlds->count = 0;
  __builtin_memset(worlds->index, 0, sizeof worlds->index);
}

static bool is_same(const Deal* a, const Deal* b) {
  return a->hands[0] == b->hands[0] && a->hands[1] == b->hands[1] && a->hands[2] == b->hands[2] &&
         a->hands[3] == b->hands[3] && a->trump == b->trump;
}

void add_world(Worlds* worlds, const Deal* deal, double weight) {
  uint64_t key = deal->trump;
  for (int place = 0; place < PLACES; place++) {
    key = scrambled(key ^ deal->hands[place]);
  }
  uint16_t* slot = &worlds->index[key % (2 * MOST_WORLDS)];
  while (*slot && !is_same(&worlds->all[*slot - 1].deal, deal)) {
    slot = &worlds->index[++key % (2 * MOST_WORLDS)];
  }
  if (!*slot) {
    worlds->all[worlds->count++] = (World){.deal = *deal};
    *slot = (uint16_t)worlds->count;
  }
  worlds->all[*slot - 1].weight += weight;
  worlds->all[*slot - 1].draws++;
}

// The weight from which a world is sure to be kept, so that `count` are kept in all.
static double threshold_for(const Worlds* worlds, double total, double count) {
  enum { REFINEMENTS = 4 };
  double threshold = total / count;
  for (int pass = 0; pass < REFINEMENTS; pass++) {
    double kept = 0;
    for (int i = 0; i < worlds->count; i++) {
      kept += worlds->all[i].weight < threshold ? worlds->all[i].weight / threshold : 1;
    }
    threshold *= kept / count;
  }
  return threshold;
}

// A light world is kept by lot, and then stands for the others like it.
void thin_worlds(Worlds* worlds, double count, Dice* dice) {
  double total = 0;
  for (int i = 0; i < worlds->count; i++) {
    total += worlds->all[i].weight;
  }
  const double threshold = threshold_for(worlds, total, count < 2 ? 2 : count);
  double credit = roll(dice) * threshold;
  int kept = 0;
  for (int i = 0; i < worlds->count; i++) {
    World world = worlds->all[i];
    if (world.weight < threshold) {
      credit += world.weight;
      if (credit < threshold) {
        continue;
      }
      credit -= threshold;
      world.weight = threshold;
      world.draws = 1;
    }
    world.weight /= total;
    const int place = roll_below(dice, kept + 1);
    worlds->all[kept++] = worlds->all[place];
    worlds->all[place] = world;
  }
  worlds->count = kept;
}
