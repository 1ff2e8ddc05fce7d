// A question about one seat's view. It is thought about a step at a time, so that it can pause.
#pragma once

#include "maths.h"
#include "seat.h"

typedef struct {
  Seat seat;
  Position seen;
  Dice dice;
  uint32_t budget;
} Question;

// `step` returns 0 while there is more to do, and then the length of the answer that it wrote.
typedef struct {
  void (*start)(Question* question);
  uint32_t (*step)(Question* question, void* answer);
} Task;

// These answer with a Finding for each move asked.
extern const Task SEARCH;
extern const Task SINGLE_HAND;
// This answers with the chance, as a float, that the seat would take all eight tricks alone.
extern const Task GOING_ALONE;
// These answer with one of the moves asked, as a byte.
extern const Task BY_THUMB;
extern const Task BY_POLICY;
extern const Task YARDSTICK;
