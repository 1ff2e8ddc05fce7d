from game.engine.actions import recorded


def is_action(control_id):
    return recorded(control_id) is not None


class Published:
    """Reads the state that the game publishes, and plays by it. A subclass presses."""

    state: dict

    @property
    def screen(self):
        return self.state["screen"]

    @property
    def ids(self):
        return [control["id"] for control in self.state["controls"]]

    @property
    def actions(self):
        return [name for name in self.ids if is_action(name) or name == "no-pair"]

    @property
    def text(self):
        return " ".join(self.state["text"])

    def centre(self, name):
        assert name in self.ids, f"no {name!r} on {self.screen}, only {self.ids}"
        control = self.state["controls"][self.ids.index(name)]
        return control["x"] + control["w"] / 2, control["y"] + control["h"] / 2

    @property
    def plainest(self):
        """The plainest way on: a call or a pair if offered, else the first action."""
        eager = [name for name in ("reveal", "pair") if name in self.ids]
        return (eager or self.actions or ["continue"])[0]

    def move(self):
        self.press(self.plainest)

    def play_until(self, screen):
        for _ in range(2000):
            if self.screen == screen:
                return
            self.move()
        raise AssertionError(f"never reached {screen}")
