"""What seats, sides, cards, actions and rules are called on screen and to a screen reader."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from game.bots.cast import CAST
from game.engine.actions import Action, Bid, LayTrump, NameTrump, Play
from game.engine.cards import NO_TRUMP, Card, Suit, Trump
from game.engine.hand import Hand
from game.engine.record import read_record
from game.engine.rules import Rules
from game.engine.scoring import Contract
from game.engine.seats import SEATS, Seat, Side
from game.engine.view import TrumpView, View
from game.letters import letters_in
from game.online.seat_save import Listing
from game.store.players import PERSON, Players, people_among, with_portraits
from game.store.saves import GameKind, SavedGame
from game.store.settings import PORTRAITS, NamedRules
from game.table.link import Update
from game.ui.kit import text
from game.words import Words

# The presets that people play at real tables, the most played first.
TABLE_PRESETS: Final = ("bangladesh", "twenty-eight", "royals", "last-trick")
_SHORT_NAME: Final = 8  # letters
_GO_WITHOUT_SAYING: Final = ("off", "any", "named", "flat")


def our_seats(update: Update) -> list[Seat]:
    """The seats of the people at this device."""
    is_online = update.game.kind is GameKind.ONLINE
    return [update.view.seat] if is_online else people_among(update.game.players)


class Names:
    def __init__(
        self, words: Words, players: Players, ours: list[Seat], says_you: bool = True
    ) -> None:
        self._says_you = says_you
        self._words, self.players, self._people = words, with_portraits(players), ours

    @staticmethod
    def at(words: Words, update: Update) -> "Names":
        """A watcher is on neither side, which reads the same as being on both."""
        ours = list(SEATS) if update.game.is_watching else our_seats(update)
        return Names(words, update.game.players, ours)

    @property
    def our_side(self) -> Side:
        return self._people[0].side

    @property
    def is_us_and_them(self) -> bool:
        """Whether everyone at this device is on one side."""
        return all(seat.side is self.our_side for seat in self._people)

    def seat(self, seat: Seat) -> str:
        if self._says_you and self._people == [seat] and not _given_name(self.players, seat):
            return self._words("you")
        return player_name(self._words, self.players, seat)

    def sides(self) -> list[tuple[Side, str]]:
        """Each side with its name, ours first."""
        return [(side, self.side(side)) for side in (self.our_side, self.our_side.other)]

    def whose(self, side: Side) -> str:
        """Part of a key: `ours`, `theirs`, or `named` where people here are on both sides."""
        if not self.is_us_and_them:
            return "named"
        return "ours" if side is self.our_side else "theirs"

    def side(self, side: Side) -> str:
        if self.is_us_and_them:
            return self._words("us" if side is self.our_side else "them")
        if not self.players:
            return self._words(f"side.{side.name}")
        one, other = (short_name(player_name(self._words, self.players, s)) for s in side.seats)
        return self._words("side.named", one=one, other=other)


def short_name(name: str) -> str:
    """A name that is short enough to stand beside another."""
    letters = letters_in(name)
    if len(letters) <= _SHORT_NAME:
        return name
    first, _, _ = "".join(letters[: _SHORT_NAME + 1]).rpartition(" ")
    return first or "".join(letters[: _SHORT_NAME - 1]) + "…"


def seat_name(words: Words, seat: Seat) -> str:
    return words(f"seat.{seat.title}")


def _given_name(players: Players, seat: Seat) -> str:
    name = players[seat].name if players else ""
    return name if text.drawable(name).strip(text.MISSING + " ") else ""


def player_name(words: Words, players: Players, seat: Seat) -> str:
    if players and players[seat].level is not PERSON and players[seat].face in CAST:
        return words(f"cast.{players[seat].face}")
    nickname = nickname_of(words, with_portraits(players)[seat].face) if players else ""
    return _given_name(players, seat) or nickname or seat_name(words, seat)


def nickname_of(words: Words, face: str) -> str:
    """What a person with that portrait is called until they give a name."""
    return words(f"nickname.{face}") if face in PORTRAITS else ""


def table_name(words: Words, table: Listing) -> str:
    if table.is_open:
        return words("table.open")
    if table.is_named:
        return table.name
    return (
        words("table.of", name=table.name) if table.name else words("table.code", code=table.code)
    )


def suit_name(words: Words, suit: Suit) -> str:
    return words(f"suit.{suit.letter}")


def trump_name(words: Words, trump: Trump, reverse: bool = False) -> str:
    name = (
        words("action.trump:none")
        if trump is NO_TRUMP
        else f"{trump.sign} {suit_name(words, trump)}"
    )
    return words("trump.reversed", trump=name) if reverse else name


def trump_in_view(words: Words, trump: TrumpView) -> str:
    """The trump's name, with any card that marks it, for a seat that knows it."""
    assert trump.suit is not None
    card = "" if trump.card is None else f" ({trump.card.pretty})"
    return trump_name(words, trump.suit, trump.reverse) + card


