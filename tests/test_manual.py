"""The manual's links lead somewhere, and its examples run."""

import re
from pathlib import Path

import pytest

from game import __version__
from game.engine.seats import Seat
from game.pasted.one_seat import read_one_seat_record
from game.store.migrations import version_of

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def examples(page, language):
    return [text for kind, text in BLOCK.findall(page.read_text("utf-8")) if kind == language]


def anchors(page):
    """The headings' names, as GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@each_page
def test_every_link_leads_to_a_file_and_its_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@each_page
def test_every_source_file_that_is_named_exists(page):
    sources = [path for top in ("game", "tests", "assets") for path in (ROOT / top).rglob("*.*")]
    for name in re.findall(r"`([\w/]+\.(?:py|c|h|js))`", prose(page)):
        assert (ROOT / name).exists() or any(path.match(name) for path in sources), name


@pytest.mark.parametrize("name", ["python.md", "code/engine.md"])
def test_the_python_example_runs(name):
    (example,) = examples(ROOT / "docs" / name, "python")
    exec(example, {})


def test_the_example_records_are_read():
    whole, one_seat = examples(ROOT / "docs/records.md", "")
    assert whole == (ROOT / "tests/samples/record-1.txt").read_text()
    assert read_one_seat_record(one_seat).to_act is Seat.SOUTH


def test_each_stored_item_has_its_version_and_samples():
    rows = re.findall(r"^\| (`.*`) \| (\d+) \|", prose(ROOT / "docs/formats.md"), re.MULTILINE)
    assert rows
    for names, version in rows:
        for name in re.findall(r"\w+", names):
            assert int(version) == version_of(name), name
            assert (ROOT / f"tests/samples/{name}-{version}.json").exists(), name


def test_the_changelog_begins_with_this_release():
    latest = re.findall(r"^## (.*)", prose(ROOT / "CHANGELOG.md"), re.MULTILINE)[0]
    assert __version__.startswith(f"{latest}.")
