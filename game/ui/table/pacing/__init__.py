"""Pacing the table: each move as a beat, with its sound and its line of news."""
