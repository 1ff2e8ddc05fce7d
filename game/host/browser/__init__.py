"""A browser tab: our own page, or any other that runs pygame."""
