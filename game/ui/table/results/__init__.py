"""The screens that end a hand and a match."""
