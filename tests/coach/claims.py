"""What each reason claims, as a test of the true position. Each must take all its blanks."""

from tests.coach.truth import LETTERS, of, points

LOW = ("7", "8", "Q", "K")


def lowest(t):
    return min(int(each) for each in t.legal if each.isdigit())


def lows(cards):
    return sum(card[:-1] in LOW for card in cards)


def has_bid(t, seats, bid):
    return any((seat, bid) in t.bids for seat in seats) and bid > t.rules.min_bid


def tops(t):
    return sum(map(t.is_top, t.mine))


def holds(t, n):
    return points(t.mine) == n


def in_suit(t, suit, held, n):
    return (len(of(suit, t.mine)), points(of(suit, t.mine))) == (held, n)


def lacks(t, seat, suit):
    return not of(suit, t.holds(seat))


def could_trump(t, seat, suit):
    """Unless the speaker knows better."""
    is_known = t.revealed or t.me == t.bidder
    return lacks(t, seat, suit) and not (is_known and t.trump in (None, suit))


def outlasts(t, kept):
    left = [card for card in of(kept[-1], t.mine) if card not in (t.action, kept)]
    guards = len(left) - len(t.above(kept, left))
    return kept in t.mine and kept != t.action and guards >= len(t.above(kept, t.others))


def is_free(t):
    return points([t.action]) == 0


