"""What a window on a desktop needs. None of it ships to the browser."""
