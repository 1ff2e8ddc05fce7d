// A task answers a question about one seat's view, a step at a time so that it can pause.
#pragma once

#include "../base/rng.h"
#include "../rules/view.h"

typedef struct {
  SeatView view;
  Position seen;
  Rng rng;
  uint32_t budget;
} Question;

// `step` returns 0 while there is more to do, and then the length of the answer that it wrote.
typedef struct {
  void (*start)(Question* question);
  uint32_t (*step)(Question* question, void* answer);
} Task;

extern const Task SEARCH_TASK, SEARCH_IN_FULL_TASK, BY_HEURISTIC_TASK, BY_POLICY_TASK;  // expert.c
extern const Task SINGLE_HAND_TASK, GOING_ALONE_TASK;                                   // alone.c
extern const Task YARDSTICK_TASK;   // yardstick.c
extern const Task PLAY_LINES_TASK;  // lines.c
