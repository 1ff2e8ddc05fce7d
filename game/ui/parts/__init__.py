"""What several screens share: cards, scores, and the names of things."""
