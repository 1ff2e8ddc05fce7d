// Small networks of three layers over bits. training/model.py writes their files.
#pragma once

#include "lanes.h"

typedef enum { POLICY, PROSPECTS, BIDDING, TELLS, NETWORKS } NetworkKind;
typedef enum { LOADED, DAMAGED, OTHER_VERSION } Loading;

enum { MOST_INPUT_BYTES = 72, WIDEST_FIRST = 384, WIDEST_SECOND = 128, MOST_OUTPUTS = 40 };

// The second layer's units, from which each output is worked out only if it is wanted.
typedef struct {
  FourFloats units[WIDEST_SECOND / 4];
} Thought;

Loading load_network(const uint8_t* file, uint32_t length);
int networks_loaded(void);
void think(NetworkKind kind, const uint8_t* features, Thought* thought);
float output_of(NetworkKind kind, const Thought* thought, int output);
