#include "value.h"

#include "../base/budget.h"
#include "../base/maths.h"
#include "features.h"
#include "network.h"

#define VALUE_COST 1.1
// Points break ties, so that a decided hand is still played with care.
#define UTILITY_PER_POINT 0.003F

Estimate estimate_at_end(const Play* play) {
  Estimate estimate = {.points = play->points[side_of(play->terms->bidder)]};
  estimate.chances[ending_of(play)] = 1;
  return estimate;
}

Estimate value_estimate(const Position* position) {
  const Play* play = &position->play;
  uint8_t features[VALUE_BYTES];
  value_features(position, features);
  Activations activations;
  forward(VALUE, features, &activations);
  evaluations_spent += VALUE_COST;
  float outputs[VALUE_OUTPUTS];
  for (int output = 0; output < VALUE_OUTPUTS; output++) {
    outputs[output] = output_of(VALUE, &activations, output);
  }
  const bool may_be_annulled = play->terms->annuls_unrevealed && !play->revealed;
  const int last_logit = may_be_annulled ? IS_ANNULLED : LOSES;
  softmax(outputs, last_logit + 1, 1);
  const bool bidders_lead = are_partners(play->turn, play->terms->bidder);
  Estimate estimate = estimate_at_end(play);
  if (!is_settled(play)) {
    estimate = (Estimate){.points = estimate.points};
    estimate.chances[MADE] = outputs[bidders_lead ? WINS : LOSES];
    estimate.chances[SET] = outputs[bidders_lead ? LOSES : WINS];
    estimate.chances[ANNULLED] = may_be_annulled ? outputs[IS_ANNULLED] : 0;
  }
  const float left = (float)(points_of(~play->gone) + play->terms->last_point);
  const float to_come = outputs[POINTS_TO_COME] * POINTS_SCALE;
  estimate.points += bidders_lead ? to_come : left - to_come;
  return estimate;
}

Estimate opening_estimate(const FullDeal* full) {
  const Position position = {.play = first_lead(&full->terms, &full->deal)};
  Deal dealt = full->deal;
  dealt.hands[full->terms.bidder] |= dealt.face_down;
  if (is_redealt(&full->terms, dealt.hands, position.play.trumps)) {
    return (Estimate){.chances = {[ANNULLED] = 1}};
  }
  return value_estimate(&position);
}

void blend(Estimate* mean, const Estimate* other, float share) {
  for (int ending = 0; ending < ENDINGS; ending++) {
    mean->chances[ending] += share * (other->chances[ending] - mean->chances[ending]);
  }
  mean->points += share * (other->points - mean->points);
}

float utility_of(const Estimate* estimate, const float utilities[ENDINGS], bool is_bidding) {
  float utility = UTILITY_PER_POINT * estimate->points;
  for (int ending = 0; ending < ENDINGS; ending++) {
    utility += estimate->chances[ending] * utilities[ending];
  }
  return is_bidding ? utility : -utility;
}
