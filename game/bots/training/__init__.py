"""Self-play that writes the networks. It needs numpy, and never ships to the browser."""
