// The kernel as a program, for the sanitizers. Its input is the networks and then questions, and
// its output the answers. Each comes after its length.

#include <stdio.h>

#include "../../game/bots/kernel/kernel.h"
#include "../../game/bots/kernel/networks/network.h"

enum { SLICE = 777 };

int main(void) {
  uint32_t length = 0;
  while (fread(&length, sizeof length, 1, stdin) && fread(inbox(), length, 1, stdin)) {
    const int is_network = networks_loaded() < NETWORKS;
    if (is_network ? load(length) : begin(length)) {
      return 1;
    }
    if (is_network) {
      continue;
    }
    do {
      length = work(SLICE);
    } while (!length);
    if (!fwrite(&length, sizeof length, 1, stdout) || !fwrite(outbox(), length, 1, stdout)) {
      return 1;
    }
  }
  return 0;
}