PASSES = {
    "pass": lambda t, bid, n: bid == lowest(t) and holds(t, n) and len(t.mine) == 4,
    "pass_second": lambda t, bid, n: bid == lowest(t) and holds(t, n) and len(t.mine) == 8,
    "pass_partner": lambda t, bid: (t.bidder, t.bid) == (t.partner, bid),
    "pass_over_partner": lambda t, bid, least: (
        (t.bidder, t.bid) == (t.partner, bid) and least == lowest(t) > bid + 1
    ),
    "pass_match": lambda t, bid, n: (
        bid == lowest(t) and t.match_goes_to(t.me, bid, made=False) == "them" and holds(t, n)
    ),
    "pass_stake": lambda t, bid, gain, loss, n: (
        bid == lowest(t) and t.stakes(bid) == (gain, loss) and holds(t, n)
    ),
    "pass_outbid": lambda t, theirs, n: has_bid(t, t.opponents, theirs) and holds(t, n),
    "no_double": lambda t, bid, n: bid == t.bid and holds(t, n) and len(t.mine) == 4,
    "no_double_enough": lambda t: t.match_after(won=True) == "us",
    "no_double_match": lambda t: (
        (t.match_after(won=False), t.match_after(won=False, raised=True)) == (None, "them")
    ),
    "no_single": lambda t, n: "single" in t.legal and n == tops(t),
    "no_single_enough": lambda t: "single" in t.legal and t.match_after(won=True) == "us",
}
BIDS_AND_DOUBLES = {
    "must_open": lambda t, n: "pass" not in t.legal and int(t.action) == lowest(t) and holds(t, n),
    "bid_to_block": lambda t, theirs: (
        theirs == t.bid and not t.we_bid and t.match_after(won=False) == "them"
    ),
    "bid_to_win": lambda t, n: t.match_goes_to(t.me, int(t.action), True) == "us" and holds(t, n),
    "bid_second": lambda t, n: len(t.mine) == 8 and holds(t, n),
    "bid_stake": lambda t, gain, n: (
        t.stakes(int(t.action))[0] == gain > t.stakes(lowest(t))[0] and holds(t, n)
    ),
    "bid_partner": lambda t, partners, n: has_bid(t, [t.partner], partners) and holds(t, n),
    "bid_long": lambda t, held, n: held == t.longest > 1 and holds(t, n),
    "bid_points": lambda t, n: t.longest == 1 and holds(t, n),
    "double_free": lambda t: t.match_after(won=False) == "them",
    "double_to_win": lambda t: (
        (t.match_after(won=True), t.match_after(won=True, raised=True)) == (None, "us")
    ),
    "double_ours": lambda t, bid, total, n: (
        t.we_bid and (bid, total) == (t.bid, t.total) and holds(t, n)
    ),
    "double_theirs": lambda t, bid, total, n: (
        not t.we_bid and (bid, total) == (t.bid, t.total) and holds(t, n)
    ),
}
CALLS = {
    "call": lambda t, n: lacks(t, t.me, t.led) and n == t.worth(t.trick),
    "call_early": lambda t: lacks(t, t.me, t.led),
    "call_first": lambda t: t.rules.early_trumps == "powerless",
    "call_to_count": lambda t: t.rules.unrevealed == "annul",
    "call_to_reverse": lambda t: t.bidder == t.me and t.hand.trump.reverse,
    "call_for_card": lambda t, card: t.bidder == t.me and card == t.face_down,
    "call_own": lambda t, held, n: held == len(of(t.trump, t.mine)) > 0 and n == t.worth(t.trick),
    "call_to_stop": lambda t: 0 < t.needs(t.opponents[0]) <= t.worth(t.trick),
}
OTHER_WORDS = {
    "forced": lambda t: t.legal == [t.action],
    "single": lambda t, n: t.action == "single" and n == tops(t),
    "single_to_win": lambda t, n: (
        t.action == "single"
        and n == tops(t)
        and t.hand.score_before[t.me % 2] + 3 >= t.rules.target
    ),
    "trump": lambda t, suit, held, n: t.action == f"trump:{suit}" and in_suit(t, suit, held, n),
    "trump_reversed": lambda t, suit, n: (
        t.action == f"trump:{suit}-reverse" and n == lows(of(suit, t.mine))
    ),
    "lay": lambda t, card, suit, held, n: (
        t.action == f"trump:{card}" and card[-1] == suit and in_suit(t, suit, held, n)
    ),
    "lay_low": lambda t, card, suit, held, kept: (
        t.action == f"trump:{card}"
        and held == len(of(suit, t.mine))
        and kept in t.above(card, of(suit, t.mine))
    ),
    "lay_reversed": lambda t, card, suit, n: (
        t.action == f"trump:{card}-reverse" and card[-1] == suit and n == lows(of(suit, t.mine))
    ),
    "reverse": lambda t, n: t.action == "trump:reverse" and n == lows(t.mine),
    "seventh": lambda t, n: t.action == "trump:7th" and n == t.longest,
    "no_trump": lambda t, n: t.action == "trump:none" and holds(t, n),
    "pair": lambda t, bid, to, n: (
        t.action == "pair" and t.bid == bid != to == t.contract(t.me) and n == t.needs(t.me, t.me)
    ),
    "pair_enough": lambda t, bid, to: (
        t.action == "pair" and t.bid == bid != to == t.contract(t.me) and t.needs(t.me, t.me) <= 0
    ),
    "pair_idle": lambda t, bid: t.action == "pair" and t.bid == bid == t.contract(t.me),
    "no_pair": lambda t: t.action == "no-pair" and "pair" in t.legal,
    "no_pair_idle": lambda t, bid: t.action == "no-pair" and t.bid == bid == t.contract(t.me),
}
LEADS = {
    "lead_only_trumps": lambda t: t.revealed and t.led == t.trump and not of(t.trump, t.theirs),
    "force_trumps": lambda t: t.revealed and t.led == t.trump,
    "draw_trumps": lambda t: t.revealed and t.led == t.trump and t.is_top(t.action),
    "draw_reversed": lambda t: t.is_reversed(t.led) and t.led == t.trump and t.is_top(t.action),
    "lead_sure": lambda t, suit: (
        suit == t.led and t.is_ours_for_sure and t.trump and not of(t.trump, t.theirs)
    ),
    "lead_to_void": lambda t, who, suit: suit == t.led and could_trump(t, who, suit) and is_free(t),
    "lead_top": lambda t, suit: suit == t.led and t.is_top(t.action),
    "lead_reversed": lambda t, suit: suit == t.led and t.is_reversed(suit) and t.is_top(t.action),
    "lead_before_reverse": lambda t, suit: (
        suit == t.led and t.is_top(t.action) and t.will_reverse(suit) and not t.revealed
    ),
    "lead_for_ruff": lambda t, suit: suit == t.led and could_trump(t, t.partner, suit),
    "lead_last": lambda t, suit: of(suit, t.mine) == [t.action],
    "lead_points": lambda t: not t.is_top(t.action),
    "lead_barred": lambda t: (
        is_free(t) and of(t.trump, t.mine) and not of(t.trump, t.legal) and not t.revealed
    ),
    "lead_to_partner": lambda t, partners: is_free(t) and has_bid(t, [t.partner], partners),
    "lead_low": is_free,
    "alone_risk": lambda t: t.hand.single == t.me and not t.is_top(t.action),
}
FOLLOWS = {
    "overtake": lambda t: t.ahead(t.trick)[0] == t.partner and t.goes_ahead and t.to_come,
    "beat_powerless": lambda t, other: (
        t.goes_ahead and other in dict(t.trick).values() and t.is_powerless(other)
    ),
    "win": lambda t, n: t.goes_ahead and len(t.after) == 4 and n == t.worth(t.after),
    "win_towards": lambda t, n, left: (
        FOLLOWS["win"](t, n) and left == t.needs(t.me) - n and left > 0
    ),
    "win_safe": lambda t: t.goes_ahead and t.is_ours_for_sure,
    "beat_to_stop": lambda t: t.goes_ahead and 0 < t.needs(t.opponents[0]) <= t.worth(t.trick),
    "ruff": lambda t: t.goes_ahead and t.revealed and t.action[-1] == t.trump != t.led,
    "beat_reversed": lambda t: t.goes_ahead and t.is_reversed(t.action[-1]),
    "beat_top": lambda t, suit: t.goes_ahead and suit == t.action[-1] and t.is_top(t.action),
    "beat": lambda t: t.goes_ahead,
    "feed": lambda t, n: FOLLOWS["feed_hope"](t, n) and t.is_ours_for_sure,
    "feed_hand": lambda t: (
        t.partner_stays_ahead
        and t.is_ours_for_sure
        and t.worth(t.trick) < t.needs(t.me) <= t.worth(t.after)
    ),
    "feed_hope": lambda t, n: t.partner_stays_ahead and n == points([t.action]) > 0,
    "partner_low": lambda t: t.partner_stays_ahead,
    "low_void": lambda t, who, suit: (
        is_free(t) and suit == t.led and who in t.to_come and could_trump(t, who, suit)
    ),
    "duck": lambda t, kept: (
        kept in t.legal and kept != t.action and not t.is_top(kept) and not t.goes_ahead
    ),
    "low_close": lambda t, n: is_free(t) and n == t.needs(t.opponents[0]) > 0,
    "keep_hidden": lambda t: is_free(t) and "reveal" in t.legal and not t.we_bid,
    "low": lambda t: is_free(t) and not t.goes_ahead,
    "trust_partner": lambda t: not t.goes_ahead and t.partner not in dict(t.trick),
    "cheapest": lambda t: all(
        points([each]) >= points([t.action]) for each in t.legal if each != "reveal"
    ),
    "let_go": lambda t, n: n == points([t.action]) and not t.goes_ahead,
    "single_broken": lambda t: t.hand.single is not None and t.ahead(t.trick)[0] == t.partner,
    "single_stop": lambda t: t.ahead(t.trick)[0] == t.hand.single and t.goes_ahead,
    "single_guard": lambda t, kept: t.hand.single is not None and outlasts(t, kept),
    "single_spare": lambda t: t.hand.single is not None,
}
ANY_CARD = {
    "settled": lambda t: t.is_settled,
    "win_hand": lambda t, n: t.is_ours_for_sure and 0 < n == t.needs(t.me) <= t.worth(t.after),
}

