// The distinct deals that a search has in mind, each with its weight.
#pragma once

#include "maths.h"
#include "play.h"

enum { MOST_WORLDS = 4096 };

typedef struct {
  double weight;
  Deal deal;
  int draws;  // late in a hand every world comes up many times, and no doubt is left
} World;

typedef struct {
  int count;
  World all[MOST_WORLDS];
  uint16_t index[2 * MOST_WORLDS];  // by the deal's key, counting from 1
} Worlds;

void clear_worlds(Worlds* worlds);
void add_world(Worlds* worlds, const Deal* deal, double weight);
// Keeps about so many, in random order, with a total weight of 1. Nothing can be added afterwards.
void thin_worlds(Worlds* worlds, double count, Dice* dice);
