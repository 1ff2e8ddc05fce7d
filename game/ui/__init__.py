"""The loop, the screens and everything drawn. It is handed views, and knows no rules."""
