"""Where game.store.hand_link finds this limit."""

from game.engine.record import MAX_BYTES

__all__ = ["MAX_BYTES"]
