// The kernel's exports. Bytes go in at the inbox, and come out at the outbox.
#pragma once

#include "layout.h"

#define EXPORT __attribute__((visibility("default")))

EXPORT uint8_t* inbox(void);
EXPORT uint8_t* outbox(void);
// Takes a network's file. Returns a LoadStatus.
EXPORT int load(uint32_t length);
// Takes a question, in place of any unfinished one. Returns 0 unless it is refused.
EXPORT int begin(uint32_t length);
// Works for about so many evaluations. Returns the answer's length, or 0 if there is more to do.
EXPORT uint32_t work(uint32_t evaluations);
