"""Who sits where, whose turn it is, pacing, undo, and what is stored."""
