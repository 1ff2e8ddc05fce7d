"""The language in use. One that has to be fetched takes over only when its files are here."""

from collections.abc import Callable
from functools import partial
from typing import Final, Protocol

from game.host.base import Host
from game.ui.kit import text
from game.words import LANGUAGES, Words, has_language, preferred

WAITING_SECONDS: Final = 60.0  # longer than a host waits, so it shows until there is an answer
FAILURE_SECONDS: Final = 6.0


class LanguageSetting(Protocol):
    @property
    def language(self) -> str:
        """A language's code, or anything else for the system's."""

    def keep_language(self, choice: str) -> None: ...


class Languages:
    def __init__(
        self, host: Host, setting: LanguageSetting, toast: Callable[[str, float], object]
    ) -> None:
        self._host, self._setting, self._toast = host, setting, toast
        self._system = preferred(host.languages())
        self._spoken = preferred(host.languages(), filter(has_language, LANGUAGES))
        self._awaited = ""  # a choice, to be kept when its language comes
        self._asked_for: set[str] = set()
        self._coming: set[str] = set()
        self._fonts_asked_for: set[str] = set()

    @property
    def words(self) -> Words:
        if has_language(wanted := self._meaning(self._setting.language)):
            self._spoken = wanted
        return Words(self._spoken)

    @property
    def choice(self) -> str:
        return self._awaited or self._setting.language

    def choose(self, choice: str) -> None:
        if not has_language(language := self._meaning(choice)):
            self._awaited = choice
            self._fetch(language)
            return
        if self._awaited:
            self._toast("", 0)
        self._awaited = ""
        self._setting.keep_language(choice)

    def follow_setting(self) -> None:
        """Fetch, once, a language that the address, another tab or an import has set."""
        language = self._meaning(self._setting.language)
        if language not in self._asked_for and not has_language(language):
            self._fetch(language)

    def fetch_font_for(self, typed: str, done: Callable[[], object]) -> None:
        """Fetch, once and quietly, a font that someone else's name or message needs."""

        def fetched() -> None:
            text.find_fonts()
            done()

        if (language := text.language_needed(typed)) and language not in self._fonts_asked_for:
            self._fonts_asked_for.add(language)
            self._host.fetch_language(language, fetched)

    def _meaning(self, choice: str) -> str:
        return choice if choice in LANGUAGES else self._system

    def _fetch(self, language: str) -> None:
        self._toast(self.words("language.fetching", name=LANGUAGES[language]), WAITING_SECONDS)
        self._asked_for.add(language)
        if language not in self._coming:
            self._coming.add(language)
            self._host.fetch_language(language, partial(self._fetched, language))

    def _fetched(self, language: str) -> None:
        self._coming.remove(language)
        is_wanted = self._meaning(self.choice) == language
        awaited, self._awaited = self._awaited, ""
        if has_language(language):
            text.find_fonts()
            self._toast("", 0)
            if awaited:
                self._setting.keep_language(awaited)
        elif is_wanted:
            said = self.words("language.unfetched", name=LANGUAGES[language])
            self._toast(said, FAILURE_SECONDS)
