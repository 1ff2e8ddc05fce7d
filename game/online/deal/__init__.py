"""The private deal: one pack, shuffled by every device, and the hand that is played with it."""
