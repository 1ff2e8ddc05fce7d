"""A walk through every screen, and every prompt of the table."""

from itertools import islice

import pygame

from game.bots.cast import Level
from game.coach.lessons import COURSE, SCRIPTS
from game.engine import Rules
from game.engine.seats import Seat
from game.store.backup import BackupProblem
from game.store.items import RuleSet
from game.store.links import rules_link
from game.store.players import PERSON, Player, with_cast
from game.store.store import Kept, text_of
from game.table.games.match import Match
from game.ui.screens.keep_safe import KeepSafe
from game.ui.screens.notices import Notice, storage_notice
from game.ui.screens.welcome import Welcome
from tests.hands import deal_of, finished, hand

ALONE = with_cast((Player(PERSON), *[Player(Level.EASY)] * 3))
FRIENDS = tuple(Player(PERSON, name) for name in ("Maximiliana-Rose", "রোকেয়া", "प्रियंका", "Zoë 李"))
_EVERYTHING = "bangladesh doubling=set direction=clockwise under_half=on all_tricks=on"
_WON = "16 pass pass pass trump:S "
_VOID = deal_of(
    "JS 9S KS QS 7H 8H QD KH",
    "AS 10S JH 9H JC 9C 7D 8D",
    "7C 8C 10H QH AC 10C JD 9D",
    "8S 7S AH 10D KC QC AD KD",
    "South",
)
_SURE = deal_of(
    "JS 9S AS 10S KS QS 8S 7S",
    "7H 8H JH 9H JC 9C 7D 8D",
    "7C 8C 10H QH AC 10C JD 9D",
    "KH QD AH 10D KC QC AD KD",
)
_CALLED = "pass pass pass 15 trump:S JC 7C QC reveal 9S"
_KERALA = "twenty-eight direction=clockwise"
_REVERSES = _KERALA + " reverse=suit seventh_card=on no_trump=on doubling=redouble"
_LAID = "14 pass pass pass trump:9S "
_PASSES = "pass pass pass pass "

TABLES = {
    "over-partner": hand("14 15 16 pass", _KERALA),
    "lay": hand("14 pass pass pass", _KERALA),
    "lay-reverse": hand("14 pass pass pass", _REVERSES),
    "name-reverse": hand("14 pass pass pass", _REVERSES + " trump_card=named"),
    "all-reverse": hand("16 pass pass pass", _EVERYTHING + " reverse=no-trump"),
    "second-auction": hand(_LAID, _KERALA),
    "outbid": hand(_LAID + "pass 24 pass pass", _KERALA),
    "lay-again": hand(_LAID + "pass pass 28", _REVERSES),
    "barred-lead": hand(_LAID + _PASSES, _KERALA),
    "reversed": hand(
        "14 pass pass 15 pass pass pass trump:9S-reverse pass pass " + _PASSES + "JC 7C QC reveal",
        _REVERSES,
        _VOID,
    ),
    "opening": hand(),
    "bids": hand(rules="royals", score="NS 5 EW -3"),
    "duel": hand("16 17", "contest target=12", score="NS 11 EW -8"),
    "long-duel": hand("16 " + "".join(f"{bid} {bid} " for bid in range(17, 28)) + "28", "contest"),
    "trump": hand("16 pass pass pass", _EVERYTHING),
    "redouble": hand(_WON + "double", _EVERYTHING),
    "double": hand("pass 16 pass pass trump:7th pass", _EVERYTHING),
    "set": hand("pass 16 pass pass trump:H double redouble pass", _EVERYTHING),
    "single": hand("16 pass pass pass trump:7th double redouble set", _EVERYTHING),
    "cannot-single": hand(_WON + "pass pass", _EVERYTHING, _SURE),
    "alone": hand(_WON + "pass pass single", _EVERYTHING),
    "follow": hand("18 pass pass pass trump:S 7C JC 10C QC 7D JD KD"),
    "call": hand("16 pass pass 17 pass trump:S JC 7C QC", deal=_VOID),
    "forced-call": hand("pass pass pass 15 trump:S JC 7C QC", "royals", _VOID),
    "pair": hand(_CALLED, "royals", _VOID),
}


def long_match(player, players):
    """A match in its tenth hand, with nine on its scoresheet."""
    match = Match(hand(rules="royals target=12"), players, "tour")
    for seed in range(9):
        match.hand = finished(seed, match.hand.rules)
        player.app.profile.count_hand(match.finished_hand())
        match.start_next(hand(rules="royals target=12"))
    return match


def pages(player, name):
    for number in range(player.app.stage.screen.pages.count):
        if number:
            player.press("page-next")
        yield f"{name}-{number + 1}"


def tour(player):
    """Yields a name at each stop."""
    yield from _menus(player)
    yield from _tables(player)
    yield from _endings(player)
    yield from _coach(player)


