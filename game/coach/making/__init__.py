"""Finds the puzzles and the daily deals by self-play. It is no part of the site."""