def stake_name(words: Words, rules: Rules, contract: Contract) -> str:
    """One number, or the gain and the loss where they differ."""
    gain, loss = contract.stake, contract.loss(rules)
    return words.say(gain) if gain == loss else f"{words.signed(gain)}/{words.signed(-loss)}"


def contract_name(words: Words, names: Names, view: View) -> str:
    """Whose bid it is and for what, with any change by a pair, and any stake but the usual."""
    if view.single is not None:
        return words("race.single", name=names.seat(view.single))
    if view.bidder is None:
        return words("result.annulled" if view.outcome else "race.auction")
    if not (contract := view.contract):
        name = short_name(names.seat(view.bidder))
        return words("auction.highest", name=name, bid=view.auction.bid)
    bid = words.say(contract.bid)
    if contract.points != contract.bid:
        bid = words("race.moved", bid=contract.bid, n=contract.points)
    whose = names.whose(contract.side)
    title = words(f"race.{whose}", n=bid, name=short_name(names.seat(contract.bidder)))
    if contract.loss(view.rules) != contract.stake:
        return f"{title} · {stake_name(words, view.rules, contract)}"
    return f"{title} · ×{words.say(contract.stake)}" if contract.stake > 1 else title


def spoken_card(words: Words, card: Card) -> str:
    rank = words.say(int(card.rank)) if card.rank.isdigit() else words(f"rank.{card.rank}")
    return words("card", rank=rank, suit=suit_name(words, card.suit))


def action_name(words: Words, action: Action, spoken: bool = False) -> str:
    match action:
        case Play(card):
            return spoken_card(words, card) if spoken else card.pretty
        case Bid(points):
            return words("action.bid", bid=points) if spoken else words.say(points)
        case NameTrump(Suit() as suit, reverse):
            name = suit_name(words, suit) if spoken else trump_name(words, suit)
            return words("trump.reversed", trump=name) if reverse else name
        case LayTrump(card, reverse):
            name = words("trump.lay", card=spoken_card(words, card) if spoken else card.pretty)
            return words("trump.reversed", trump=name) if reverse else name
    return words(f"action.{action}")


def name_among(sets: tuple[NamedRules, ...], rules: Rules) -> str:
    """The player's own name for them, whatever the target, if they have one."""
    return next((name for name, own in sets if replace(own, target=rules.target) == rules), "")


def rules_name(words: Words, rules: Rules, sets: tuple[NamedRules, ...] = ()) -> str:
    if name := name_among(sets, rules):
        return name
    return words("preset.own" if rules.is_custom else f"preset.{rules.preset}")


def their_rules_name(words: Words, rules: Rules, name: str = "") -> str:
    """The name of someone else's rules, which must not be called the player's own."""
    preset = words(f"preset.{rules.preset}")
    return name or (words("preset.changed", preset=preset) if rules.is_custom else preset)


def rules_line(words: Words, rules: Rules) -> str:
    """The nearest preset, and the options that differ from it."""
    changes = [words(f"option.{option}") for option in rules.changes_from(rules.preset)]
    return " · ".join([words(f"preset.{rules.preset}"), *changes])


def game_line(words: Words, saved: SavedGame) -> str:
    """A line that tells one saved game from another."""
    hand, names = (
        read_record(saved.record),
        Names(words, saved.players, people_among(saved.players)),
    )
    score = ", ".join(f"{name} {words.signed(hand.score[side])}" for side, name in names.sides())
    return words(
        f"game.{saved.kind}",
        rules=their_rules_name(words, hand.rules),
        date=words.digits(saved.date),
        score=score,
        hand=saved.number + 1,
        tricks=len(hand.play.tricks) if hand.play else 0,
    )


def hand_line(words: Words, hand: Hand, players: Players, seat: Seat) -> str:
    """A line that tells one finished hand from another, for whoever had that seat."""
    parts, outcome = [], hand.outcome
    if hand.bidder is not None:
        parts.append(f"{player_name(words, players, hand.bidder)} {words.say(hand.auction.bid)}")
    if outcome:
        parts.append(words(f"{'result' if hand.single is None else 'single'}.{outcome.result}"))
    if outcome and outcome.game_points:
        names = Names(words, players, [seat, *people_among(players)] if players else [seat])
        parts.append(f"{names.side(outcome.side)} {words.signed(outcome.game_points)}")
    return " · ".join(parts)


def rule_line(words: Words, rules: Rules, option: str) -> str:
    """What an option's value means, in a line."""
    value = getattr(rules, option)
    if type(value) is int and value:
        return words(f"rule.{option}.number", n=value)
    return words(f"rule.{option}.{rules.word(option)}")


def lines_in_force(words: Words, rules: Rules, options: Iterable[str]) -> list[str]:
    """A line for each of these options that adds something to the core of the game."""
    return [
        rule_line(words, rules, option)
        for option in options
        if rules.word(option) not in _GO_WITHOUT_SAYING and not rules.is_idle(option)
    ]
