"""Hints, review, lessons and the daily deal, on the strength of the expert bot."""
