#include "leanings.h"

#include "maths.h"

#define CAUTION 8.0F  // as if so many more hands had shown that a card makes no difference
#define BOLDNESS 0.9F
#define STEEPEST 2.5F  // which also keeps the count of ways within a float

enum { SWEEPS = 6 };

void start_leanings(Leanings* leanings) {
  *leanings = (Leanings){0};
  for (int card = 0; card < PACK; card++) {
    leanings->of[card] = 1;
  }
}

void note_hand(Leanings* leanings, Cards hand, float odds) {
  const float log = logarithm(odds);
  leanings->hands++;
  leanings->logs += log;
  for (Cards cards = hand; cards; cards &= cards - 1) {
    leanings->logs_with[first_of(cards)] += log;
    for (Cards others = hand; others; others &= others - 1) {
      leanings->hands_with[first_of(cards)][first_of(others)]++;
    }
  }
}

// The best slope for one card, with the others as they are.
static float slope_for(const Leanings* leanings, int card) {
  const float* with = leanings->hands_with[card];
  const float share = with[card] / leanings->hands;
  float unexplained = leanings->logs_with[card] - share * leanings->logs;
  for (int other = 0; other < PACK; other++) {
    const float overlap = with[other] - share * leanings->hands_with[other][other];
    unexplained -= other == card ? 0 : overlap * leanings->slopes[other];
  }
  return unexplained / (with[card] * (1 - share) + CAUTION);
}

void refit(Leanings* leanings) {
  for (int sweep = 0; sweep < SWEEPS && leanings->hands; sweep++) {
    for (int card = 0; card < PACK; card++) {
      leanings->slopes[card] = slope_for(leanings, card);
    }
  }
  for (int card = 0; card < PACK; card++) {
    leanings->of[card] =
        exponential(within(BOLDNESS * leanings->slopes[card], -STEEPEST, STEEPEST));
  }
}

float leaning_to(const Leanings* leanings, Cards hand) {
  float leaning = 1;
  for (Cards cards = hand; cards; cards &= cards - 1) {
    leaning *= leanings->of[first_of(cards)];
  }
  return leaning;
}
