"""Describes the screen to the host: `window.twentynine`, and the page's real controls."""

from collections.abc import Callable
from typing import Any

from game.engine.position import by_side
from game.host.base import Host
from game.ui.kit.scene import Control
from game.ui.kit.stage import Stage


class Publisher:
    def __init__(self, stage: Stage, host: Host, invite: Callable[[], object]) -> None:
        self._stage, self._host, self._invite = stage, host, invite
        self._shown: object = None
        self._published: dict[str, Any] = {}

    def publish(self) -> None:
        """Describe the screen. Until every control can be pressed, none is listed."""
        stage, focused = self._stage, self._stage.controls.focused
        shown = stage.scene, stage.controls.is_settled, focused and focused.id
        if shown == self._shown:
            return
        self._shown = shown
        fragment = next((screen.fragment for screen in stage.screens if screen.fragment), "")
        self._host.locate(len(stage.screens) - 1, fragment)
        if stage.controls.is_settled or not self._published:
            state = self._state(focused)
        else:  # but a field that is being typed in must not lose its keyboard
            typing = focused.id if focused and focused.edit else None
            fields = [each for each in self._published["controls"] if each["id"] == typing]
            state = {**self._published, "controls": fields, "focus": typing if fields else None}
        if state != self._published:
            self._published = state
            self._host.publish(state)

    def _state(self, focused: Control | None) -> dict[str, Any]:
        stage, scene = self._stage, self._stage.scene
        facts: dict[str, object] = {"score": by_side((0, 0)), "seat": None}
        for screen in stage.screens:  # a score lasts up the stack, but cards show only on top
            facts |= {"hand": [], **screen.facts()}
        return {
            "screen": stage.screen.name,
            "controls": [described(control, scene.zoom) for control in scene.controls],
            "hand": facts["hand"],
            "score": facts["score"],
            "text": [label.text for label in scene.labels if label.text],
            "focus": focused and focused.id,
            "language": scene.words.language,
            "seat": facts["seat"],
            "invite": self._invite(),
        }


def described(control: Control, zoom: float) -> dict[str, Any]:
    return {
        "id": control.id,
        "label": control.label,
        **{name: round(length * zoom, 2) for name, length in control.area._asdict().items()},
        **({} if control.on is None else {"on": control.on}),
        **({"field": True, "value": control.value} if control.edit else {}),
    }
