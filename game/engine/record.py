"""The hand record: one hand as text. docs/records.md gives the format."""

import re

from game.engine.actions import PAIR, REVEAL, SECRET_TRUMP, SEVENTH_CARD, LayTrump, Play, recorded
from game.engine.cards import FIRST_DEAL
from game.engine.errors import IllegalActionError, RulesError
from game.engine.fields import SEAT_NAMES, fields_in, rules_in, score_in
from game.engine.hand import Hand
from game.engine.holdings import ONLY_SUGGEST, Holding, holding_in
from game.engine.notation import actions_in
from game.engine.plain_text import Line, decoded, plain_lines
from game.engine.rules import Rules
from game.engine.scoring import Score, match_winner
from game.engine.seats import SEATS, Seat, seat_named

VERSION = 1
# A comment to any other reader. What follows it was nobody's choice, and so is not graded.
PLAYED_OUT = "# The result was settled, and the game played the rest."
STOOD_IN = "# A bot stood in for an absent player at actions"


def read_record(data: str | bytes, *, position_only: bool = False) -> Hand:
    """Replay a record to its last action. Anything wrong raises RecordError.

    A caller that will not look back at the bidding may ask for `position_only`. The first four
    cards of a seat then need to be known only where the position depends on them.
    """
    text = decoded(data)
    fields = fields_in(plain_lines(text))
    rules, dealer, score = terms_in(fields, needed=("Dealer", *SEAT_NAMES))
    owners: dict[str, str] = {}
    holdings = [holding_in(name, fields[name][0], owners) for name in SEAT_NAMES]
    hand = Hand(rules, dealer, [holding.cards for holding in holdings], score)
    opener = holdings[hand.opener]
    if rules.redeal_pointless and sum(not card.points for card in opener.cards) >= FIRST_DEAL:
        opener.need_first_four()
    _replay(hand, fields.get("Actions", []), holdings)
    if PLAYED_OUT in text and hand.play:
        chosen = fields_in(plain_lines(text.partition(PLAYED_OUT)[0])).get("Actions", [])
        hand.played_out = sum(len(actions_in(line.text)) for line in chosen)
    if listed := re.search(rf"{STOOD_IN}((?: \d\d?\d?\b)+)", text):
        hand.stood_in = [n for n in map(int, listed[1].split()) if 0 < n <= len(hand.turns)]
    if not (position_only and hand.fully_dealt):
        for holding in holdings:
            holding.need_first_four()
    return hand


def terms_in(fields: dict[str, list[Line]], needed: tuple[str, ...]) -> tuple[Rules, Seat, Score]:
    """The rules, the dealer and the score, from a record that has the `needed` headings."""
    if "Version" in fields and (line := fields["Version"][0]).text != str(VERSION):
        raise line.error(f"this release reads version {VERSION}, not {line.text[:20]!r}")
    rules = _rules(fields["Rules"][0]) if "Rules" in fields else Rules()
    score = _score(fields["Score"][0], rules) if "Score" in fields else (0, 0)
    for heading in needed:
        if heading not in fields:
            why = f"; it needs all eight cards of all four seats, and {ONLY_SUGGEST}"
            raise max(lines[-1] for lines in fields.values()).error(
                f"the record ends with no '{heading}:' line{why * (heading in SEAT_NAMES)}"
            )
    line = fields["Dealer"][0]
    dealer = seat_named(line.text)
    if dealer is None:
        raise line.error(f"the dealer must be South, West, North or East, not {line.text[:20]!r}")
    return rules, dealer, score


def write_record(hand: Hand) -> str:
    lines = [
        f"Rules: {hand.rules}",
        "Score: NS {} EW {}".format(*hand.score_before),
        f"Dealer: {hand.dealer.title}",
    ]
    for name, cards in zip(SEAT_NAMES, hand.deal, strict=True):
        names = [card.name for card in cards]
        lines.append(
            f"{name + ':':6} {' '.join(names[:FIRST_DEAL])} | {' '.join(names[FIRST_DEAL:])}"
        )
    lines.append("Actions:")
    played, per_trick = 0, len(hand.play.players if hand.play else SEATS)
    for number, (_, action) in enumerate(hand.turns):
        is_card = isinstance(action, Play)
        if number == hand.played_out:
            lines += [f"  {PLAYED_OUT}", " "]
        elif action is PAIR or (is_card and played % per_trick == 0):
            lines.append(" ")
        lines[-1] += f" {action}"
        played += is_card
    if hand.stood_in:
        lines.append(f"  {STOOD_IN} {' '.join(map(str, hand.stood_in))}")
    return "\n".join(lines) + "\n"


def _rules(line: Line) -> Rules:
    try:
        return rules_in(line.text)
    except RulesError as error:
        raise line.error(str(error)) from None


def _score(line: Line, rules: Rules) -> Score:
    score = score_in(line.text)
    if score is None:
        raise line.error(f"the score must look like 'NS 2 EW -1', not {line.text[:30]!r}")
    if match_winner(rules, score) is not None:
        raise line.error(f"at this score the match to {rules.target} is already over")
    return score


def _replay(hand: Hand, lines: list[Line], holdings: list[Holding]) -> None:
    for line in lines:
        for word in actions_in(line.text):
            action = recorded(word)
            if action is REVEAL and card_just_turned(hand):
                continue
            where = f"action {len(hand.turns) + 1}"
            if word == str(SECRET_TRUMP):
                raise line.error(f"{where}: the trump is written as ?, and {ONLY_SUGGEST}")
            if action is None:
                raise line.error(f"{where}: {word[:20]!r} is not a bid, a card or another action")
            if isinstance(action, LayTrump) and hand.bidder is not None and not hand.fully_dealt:
                holdings[hand.bidder].need_first_four()
            try:
                hand.replay(action)
            except IllegalActionError as error:
                raise line.error(f"{where}: {error}") from None
            if action is SEVENTH_CARD:
                holdings[hand.turns[-1].seat].need_seventh()


def card_just_turned(hand: Hand) -> bool:
    """The bidder's last card turns over by itself, but some people write `reveal` there."""
    was_called = any(action is REVEAL for _, action in hand.turns)
    return hand.is_revealed and not was_called and hand.to_act == hand.bidder
