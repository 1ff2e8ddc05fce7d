"""Everything that the game says, in each language: assets/words."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Final, NamedTuple

from game import ASSETS

LANGUAGES: Final = {"en": "English", "bn": "বাংলা", "hi": "हिन्दी", "ml": "മലയാളം"}
# In our page these languages, and their fonts, are fetched only when they are chosen.
FETCHED_FONTS: Final = {"ml": "malayalam"}
_DIGITS: Final = {"bn": str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")}
_DANDA_AFTER_DIGIT: Final = re.compile("(?<=[0-9])।")  # where it would read as a 1


class Phrase(NamedTuple):
    """Something to say, not yet in any language."""

    key: str
    values: "dict[str, int | str | Phrase]"


def phrase(key: str, **values: "int | str | Phrase") -> Phrase:
    return Phrase(key, values)


def preferred(tags: Iterable[str], among: Iterable[str] = LANGUAGES) -> str:
    """The first language that we have, from tags such as `bn-BD` or `hi_IN.UTF-8`."""
    ours = set(among)
    codes = (tag.lower().replace("_", "-").split(".")[0].split("-")[0] for tag in tags)
    return next((code for code in codes if code in ours), "en")


def has_language(language: str) -> bool:
    """Whether its files are here. They come together, so its font answers for them all."""
    font = FETCHED_FONTS.get(language)
    return font is None or (ASSETS / f"fonts/{font}.ttf").exists()


@cache
def catalogue(language: str) -> dict[str, str]:
    """A language's words by key, from its file in each topic's folder."""
    files = sorted((ASSETS / "words").glob(f"*/{language}.json"))
    return {key: said for file in files for key, said in json.loads(file.read_bytes()).items()}


class Words:
    def __init__(self, language: str = "en") -> None:
        self.language = language
        self._texts = catalogue(language)

    def __call__(self, key: str, /, **values: int | str | Phrase) -> str:
        singular = f"{key}.one"
        texts = self._texts if key in self._texts else catalogue("en")  # better than a crash
        text = texts[singular if values.get("n") == 1 and singular in texts else key]
        said = text.format_map({name: self.say(value) for name, value in values.items()})
        return _DANDA_AFTER_DIGIT.sub(".", said)

    def say(self, value: int | str | Phrase) -> str:
        if isinstance(value, Phrase):
            return self(value.key, **value.values)
        if isinstance(value, str):
            return value
        return self.digits(str(value).replace("-", "−"))

    def signed(self, number: int) -> str:
        return f"+{self.say(number)}" if number > 0 else self.say(number)

    def percent(self, share: float) -> str:
        return self.say(round(share * 100)) + "%"

    def digits(self, text: str) -> str:
        return text.translate(_DIGITS.get(self.language, {}))
