"""The player's settings as the stage needs them, with "automatic" left to the host."""

from game.host.base import Host
from game.store.settings import AUTOMATIC, PACES, HasSettings, Motion
from game.ui.kit.paint import has_art
from game.ui.kit.theme import CLOTHS, FOUR_INKS, TWO_INKS, Theme
from game.words import Words, preferred


class PlayerPreferences:
    def __init__(self, profile: HasSettings, host: Host) -> None:
        self._profile, self._host = profile, host
        self._system_language = preferred(host.languages())

    @property
    def words(self) -> Words:
        language = self._profile.settings.language
        return Words(self._system_language if language == AUTOMATIC else language)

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
        if motion is Motion.REDUCED or (motion is Motion.AUTO and self._host.reduces_motion()):
            return 0.0
        return PACES[self._profile.settings.speed]

    @property
    def has_sound(self) -> bool:
        return self._profile.settings.sound

    @property
    def has_vibration(self) -> bool:
        return self._profile.settings.vibration
