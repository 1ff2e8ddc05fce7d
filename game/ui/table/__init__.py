"""The table and what lies over it. It holds a link to the referee, and nothing else of a game."""
