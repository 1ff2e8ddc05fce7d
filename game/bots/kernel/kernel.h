// All that the kernel exports. Bytes go in at the inbox, and come out at the outbox.
#pragma once

#include <stdint.h>

#define EXPORT __attribute__((visibility("default")))

enum { BOX_SIZE = 2 << 20 };

EXPORT uint8_t* inbox(void);
EXPORT uint8_t* outbox(void);
// Takes a network's file. Returns 0, or 1 if it is damaged, or 2 if it is for other features.
EXPORT int load(uint32_t length);
// Takes a question, in place of any unfinished one. Returns 0 unless it is refused.
EXPORT int begin(uint32_t length);
// Thinks for about so many looks. Returns 0 if there is more to do, or else the answer's length.
EXPORT uint32_t work(uint32_t looks);
