"""The player's settings as the stage needs them, with "automatic" left to the host."""

from game.host.base import Host
from game.store.settings import PACES, HasSettings, MotionSetting
from game.ui.kit.paint import has_art
from game.ui.kit.theme import CLOTHS, FOUR_INKS, TWO_INKS, Theme


class PlayerPreferences:
    def __init__(self, profile: HasSettings, host: Host) -> None:
        self._profile, self._host = profile, host

    @property
    def language(self) -> str:
        return self._profile.settings.language

    def keep_language(self, choice: str) -> None:
        self._profile.change(language=choice)

    @property
    def theme(self) -> Theme:
        settings = self._profile.settings
        inks, back = (
            FOUR_INKS if settings.four_colour else TWO_INKS,
            f"later/back-{settings.card_back}",
        )
        return Theme(inks, CLOTHS[settings.cloth], back if has_art(back) else Theme().back)

    @property
    def glide_pace(self) -> float:
        motion = self._profile.settings.motion
        is_auto = motion is MotionSetting.AUTO
        if motion is MotionSetting.REDUCED or (is_auto and self._host.reduces_motion()):
            return 0.0
        return PACES[self._profile.settings.speed]

    @property
    def has_sound(self) -> bool:
        return self._profile.settings.sound

    @property
    def has_vibration(self) -> bool:
        return self._profile.settings.vibration