# Each group, with what all its reasons say of the action, and the blank that names it.
_GROUPS = (
    (PASSES, lambda t, _: t.action == "pass", None),
    (BIDS_AND_DOUBLES, lambda t, move: move == _move(t), "move"),
    (CALLS, lambda t, _: t.action == "reveal", None),
    (OTHER_WORDS, lambda t, _: True, None),
    (LEADS, lambda t, card: card == t.action and not t.trick, "card"),
    (FOLLOWS, lambda t, card: card == t.action and t.trick, "card"),
    (ANY_CARD, lambda t, card: card == t.action, "card"),
)
CLAIMS = {
    f"why.{key}": (claim, names_action, blank)
    for group, names_action, blank in _GROUPS
    for key, claim in group.items()
}


def is_true(why, truth):
    """A key or a blank that is not known here is an error."""
    claim, names_action, blank = CLAIMS[why.key]
    values = {name: _meaning(value, truth) for name, value in why.values.items()}
    return names_action(truth, values.pop(blank, None)) and claim(truth, **values)


def _move(t):
    if not t.action.isdigit():
        return f"action.{t.action}", {}
    return "bid.hold" if int(t.action) == t.bid else "action.bid", {"bid": int(t.action)}


def _meaning(value, truth):
    """A suit as its letter, a card as its name, and a neighbour as a seat."""
    if isinstance(value, int):
        return value
    if isinstance(value, str):
        return value[:-1] + LETTERS[value[-1]]
    kind, _, name = value.key.partition(".")
    if kind == "who":
        return truth.opponents[["left", "right"].index(name)]
    return name if kind == "suit" else tuple(value)
