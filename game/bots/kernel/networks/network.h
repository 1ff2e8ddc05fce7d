// Inference for small three-layer networks whose inputs are bits. training/model.py writes them.
#pragma once

#include "../layout.h"
#include "simd.h"

enum {
  MAX_INPUT_BYTES = POLICY_BYTES,
  MAX_FIRST_UNITS = 384,
  MAX_SECOND_UNITS = 128,
  MAX_OUTPUTS = 40
};

// The second layer's units, from which each output is worked out only if it is wanted.
typedef struct {
  FourFloats units[MAX_SECOND_UNITS / 4];
} Activations;

LoadStatus load_network(const uint8_t* file, uint32_t length);
int networks_loaded(void);
// Runs the two hidden layers.
void forward(NetworkKind kind, const uint8_t* features, Activations* activations);
float output_of(NetworkKind kind, const Activations* activations, int output);
