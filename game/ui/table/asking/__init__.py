"""Asking a person for a move: the question, and the panels and cards that answer it."""
