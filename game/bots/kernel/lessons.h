// Self-play for the training: each function takes whole deals, and writes what can be learned.
#pragma once

#include "maths.h"
#include "playout.h"

typedef struct {
  Terms terms;
  Deal deal;
} Contract;

enum { NO_OUTPUT = 0xFF };

// Every move of one decision, tried in the true deal.
typedef struct {
  float worths[MOST_MOVES];
  uint8_t features[POLICY_BYTES];
  uint8_t outputs[MOST_MOVES];
} PolicyLesson;

typedef struct {
  float targets[PROSPECT_OUTPUTS];
  uint8_t features[PROSPECT_BYTES];
} ProspectLesson;

enum { MOST_LESSONS = PACK + 1 };  // from one hand

// These two return how many they wrote.
int policy_lessons(const Contract* contract, Dice* dice, PolicyLesson* lessons);
int prospect_lessons(const Contract* contract, Dice* dice, ProspectLesson* lessons);
Outlook opening_outlook(const Contract* contract);
