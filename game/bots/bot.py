"""What every computer player can do."""

from typing import Protocol

from game.bots.thinking import Thinking
from game.engine.actions import Action
from game.engine.view import View


class Bot(Protocol):
    def decide(self, view: View, seed: int) -> Thinking[Action]:
        """One of `view.legal`. The same view and seed give the same action on every device."""
