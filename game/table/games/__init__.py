"""The kinds of game that a referee can run."""
