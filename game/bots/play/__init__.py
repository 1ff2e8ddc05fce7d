"""The card play: what to ask the kernel, and which moves to avoid or merge."""
