"""The ways among the practice screens. Our page fetches them after the game has started."""
