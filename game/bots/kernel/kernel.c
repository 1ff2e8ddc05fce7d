#include "kernel.h"

#include "base/budget.h"
#include "base/table.h"
#include "batches/batch.h"
#include "networks/network.h"
#include "search/task.h"

enum { ACCEPTED, MALFORMED, NETWORK_MISSING };

// Each QuestionKind is in one of these two.
static const Task* const TASKS[QUESTION_KINDS] = {
    [SEARCH] = &SEARCH_TASK,
    [SEARCH_IN_FULL] = &SEARCH_IN_FULL_TASK,
    [SINGLE_HAND] = &SINGLE_HAND_TASK,
    [GOING_ALONE] = &GOING_ALONE_TASK,
    [BY_HEURISTIC] = &BY_HEURISTIC_TASK,
    [BY_POLICY] = &BY_POLICY_TASK,
    [YARDSTICK] = &YARDSTICK_TASK,
    [PLAY_LINES] = &PLAY_LINES_TASK,
};
static const Batch* const BATCHES[QUESTION_KINDS] = {
    [JUDGE_BIDS] = &JUDGE_BIDS_BATCH,         [TRY_TRUMPS] = &TRY_TRUMPS_BATCH,
    [HAND_FEATURES] = &HAND_FEATURES_BATCH,   [OPENING_ESTIMATES] = &OPENING_ESTIMATES_BATCH,
    [POLICY_TARGETS] = &POLICY_TARGETS_BATCH, [VALUE_TARGETS] = &VALUE_TARGETS_BATCH,
    [PLAY_AT_RANDOM] = &PLAY_AT_RANDOM_BATCH, [DRAW_DEALS] = &DRAW_DEALS_BATCH,
    [WEIGH_DEALS] = &WEIGH_DEALS_BATCH,
};

static _Alignas(16) uint8_t in[BOX_SIZE];
static _Alignas(16) uint8_t out[BOX_SIZE];
static const Task* task;
static Question question;
static uint32_t answer_length;

uint8_t* inbox(void) { return in; }
uint8_t* outbox(void) { return out; }

int load(uint32_t length) { return length > BOX_SIZE ? DAMAGED : (int)load_network(in, length); }

static int begin_task(const Task* wanted, uint32_t length) {
  const SeatView* view = &question.view;
  __builtin_memcpy(&question.view, in + sizeof(QuestionHeader), sizeof *view);
  if (length != sizeof *view || view->history_length > MAX_HISTORY || view->candidates.length < 1 ||
      view->candidates.length > MAX_MOVES) {
    return MALFORMED;
  }
  question.seen = as_seen(view);
  task = wanted;
  if (task->start) {
    task->start(&question);
  }
  return ACCEPTED;
}

static int answer_batch(const Batch* batch, uint32_t length) {
  const uint32_t rows = length / batch->row_size;
  if (length % batch->row_size || rows >= BOX_SIZE / batch->max_written) {
    return MALFORMED;
  }
  const BatchHeader header = {rows};
  __builtin_memcpy(out, &header, sizeof header);
  answer_length = sizeof header;
  for (uint32_t row = 0; row < rows; row++) {
    const uint8_t* from = in + sizeof(QuestionHeader) + row * batch->row_size;
    answer_length += batch->answer_row(from, &question.rng, out + answer_length);
  }
  return ACCEPTED;
}

int begin(uint32_t length) {
  QuestionHeader header;
  __builtin_memcpy(&header, in, sizeof header);
  task = 0;
  answer_length = 0;
  if (length < sizeof header || length > BOX_SIZE || header.kind >= QUESTION_KINDS) {
    return MALFORMED;
  }
  if (networks_loaded() < NETWORKS) {
    return NETWORK_MISSING;
  }
  // No answer may depend on an earlier question.
  clear_table();
  evaluations_spent = 0;
  question.rng = (Rng){header.seed};
  question.budget = header.budget;
  length -= sizeof header;
  if (TASKS[header.kind]) {
    return begin_task(TASKS[header.kind], length);
  }
  return answer_batch(BATCHES[header.kind], length);
}

uint32_t work(uint32_t evaluations) {
  const double until = evaluations_spent + evaluations;
  while (task && !answer_length && evaluations_spent <= until) {
    answer_length = task->step(&question, out);
  }
  return answer_length;
}
