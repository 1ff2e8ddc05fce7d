"""The ways to get better: the daily deal, puzzles, the ladder, progress, and asking."""
