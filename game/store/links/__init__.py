"""Links that carry a hand, a set of rules or a player's progress."""
