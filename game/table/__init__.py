"""The referee, the links to its seats, and the kinds of game. Nothing here has a screen."""
