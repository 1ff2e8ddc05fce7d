"""A language that has to be fetched, as in our page. See also tests/browser/test_languages.py."""

import pygame
import pytest

from game import ASSETS, words
from game.host.native.window import Window
from game.ui.kit import text
from tests.ui.player import Player

FAILURE = "മലയാളം could not be downloaded"


class Download:
    def __init__(self, font):
        self._font, self.waiting = font, []

    def end(self, player, is_whole):
        if is_whole:
            self._font.touch()
        self.waiting.pop()()
        player.frame(0.2)


@pytest.fixture
def download(monkeypatch, tmp_path):
    """The game finds no Malayalam font until this has ended whole."""
    (assets := tmp_path / "assets").mkdir()
    (assets / "words").symlink_to(ASSETS / "words")
    (assets / "fonts").mkdir()
    started = Download(assets / "fonts/malayalam.ttf")
    with monkeypatch.context() as patch:
        patch.setattr(words, "ASSETS", assets)
        patch.setattr(Window, "fetch_language", lambda _, __, done: started.waiting.append(done))
        text.find_fonts()
        yield started
    text.find_fonts()


def languages(player):
    return player.state["language"], player.app.profile.reload().language


def test_a_choice_is_kept_only_when_its_files_have_come(download):
    player = Player("speed=instant")
    assert not download.waiting
    player.press("more", "language-third", "language-third")
    assert len(download.waiting) == 1 and languages(player) == ("en", "auto")
    download.end(player, is_whole=False)
    assert FAILURE in player.text and languages(player) == ("en", "auto")
    player.press("language-third")
    download.end(player, is_whole=True)
    assert languages(player) == ("ml", "ml")
    assert text.runs("മലയാളം", False) == (("malayalam", "മലയാളം"),)


@pytest.mark.parametrize("is_whole", [True, False])
def test_stepping_past_it_does_not_choose_it(download, is_whole):
    player = Player("speed=instant")
    player.press("more", "settings", "language-previous")
    assert "മലയാളം" in player.state["text"]
    player.press("language-previous")
    download.end(player, is_whole)
    assert languages(player) == ("hi", "hi") and "മലയാളം" not in player.text


def test_a_setting_that_cannot_be_met_is_tried_once_and_left_alone(download):
    player = Player("speed=instant&lang=ml")
    download.end(player, is_whole=False)
    assert FAILURE in player.text
    player.press("more", "settings")
    assert not download.waiting and languages(player) == ("en", "ml")


def test_without_its_font_only_the_languages_own_name_is_drawn(download):
    assert text.runs("In മലയാളം", False) == (("latin", "In "), ("malayalam-name", "മലയാളം"))
    player = Player()
    player.press("more", "players", "name-0")
    player.post(pygame.TEXTINPUT, text="മാധവന്\u200d")
    player.frame(0.2)
    assert "choose മലയാളം once" in player.text and not download.waiting
    player.press("back", "play")
    assert "You" in player.state["text"] and "മാധവ" not in player.text
