#include "proposal.h"

#include "../base/maths.h"

#define RIDGE 8.0F  // as if so many more hands had shown that a card makes no difference
#define SHRINKAGE 0.9F
#define MAX_SLOPE 2.5F  // which also keeps the count of ways within a float

enum { SWEEPS = 6 };

void start_proposal(Proposal* proposal) {
  *proposal = (Proposal){0};
  for (int card = 0; card < PACK; card++) {
    proposal->weights[card] = 1;
  }
}

void note_hand(Proposal* proposal, Cards hand, float likelihood) {
  const float log = logarithm(likelihood);
  proposal->hands++;
  proposal->logs += log;
  for (Cards cards = hand; cards; cards &= cards - 1) {
    proposal->logs_with[first_of(cards)] += log;
    for (Cards others = hand; others; others &= others - 1) {
      proposal->hands_with[first_of(cards)][first_of(others)]++;
    }
  }
}

// The best slope for one card, with the others as they are.
static float slope_for(const Proposal* proposal, int card) {
  const float* with = proposal->hands_with[card];
  const float share = with[card] / proposal->hands;
  float unexplained = proposal->logs_with[card] - share * proposal->logs;
  for (int other = 0; other < PACK; other++) {
    const float overlap = with[other] - share * proposal->hands_with[other][other];
    if (other != card) {
      unexplained -= overlap * proposal->slopes[other];
    }
  }
  return unexplained / (with[card] * (1 - share) + RIDGE);
}

void fit_proposal(Proposal* proposal) {
  for (int sweep = 0; sweep < SWEEPS && proposal->hands; sweep++) {
    for (int card = 0; card < PACK; card++) {
      proposal->slopes[card] = slope_for(proposal, card);
    }
  }
  for (int card = 0; card < PACK; card++) {
    proposal->weights[card] =
        exponential(clamp(SHRINKAGE * proposal->slopes[card], -MAX_SLOPE, MAX_SLOPE));
  }
}

float proposal_weight(const Proposal* proposal, Cards hand) {
  float weight = 1;
  for (Cards cards = hand; cards; cards &= cards - 1) {
    weight *= proposal->weights[first_of(cards)];
  }
  return weight;
}