def _menus(player):
    app, stage = player.app, player.app.stage
    yield "menu"
    player.press("setup")
    yield "setup"
    player.press("back", "more")
    yield "more"
    player.press("back")
    app.profile.change(people=(True, True, False, True), names=tuple(p.name for p in FRIENDS))
    for rules in ("last-trick", "twenty-eight", _EVERYTHING):
        app.profile.change(rules=Rules.parse(rules))
        for name in ("how-to-play", "house-rules"):
            player.press("more", name)
            yield from pages(player, f"{name}-{rules.split()[0]}")
            player.press("back")
    player.press("more", "settings")
    for tab in ("game", "table", "looks"):
        player.press(f"tab-{tab}")
        yield from pages(player, f"settings-{tab}")
    player.press("back")
    for door, name in (("more", "players"), ("practice", "lessons")):
        player.press(door, name)
        yield from pages(player, name)
        player.press("back")
    player.press("back", "more", "players", "portrait-0")
    yield "portraits"
    player.press("person-4", "back", "more", "house-rules", "rule-sets", "set-name")
    player.type(FRIENDS[0].name)
    player.press("keep-set")
    yield "rule-sets"
    app.navigator.follow_link(rules_link.link_to("", app.profile.settings.rule_sets[0]))
    player.settle()
    yield from pages(player, "sent-rules")
    player.press("take-rules")
    notices = [storage_notice(stage, kind, "match") for kind in ("damaged", "newer", "unsaved")]
    notices += [Notice(stage, f"notice.link_{kind}") for kind in ("damaged", "long", "newer")]
    notices.append(Welcome(stage, app.profile, stage.close, stage.close))
    for number, notice in enumerate(notices):
        stage.open(notice)
        player.settle()
        yield f"notice-{number}"
        player.press("continue")


def _tables(player):
    for name, start in TABLES.items():
        player.sit(Match(start.replayed(start.actions), ALONE, "tour"))
        yield f"table-{name}"
        if step := {"bids": "more-bids", "call": "discard"}.get(name):
            player.press(step)
            yield f"table-{name}-{step}"
        if name in ("set", "long-duel"):
            player.press("auction")
            yield from pages(player, f"auction-{name}")
            player.press("continue")
        if "hint" in player.ids and name != "long-duel":
            player.press("hint")
            yield f"table-{name}-hint"
        if dimmed := [each for each in player.ids if each.startswith("why-")]:
            player.press(dimmed[0])
            yield f"table-{name}-why"
    player.press("last-trick")
    yield "last-trick"
    player.press("continue", "pause")
    yield "pause"
    player.press("restart")
    yield "restart"
    player.host.storage.write("match", player.host.storage.read("match") + " ")
    player.post(pygame.WINDOWFOCUSGAINED)
    player.press("continue")
    player.settle()
    yield "two-tabs"
    player.press("keep-this")
    player.sit(long_match(player, FRIENDS))
    player.press("pause")
    yield "pause-scoresheet"
    player.sit(Match(hand(_CALLED, "royals", _VOID), FRIENDS, "tour"))
    for number in range(2):
        yield f"friends-pass-{number}"
        player.press("continue")
        yield f"friends-table-{number}"
        player.move()


def _endings(player):
    annulled = hand("pass pass pass", "bangladesh")
    alone = hand(_WON + "pass pass single 7C JC QC", _EVERYTHING)
    for name, start in (("annulled", annulled), ("single", alone), ("hand", finished(3))):
        player.sit(Match(start, ALONE, "tour"))
        yield f"summary-{name}"
    player.press("share", "copy-link")
    yield "share"
    player.app.navigator.routes.hand(finished(3), Seat.SOUTH)
    player.settle()
    player.press("play-deal")
    player.move()
    player.press("pause", "leave")
    yield "menu-resume"
    player.press("resume-practice")
    player.play_until("opened-hand")
    yield "compared"
    player.app.navigator.routes.hand(finished(3), Seat.WEST)
    player.settle()
    yield "opened-hand"
    player.press("rules")
    yield from pages(player, "opened-rules")
    site, player.host.site = player.host.site, ""
    player.press("continue", "share")
    yield "share-without-a-site"
    player.host.site = site
    for name, players in (("alone", ALONE), ("friends", FRIENDS)):
        player.sit(
            Match(finished(5, Rules(target=2, doubling="set", double_from=20)), players, "tour")
        )
        player.play_until("match-over")
        yield f"match-over-{name}"
    player.press("continue")
    yield from _saves(player)


def _saves(player):
    store = player.app.profile.store
    store.keep("settings", "{damaged")
    store.keep("rules", text_of("rules", RuleSet(Rules.parse(_EVERYTHING))))
    player.press("more", "saves")
    yield from islice(pages(player, "saves"), 2)
    player.press("back", "more", "saves", "delete-0")
    yield "saves-delete"
    player.press("continue", "restore-0")
    yield "saves-restored"
    player.press("continue", "import")
    yield "import-drop"
    for problem in (*BackupProblem, "done", "unsaved", "overlap", "link"):
        player.app.stage.close()
        player.app.stage.open(Notice(player.app.stage, f"import.{problem}", n=20))
        player.settle()
        yield f"import-{problem}"
    player.press("continue")
    for number in range(4):
        store.keep("settings", f"{{damaged {number}")
    store.take_in([Kept("settings", "{undated")])
    player.press("back", "more", "saves", "all-kept")
    yield "kept"
    player.press("clear-old")
    yield "kept-clear"
    player.press("continue", "back", "back")
    for name, is_framed in (("browser", False), ("frame", True)):
        open_site = print if is_framed else None
        player.app.stage.open(KeepSafe(player.app.stage, is_framed, print, open_site))
        player.settle()
        yield from pages(player, f"keep-safe-{name}")
        player.press("continue")


def _coach(player):
    player.press("practice", "lessons", "lesson-order")
    for name, answers in (("order", ("AH", "9H")), ("points", ("5", "6"))):
        for answer in answers:
            player.press(player.find(f"answer-{answer}"))
            yield f"lesson-{name}-{answer}"
        player.press("continue")
    for step in SCRIPTS.values():
        for number in range(30):
            yield f"lesson-{step.name}-{number}"
            finishing = player.screen == "hand-summary"
            player.move()
            if finishing:
                break
    player.app.navigator.routes.games.lesson(len(COURSE))
    player.settle()
    yield "lessons-done"
