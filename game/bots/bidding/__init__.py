"""The decisions before the play: bids, the trump and doubles."""
