"""The page's words, icon, licences and site address, with no browser."""

import json
import math
import re
import shutil

import pygame
import pytest

from game import ASSETS
from game.cli import main
from game.web import pins
from game.web.licences import add_bundled_licences, add_game_licences
from game.web.packing import PAGE
from game.web.release import write_release
from game.words import LANGUAGES

WORDS = json.loads((PAGE / "words.json").read_text("utf-8"))
MASKABLE_RADIUS = 0.4  # of the icon's width


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_has_all_its_words_and_no_danda_against_a_latin_digit(language):
    assert list(WORDS[language]) == list(WORDS["en"])
    for key, text in WORDS[language].items():
        assert set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", WORDS["en"][key]))
        assert not re.search("[0-9}] ?।|।[0-9{]", text), key
        assert language == "en" or text != WORDS["en"][key]


@pytest.mark.parametrize("size", [192, 512])
def test_the_icon_has_its_number_and_keeps_to_the_maskable_zone(size):
    icon = pygame.image.load(ASSETS / f"art/icon-{size}.png")
    ground, middle = icon.get_at((0, 0)), (size - 1) / 2
    drawn = [
        (math.hypot(x - middle, y - middle) / size, colour)
        for x in range(size)
        for y in range(size)
        if (colour := icon.get_at((x, y))) != ground
    ]
    assert max(distance for distance, _ in drawn) < MASKABLE_RADIUS
    is_ink = [colour.g < 128 for distance, colour in drawn if distance < 0.2]
    assert 0.2 < sum(is_ink) / len(is_ink) < 0.6


@pytest.mark.parametrize(
    ("runtime", "present", "absent"),
    [
        ("published", {"mpg123", "modplug", "timidity", "nanosvg", "qoi"}, "stb"),
        (f"pygame-{pins.PYGAME}", {"stb", "miniz"}, "mpg123"),
    ],
)
def test_the_licences_are_those_of_the_bundled_wheel(tmp_path, runtime, present, absent):
    for library in ("libsodium", "mqtt", "uqr"):
        (tmp_path / f"{library}.txt").touch()
    add_game_licences(tmp_path / "licences")
    folder = tmp_path / f"pyodide-{pins.PYODIDE}-{runtime}"
    add_bundled_licences(tmp_path / "licences", folder, tmp_path)
    names = {path.stem for path in (tmp_path / "licences").iterdir()} - {"README"}
    index = (tmp_path / "licences/README.txt").read_text()
    assert present | {"pygame-ce", "twentynine"} <= names and absent not in names
    assert set(re.findall(r"([\w-]+)\.txt", index)) == {n for n in names if "sdl2" not in n}


def written_page(folder, address, relays=()):
    shutil.copy(PAGE / "index.tmpl", folder / "index.html")
    (folder / "favicon.png").touch()
    write_release(folder, {}, address, relays)
    return (folder / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("address", "folder"),
    [
        ("", ""),
        ("https://example.org", "https://example.org/"),
        ("https://example.org/29", "https://example.org/29/"),
        ("https://example.org/29/", "https://example.org/29/"),
        ("https://example.org/29/index.html", "https://example.org/29/"),
    ],
)
def test_a_links_preview_has_a_picture_and_no_address_of_its_own(tmp_path, address, folder):
    tags = dict(re.findall('property="og:(.*?)" content="(.*?)"', written_page(tmp_path, address)))
    assert tags["title"] and tags["description"] and "url" not in tags
    assert tags["image"].startswith(folder)
    picture = pygame.image.load(tmp_path / tags["image"].removeprefix(folder))
    assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))


@pytest.mark.parametrize(
    ("address", "written"),
    [
        ("", ""),
        ('https://example.org/@PARTS@/a&b"', "https://example.org/&#64;PARTS&#64;/a&amp;b&quot;"),
    ],
)
def test_the_site_address_and_the_relays_are_written_into_the_page(tmp_path, address, written):
    page = written_page(tmp_path, address, [address] if address else [])
    assert f'<meta name="twentynine-site" content="{written}">' in page
    assert f'<meta name="twentynine-relays" content="{written}">' in page


@pytest.mark.parametrize(
    "arguments",
    [
        ["example.org"],
        ["javascript:alert(1)"],
        ["https://"],
        ["https://example.org:port/"],
        ["https://[example.org/"],
        ["https://me:secret@example.org/"],
        ["https://example.org/a b"],
        ["https://example.org/\n"],
        ["https://example.org/?seed=1"],
        ["https://example.org/#"],
        ["https://example.org/", "--runtime", "pygbag"],
    ],
)
def test_a_bad_site_address_is_refused_before_anything_is_built(tmp_path, capsys, arguments):
    out = tmp_path / "site"
    assert main(["web", "--build-only", "--out", str(out), "--site", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "--site" in line and not out.exists()
