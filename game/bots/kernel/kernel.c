#include "kernel.h"

#include "batches.h"
#include "network.h"
#include "playout.h"
#include "task.h"

// What comes before a Seat, or before a batch's rows.
typedef struct {
  uint64_t seed;
  uint32_t kind;
  uint32_t budget;
} Heading;

enum { ACCEPTED, MALFORMED, NETWORK_MISSING };

// A question's kind counts through both lists. questions.py has the same order.
static const Task* const TASKS[] = {&SEARCH,   &SINGLE_HAND, &GOING_ALONE,
                                    &BY_THUMB, &BY_POLICY,   &YARDSTICK};
static const Batch* const BATCHES[] = {&JUDGE_BIDS,    &DESCRIBE_HANDS,  &OPEN_CONTRACTS,
                                       &TEACH_POLICY,  &TEACH_PROSPECTS, &PLAY_AT_RANDOM,
                                       &IMAGINE_DEALS, &TRY_TRUMPS,      &WEIGH_DEALS};
enum { TASK_COUNT = sizeof TASKS / sizeof *TASKS, BATCH_COUNT = sizeof BATCHES / sizeof *BATCHES };

static _Alignas(16) uint8_t in[BOX_SIZE];
static _Alignas(16) uint8_t out[BOX_SIZE];
static const Task* task;
static Question question;
static uint32_t answer_length;

uint8_t* inbox(void) { return in; }
uint8_t* outbox(void) { return out; }

int load(uint32_t length) { return length > BOX_SIZE ? DAMAGED : (int)load_network(in, length); }

static int begin_task(const Task* wanted, uint32_t length) {
  const Seat* seat = &question.seat;
  __builtin_memcpy(&question.seat, in + sizeof(Heading), sizeof *seat);
  if (length != sizeof *seat || seat->past_length > LONGEST_PAST || seat->asked.count < 1 ||
      seat->asked.count > MOST_MOVES) {
    return MALFORMED;
  }
  question.seen = as_seen(seat);
  task = wanted;
  if (task->start) {
    task->start(&question);
  }
  return ACCEPTED;
}

// The answer is the number of rows, and then what each gave.
static int answer_batch(const Batch* batch, uint32_t length) {
  const uint32_t rows = length / batch->row_size;
  if (length % batch->row_size || rows >= BOX_SIZE / batch->most_written) {
    return MALFORMED;
  }
  __builtin_memcpy(out, &rows, sizeof rows);
  answer_length = sizeof rows;
  for (uint32_t row = 0; row < rows; row++) {
    const uint8_t* from = in + sizeof(Heading) + row * batch->row_size;
    answer_length += batch->answer_row(from, &question.dice, out + answer_length);
  }
  return ACCEPTED;
}

int begin(uint32_t length) {
  Heading heading;
  __builtin_memcpy(&heading, in, sizeof heading);
  task = 0;
  answer_length = 0;
  if (length < sizeof heading || length > BOX_SIZE || heading.kind >= TASK_COUNT + BATCH_COUNT) {
    return MALFORMED;
  }
  if (networks_loaded() < NETWORKS) {
    return NETWORK_MISSING;
  }
  forget();
  question.dice = (Dice){heading.seed};
  question.budget = heading.budget;
  length -= sizeof heading;
  return heading.kind < TASK_COUNT ? begin_task(TASKS[heading.kind], length)
                                   : answer_batch(BATCHES[heading.kind - TASK_COUNT], length);
}

uint32_t work(uint32_t looks) {
  for (const double until = looks_spent + looks; task && !answer_length && looks_spent <= until;) {
    answer_length = task->step(&question, out);
  }
  return answer_length;
}
