#include "network.h"

// So many units are summed at a time, which is what the registers hold.
enum { FIRST_BLOCK = 64, SECOND_BLOCK = 32 };
// Each input byte has a row for each bit, and one for each run of low bits, since many inputs
// are thermometer codes. A weight is one byte, since fetching takes longer than adding.
enum { BITS = 8, ROWS_PER_BYTE = 2 * BITS };

typedef int32_t UnitPair __attribute__((may_alias));

typedef struct {
  Narrows rows[MAX_INPUT_BYTES * ROWS_PER_BYTE * MAX_FIRST_UNITS / SHORT_LANES];
  Shorts first_bias[MAX_FIRST_UNITS / SHORT_LANES];
  Shorts second[MAX_FIRST_UNITS * MAX_SECOND_UNITS / SHORT_LANES];  // two units' rows, interleaved
  Ints second_bias[MAX_SECOND_UNITS / INT_LANES];
  FourFloats third[MAX_OUTPUTS * MAX_SECOND_UNITS / 4];
  float third_bias[MAX_OUTPUTS];
  NetworkHeader shape;
} Network;

static Network networks[NETWORKS];

static const struct {
  int input_bytes, outputs;
} EXPECTED[NETWORKS] = {
    [POLICY] = {POLICY_BYTES, POLICY_OUTPUTS},
    [VALUE] = {VALUE_BYTES, VALUE_OUTPUTS},
    [BIDDING] = {BIDDING_BYTES, BIDDING_OUTPUTS},
    [BID_LIKELIHOOD] = {LIKELIHOOD_BYTES, LIKELIHOOD_OUTPUTS},
};

static const uint8_t* read_into(void* to, const uint8_t* from, uint32_t length) {
  __builtin_memcpy(to, from, length);
  return from + length;
}

static const uint8_t* read_first_layer(Network* network, const uint8_t* file) {
  const int width = network->shape.first;
  for (int input = 0; input < network->shape.input_bytes * BITS; input++) {
    int8_t* row = (int8_t*)network->rows + (input / BITS * ROWS_PER_BYTE + input % BITS) * width;
    int8_t* run = row + BITS * width;
    for (int unit = 0; unit < width; unit++) {
      row[unit] = (int8_t)*file++;
      run[unit] = (int8_t)(row[unit] + (input % BITS ? run[unit - width] : 0));
    }
  }
  return file;
}

static bool fits(const NetworkHeader* shape, uint32_t length) {
  const uint32_t first = shape->first;
  const uint32_t second = shape->second;
  return shape->kind < NETWORKS && shape->input_bytes == EXPECTED[shape->kind].input_bytes &&
         shape->outputs == EXPECTED[shape->kind].outputs && first && first <= MAX_FIRST_UNITS &&
         first % FIRST_BLOCK == 0 && second && second <= MAX_SECOND_UNITS &&
         second % SECOND_BLOCK == 0 &&
         length == sizeof(NetworkHeader) + (shape->input_bytes * BITS + 2) * first +
                       (2 * first + 4) * second + (4 * second + 4) * shape->outputs;
}

LoadStatus load_network(const uint8_t* file, uint32_t length) {
  NetworkHeader shape;
  if (length < sizeof shape) {
    return DAMAGED;
  }
  file = read_into(&shape, file, sizeof shape);
  if (shape.magic != NETWORK_MAGIC) {
    return DAMAGED;
  }
  if (shape.version != FEATURES_VERSION) {
    return OTHER_VERSION;
  }
  if (!fits(&shape, length)) {
    return DAMAGED;
  }
  Network* network = &networks[shape.kind];
  network->shape = shape;
  file = read_first_layer(network, file);
  file = read_into(network->first_bias, file, 2U * shape.first);
  file = read_into(network->second, file, 2U * shape.first * shape.second);
  file = read_into(network->second_bias, file, 4U * shape.second);
  file = read_into(network->third, file, 4U * shape.second * shape.outputs);
  read_into(network->third_bias, file, 4U * shape.outputs);
  return LOADED;
}

int networks_loaded(void) {
  int count = 0;
  for (int kind = 0; kind < NETWORKS; kind++) {
    if (networks[kind].shape.first) {
      count++;
    }
  }
  return count;
}

// The two functions below take nearly all of a search's time, so they avoid branches.

static void first_layer(const Network* network, const uint8_t* features, Shorts* units) {
  enum { BLOCK = FIRST_BLOCK / SHORT_LANES };
  const int width = network->shape.first / SHORT_LANES;
  const Narrows* rows[MAX_INPUT_BYTES * BITS];
  int count = 0;
  for (int byte = 0; byte < network->shape.input_bytes; byte++) {
    const Narrows* own = network->rows + byte * ROWS_PER_BYTE * width;
    const unsigned bits = features[byte];
    rows[count] = own + (BITS - 1 + __builtin_ctz(~bits)) * width;
    count += (int)(bits & 1);
    for (unsigned rest = bits & (bits + 1); rest; rest &= rest - 1) {
      rows[count++] = own + __builtin_ctz(rest) * width;
    }
  }
  for (int start = 0; start < width; start += BLOCK) {
    Shorts sums[BLOCK];
    for (int i = 0; i < BLOCK; i++) {
      sums[i] = network->first_bias[start + i];
    }
    for (int row = 0; row < count; row++) {
      for (int i = 0; i < BLOCK; i++) {
        sums[i] += widened(rows[row][start + i]);
      }
    }
    for (int i = 0; i < BLOCK; i++) {
      units[start + i] = sums[i] & (sums[i] > 0);
    }
  }
}

// Most of the first layer's units are zero, and their rows are skipped.
static void second_layer(const Network* network, const UnitPair* pairs, float* units) {
  enum { BLOCK = SECOND_BLOCK / INT_LANES };
  const int width = network->shape.second / INT_LANES;
  int live[MAX_FIRST_UNITS / 2];
  int count = 0;
  for (int pair = 0; pair < network->shape.first / 2; pair++) {
    live[count] = pair;
    count += pairs[pair] != 0;
  }
  for (int start = 0; start < width; start += BLOCK) {
    Ints sums[BLOCK];
    for (int i = 0; i < BLOCK; i++) {
      sums[i] = network->second_bias[start + i];
    }
    for (int n = 0; n < count; n++) {
      const Shorts pair = (Shorts)((Ints){0} + pairs[live[n]]);
      const Shorts* row = network->second + live[n] * width + start;
      for (int i = 0; i < BLOCK; i++) {
        sums[i] += dot_pairs(pair, row[i]);
      }
    }
    for (int i = 0; i < BLOCK; i++) {
      const Floats rectified = __builtin_convertvector(sums[i] & (sums[i] > 0), Floats);
      __builtin_memcpy(units + (start + i) * INT_LANES, &rectified, sizeof rectified);
    }
  }
}

void forward(NetworkKind kind, const uint8_t* features, Activations* activations) {
  Shorts units[MAX_FIRST_UNITS / SHORT_LANES];
  first_layer(&networks[kind], features, units);
  second_layer(&networks[kind], (const UnitPair*)units, (float*)activations->units);
}

float output_of(NetworkKind kind, const Activations* activations, int output) {
  const Network* network = &networks[kind];
  const int width = network->shape.second / 4;
  const FourFloats* row = network->third + output * width;
  FourFloats even = {0};
  FourFloats odd = {0};
  for (int i = 0; i < width; i += 2) {
    even += activations->units[i] * row[i];
    odd += activations->units[i + 1] * row[i + 1];
  }
  const FourFloats sums = even + odd;
  return network->third_bias[output] + (sums[0] + sums[1]) + (sums[2] + sums[3]);
}
