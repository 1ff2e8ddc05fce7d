"""Self-play that writes assets/tables. It needs numpy, and never ships to the browser."""
