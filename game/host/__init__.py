"""A window or a browser tab: size, input, frame pacing, storage, clipboard and sound."""
