"""A toolkit of nodes, motion, text, input and panels. It knows nothing of the game."""
