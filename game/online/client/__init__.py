"""This device in a room: its copy, its connection, its play, and what its screens are told."""
