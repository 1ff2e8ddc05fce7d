"""The source of the bots' kernel, in C. `python -m game.bots.kernel` compiles it."""
