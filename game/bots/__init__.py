"""Computer players. Each gets one seat's view and nothing more."""
