"""What each reason claims, as a test of the true position. Each must take all its blanks.

`t` is the truth for the advised move. `t.other` is the truth for the move that it is set against,
and `odds` on either says what its play-outs showed.
"""

from tests.coach.truth import LETTERS, of, points

LOW = ("7", "8", "Q", "K")
EPSILON = 1e-6


def likely(chance):
    return chance > 0.5 - EPSILON


def may(chance):
    return chance > 0.25 - EPSILON


def more(t, figure):
    """Whether a figure is plainly higher after the advised move."""
    return figure(t.odds) - figure(t.other.odds) > 0.1 - EPSILON


def fewer(t, figure):
    return more(t, lambda odds: -figure(odds))


def lows(cards):
    return sum(card[:-1] in LOW for card in cards)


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
    return lacks(t, seat, suit) and not (knows_trump(t) and t.trump in (None, suit))


def knows_trump(t):
    return t.revealed or t.me == t.bidder


def is_trump(t):
    return knows_trump(t) and t.action[-1] == t.trump


def is_probably_trump(t, suit):
    return not knows_trump(t) and likely(t.odds.trump_is(suit))


def is_ruff(t):
    return t.goes_ahead and t.action[-1] != t.led


def is_partner_ahead(t):
    return t.ahead(t.trick)[0] == t.partner


def is_cheaper(t):
    return points([t.action]) < points([t.other.action])


def is_dearer(t):
    return points([t.action]) > points([t.other.action])


def takes_more(t):
    return more(t, lambda odds: odds.takes)


def takes_instead(t):
    return t.goes_ahead and not t.other.goes_ahead and takes_more(t)


def ducks(t):
    return t.other.goes_ahead and not t.goes_ahead and not is_partner_ahead(t)


def is_richer_later(t):
    return more(t, lambda odds: odds.haul(t.other.action))


def saves(t, card):
    return more(t, lambda odds: odds.home(card))


def beats(t, higher, card):
    return higher in t.above(card, t.others)


def sets_up(t, kept, higher):
    is_next = t.above(kept, t.others) == [higher] and kept in of(t.action[-1], t.mine)
    return is_next and more(t, lambda odds: odds.wins(kept))


def stops_ruffs(t):
    return fewer(t, lambda odds: odds.ruffs(t.opponents))


def spares(t, suit):
    is_spared = t.odds.ruffs(t.opponents, suit) < t.other.odds.ruffs(t.opponents, suit)
    return stops_ruffs(t) and of(suit, t.mine) and is_spared


def gains_ruffs(t, suit, held):
    is_short = suit == t.action[-1] != t.other.action[-1] and len(of(suit, t.mine)) == held
    return is_short and more(t, lambda odds: odds.ruffs([t.me], suit))


def risks_a_ruff(t):
    theirs, ours = t.other.odds.lost_to_ruff(t.other.action), t.odds.lost_to_ruff(t.action)
    return may(theirs) and (
        is_cheaper(t) or (theirs > ours + 0.1 and not is_dearer(t)) or not may(ours)
    )


def outlives(t):
    """Whether the other card, if kept, may win a trick, and more often than the advised one."""
    kept = t.odds.wins(t.other.action)
    return may(kept) and kept > t.other.odds.wins(t.action, slice(1, None))


def takes_the_last(t):
    return more(t, lambda odds: odds.mean(lambda trick: trick["ours"], slice(-1, None)))


def is_unsafe(t):
    return is_cheaper(t) and may(1 - t.other.odds.takes)


def bids(t, cards, limit=28):
    return set(cards) <= set(t.mine) and len(t.mine) == 4 and int(t.action) <= limit


def passes(t, bid, cards=None):
    is_best_suit = not cards or (len(cards) == t.longest and cards == of(cards[0][-1], cards))
    return t.other.action == str(bid) and is_best_suit and set(cards or ()) <= set(t.mine)


def chooses(t, suit, rival=None):
    return t.action[-1] == suit and rival in (None, t.other.action[-1])


PASSES = {
    "pass_partner": lambda t, theirs, bid: (
        passes(t, bid) and (t.bidder, t.bid) == (t.partner, theirs)
    ),
    "pass_high": lambda t, bid, n: passes(t, bid) and n == t.total - bid <= 8,
    "pass_match": lambda t, bid, cards: (
        passes(t, bid) and set(cards) <= set(t.mine) and t.match_goes_to(t.me, bid, False) == "them"
    ),
    "pass_stake": lambda t, theirs, loss, bid, gain: (
        passes(t, bid)
        and theirs == t.bid
        and t.stakes(theirs)[1] == loss > gain == t.stakes(bid)[0]
    ),
    "pass_to_defend": lambda t, bid, n, theirs: (
        passes(t, bid) and holds(t, n) and n >= 5 and theirs == t.bid and not t.we_bid
    ),
    "pass_far": passes,
    "pass_weak": lambda t, bid, cards: passes(t, bid, cards) and len(cards) <= 2,
    "no_double": lambda t, bid, n: bid == t.bid and holds(t, n) and len(t.mine) == 4,
    "no_double_enough": lambda t: t.match_after(won=True) == "us",
    "no_double_match": lambda t: (
        (t.match_after(won=False), t.match_after(won=False, raised=True)) == (None, "them")
    ),
    "no_single": lambda t, n: "single" in t.legal and n == tops(t),
    "no_single_enough": lambda t: "single" in t.legal and t.match_after(won=True) == "us",
}
BIDS_AND_DOUBLES = {
    "bid_once": lambda t, cards, limit: bids(t, cards) and limit == int(t.action),
    "bid_stretch": bids,
    "bid_desperate": lambda t, cards: (
        bids(t, cards) and t.hand.score_before[1 - t.me % 2] == t.rules.target - 1
    ),
    "bid_up_to": lambda t, cards, limit: bids(t, cards, limit - 1),
    "bid_less": lambda t, cards, limit, bid: (
        bids(t, cards) and int(t.action) == limit < bid == int(t.other.action)
    ),
    "bid_less_up_to": lambda t, cards, limit, bid: (
        bids(t, cards, limit - 1) and limit < bid == int(t.other.action)
    ),
    "bid_slowly": lambda t, limit, bid: int(t.action) < bid == int(t.other.action) <= limit,
    "bid_stake": lambda t, cards, gain: (
        bids(t, cards) and t.stakes(int(t.action))[0] == gain > t.stakes(int(t.other.action))[0]
    ),
    "bid_jump": lambda t, cards, bid: bids(t, cards) and int(t.action) > bid == int(t.other.action),
    "bid_to_block": lambda t, theirs: (
        theirs == t.bid and not t.we_bid and t.match_after(won=False) == "them"
    ),
    "bid_second": lambda t, n: len(t.mine) == 8 and holds(t, n),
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
OTHER_WORDS = {
    "trump_longer": lambda t, suit, n, rival, held: (
        chooses(t, suit, rival) and len(of(suit, t.mine)) == n > held == len(of(rival, t.mine))
    ),
    "trump_none_held": lambda t, suit, n, rival: (
        chooses(t, suit, rival) and len(of(suit, t.mine)) == n > 0 and lacks(t, t.me, rival)
    ),
    "trump_stronger": lambda t, suit, rival, card: (
        chooses(t, suit, rival)
        and points(of(suit, t.mine)) > points(of(rival, t.mine))
        and card in of(suit, t.mine)
        and not t.above(card, t.mine)
    ),
    "trump_side_jack": lambda t, suit, card: (
        chooses(t, suit) and card == f"J{t.other.action[-1]}" and card in t.mine
    ),
    "trump_not_seventh": lambda t, suit, n: (
        chooses(t, suit) and t.other.action == "trump:7th" and n == len(of(suit, t.mine))
    ),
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
CALLS = {
    "call_to_ruff": lambda t, n: CALLS["call_for_lead"](t) and n == t.worth(t.trick) > 0,
    "call_and_hope": lambda t, n: CALLS["call_for_chance"](t) and n == t.worth(t.trick) > 0,
    "call_for_lead": lambda t: (
        CALLS["call_for_chance"](t) and knows_trump(t) and of(t.trump, t.mine)
    ),
    "call_for_chance": lambda t: takes_more(t) and not is_partner_ahead(t),
    "call_on_reading": lambda t, suit: (
        CALLS["call_for_chance"](t) and is_probably_trump(t, suit) and of(suit, t.mine)
    ),
    "call_to_secure": lambda t: takes_more(t) and is_partner_ahead(t),
    "call_to_count": lambda t: fewer(t, lambda odds: odds.annulled),
    "call_for_pair": lambda t: more(t, lambda odds: odds.pair([t.me, t.partner])),
    "call_for_card": lambda t, kept: t.bidder == t.me and kept == t.face_down,
    "call_to_reverse": lambda t: t.bidder == t.me and t.hand.trump.reverse,
    "call_to_see": lambda t: not knows_trump(t),
    "call_for_power": knows_trump,
}
DISCARDS = {
    "hide_to_annul": lambda t: more(t, lambda odds: odds.annulled),
    "hide_partner": lambda t: is_partner_ahead(t) and likely(t.odds.partner_takes),
    "hide_partner_behind": lambda t: (
        t.partner not in dict(t.trick) and likely(t.odds.partner_takes)
    ),
    "hide_no_trump": lambda t: knows_trump(t) and not of(t.trump, t.mine),
    "hide_on_reading": lambda t, suit: is_probably_trump(t, suit) and not of(suit, t.mine),
    "hide_pair": lambda t: fewer(t, lambda odds: odds.pair(t.opponents)),
    "hide_thin": lambda t: t.worth(t.trick) <= 1,
    "hide_lost": lambda t: likely(1 - t.other.odds.takes),
    "hide_from_ruffs": stops_ruffs,
    "hide_for_later": lambda t: not t.revealed,
}
LEADS = {
    "draw": lambda t, suit: LEADS["draw_low"](t, suit) and t.is_top(t.action),
    "draw_low": lambda t, suit: is_trump(t) and not is_trump(t.other) and spares(t, suit),
    "draw_for_partner": lambda t: is_trump(t) and not is_trump(t.other) and stops_ruffs(t),
    "cash_to_win": lambda t: (
        t.is_top(t.action)
        and likely(t.odds.takes)
        and points([t.other.action]) < t.needs(t.me) <= points([t.action])
    ),
    "none_to_draw": lambda t: is_trump(t.other) and not is_trump(t) and not of(t.trump, t.theirs),
    "keep_to_ruff": lambda t: is_trump(t.other) and more(t, lambda odds: odds.ruffs([t.me])),
    "partners_trumps": lambda t: (
        is_trump(t.other) and more(t, lambda odds: odds.ruffs([t.partner]))
    ),
    "not_their_trump": lambda t, suit: (
        t.other.led == suit != t.led and is_probably_trump(t, suit) and not t.we_bid
    ),
    "lead_their_trump": lambda t, suit: (
        t.led == suit != t.other.led and is_probably_trump(t, suit) and stops_ruffs(t)
    ),
    "into_void": lambda t, who, suit: (
        suit == t.other.led and could_trump(t, who, suit) and risks_a_ruff(t)
    ),
    "into_ruff": lambda t, n, suit: (
        suit == t.other.led and n == len(of(suit, t.others)) and risks_a_ruff(t)
    ),
    "top_first": lambda t, higher: t.is_top(t.action) and beats(t, higher, t.other.action),
    "under_higher": lambda t, higher: (
        beats(t, higher, t.other.action)
        and points([t.other.action])
        and may(1 - t.other.odds.takes)
        and (
            is_cheaper(t)
            or (saves(t, t.other.action) and t.is_top(t.action))
            or (takes_more(t) and not is_dearer(t))
        )
    ),
    "give_ruff": lambda t, suit: (
        suit == t.led != t.other.led
        and may(t.odds.partner_ruffs)
        and more(t, lambda odds: odds.partner_ruffs)
    ),
    "cash": lambda t: t.is_top(t.action) and fewer(t, lambda odds: odds.lost_to_ruff(t.action)),
    "keep_lead": lambda t: t.is_top(t.action) and likely(t.odds.wins(t.action)) and takes_more(t),
    "to_partner": lambda t, suit: (
        suit == t.led != t.other.led
        and likely(t.odds.partner_takes)
        and more(t, lambda odds: odds.partner_takes)
    ),
    "lead_to_feed": lambda t: is_dearer(t) and likely(t.odds.partner_takes),
    "force": lambda t: (
        not points([t.action])
        and likely(t.odds.lost_to_ruff(t.action))
        and t.odds.lost_to_ruff(t.action) > t.other.odds.lost_to_ruff(t.other.action)
    ),
    "drive_out": sets_up,
    "richer_later": is_richer_later,
    "their_suit": lambda t: likely(1 - t.other.odds.takes) and takes_more(t),
    "lead_cheap": lambda t: is_cheaper(t) and likely(1 - t.other.odds.takes),
    "alone_top": lambda t: t.is_top(t.action) and not t.is_top(t.other.action),
    "alone_likelier": lambda t: t.hand.single == t.me,
}
FOLLOWS = {
    "ruff_high": lambda t: is_ruff(t) and is_ruff(t.other) and t.odds.takes > t.other.odds.takes,
    "go_up": lambda t, higher: (
        t.goes_ahead and beats(t, higher, t.other.action) and not beats(t, higher, t.action)
    ),
    "take_to_win": lambda t: (
        takes_instead(t) and t.is_ours_for_sure and 0 < t.needs(t.me) <= t.worth(t.after)
    ),
    "cover": lambda t, kept: takes_instead(t) and t.ahead(t.trick) == (t.partner, kept),
    "take_to_stop": lambda t: (
        takes_instead(t) and 0 < t.needs(t.opponents[0]) <= t.worth(t.other.after)
    ),
    "ruff": lambda t, n: takes_instead(t) and is_ruff(t) and n == t.worth(t.other.after),
    "ruff_for_lead": lambda t: takes_instead(t) and is_ruff(t),
    "take_now": lambda t: (
        likely(t.odds.wins(t.action)) and saves(t, t.action) and (is_dearer(t) or takes_instead(t))
    ),
    "take": lambda t: takes_instead(t) and likely(t.odds.takes),
    "contest": takes_instead,
    "force_out": lambda t, kept, higher: t.goes_ahead and sets_up(t, kept, higher),
    "leave_to_partner": lambda t: ducks(t) and likely(t.odds.partner_takes),
    "no_ruff": lambda t: ducks(t) and is_ruff(t.other) and is_richer_later(t),
    "duck": lambda t: ducks(t) and is_richer_later(t),
    "duck_for_lead": lambda t: ducks(t) and likely(t.odds.wins(t.other.action)),
    "feed": lambda t: FOLLOWS["feed_likely"](t) and t.is_ours_for_sure,
    "feed_likely": lambda t: t.partner_stays_ahead and is_dearer(t) and likely(t.odds.takes),
    "feed_behind": lambda t: (
        t.partner not in dict(t.trick) and is_dearer(t) and likely(t.odds.partner_takes)
    ),
    "feed_chance": lambda t: is_dearer(t) and may(t.odds.partner_takes) and saves(t, t.action),
    "feed_later": lambda t: (
        is_cheaper(t) and saves(t, t.action) and likely(t.odds.home(t.other.action))
    ),
    "theirs": lambda t, n: (
        is_cheaper(t) and n == points([t.other.action]) and t.other.odds.takes == 0
    ),
    "overruffed": lambda t: is_unsafe(t) and may(t.other.odds.lost_to_ruff(t.other.action)),
    "void_behind": lambda t, who, suit: (
        is_unsafe(t) and suit == t.led and who in t.to_come and could_trump(t, who, suit)
    ),
    "ruff_behind": lambda t: is_unsafe(t) and may(t.other.odds.lost_to_ruff(t.other.action)),
    "higher_behind": lambda t, higher: (
        is_unsafe(t) and t.to_come and beats(t, higher, t.ahead(t.other.after)[1])
    ),
    "likely_theirs": lambda t: is_cheaper(t) and likely(1 - t.other.odds.takes),
    "not_safe": is_unsafe,
    "partners_trick": lambda t: t.partner_stays_ahead and is_ruff(t.other),
    "own_trick": lambda t: t.partner_stays_ahead and outlives(t),
    "stay_under": lambda t: t.partner_stays_ahead and t.other.goes_ahead,
    "win_cheaply": lambda t: (
        t.goes_ahead and likely(t.odds.takes) and t.force(t.other.action) > t.force(t.action)
    ),
    "overtake": lambda t: t.goes_ahead and t.other.partner_stays_ahead,
    "trump_wasted": lambda t: is_trump(t.other) and not is_trump(t) and not t.other.goes_ahead,
    "likely_trump": lambda t, suit: (
        t.other.action[-1] == suit != t.action[-1] and is_probably_trump(t, suit)
    ),
    "keep_top": lambda t, suit: (
        suit == t.other.action[-1]
        and t.is_top(t.other.action)
        and likely(t.odds.wins(t.other.action))
        and outlives(t)
    ),
    "keep_winner": outlives,
    "doomed": lambda t: is_dearer(t) and likely(1 - t.other.odds.home(t.action)),
    "single_stop": lambda t: t.goes_ahead and not t.other.goes_ahead,
    "single_keep": lambda t: t.hand.single in t.opponents,
}
ANY_CARD = {
    "keep_pair": lambda t: (
        {f"{rank}{t.other.action[-1]}" for rank in "KQ"} <= {*t.mine} - {t.action}
        and t.other.action[0] in "KQ"
        and more(t, lambda odds: odds.pair([t.me]))
    ),
    "void": lambda t, suit: gains_ruffs(t, suit, 1),
    "shorten": lambda t, suit: gains_ruffs(t, suit, 2),
    "guard": lambda t, kept, higher: (
        kept in t.above(t.other.action, t.mine) and beats(t, higher, kept) and saves(t, kept)
    ),
    "for_last_trick": lambda t: (
        t.rules.last_trick
        and likely(t.odds.wins(t.other.action, slice(-1, None)))
        and takes_the_last(t)
    ),
    "keep_trump": lambda t: (
        is_trump(t.other) and not is_trump(t) and may(t.odds.wins(t.other.action))
    ),
    "now_or_never": lambda t: saves(t, t.action),
    "home_later": lambda t: saves(t, t.other.action),
    "saves_own": lambda t, kept: kept in t.mine and saves(t, kept),
    "catches": lambda t, kept: kept in t.others and saves(t, kept),
    "fewer_ruffs": spares,
    "keep_over": lambda t, kept: (
        kept in t.others
        and t.above(kept, [t.action, t.other.action]) == [t.other.action]
        and saves(t, kept)
    ),
    "on_balance": lambda t: t.action != t.other.action,
}
# These rest on the search's verdict, or on a judgement, so the position alone cannot refute them.
JUDGEMENTS = {"on_balance", "alone_likelier", "single_keep", "now_or_never", "home_later"}

# Each group, with what all its reasons say of the two moves, and the blanks that name them.
_GROUPS = (
    (PASSES, lambda t: t.action == "pass", ()),
    (BIDS_AND_DOUBLES, lambda t, move: move == _move(t), ("move",)),
    (OTHER_WORDS, lambda t: True, ()),
    (CALLS, lambda t, other: (t.action, t.other.action) == ("reveal", other), ("other",)),
    (DISCARDS, lambda t, card: (t.action, t.other.action) == (card, "reveal"), ("card",)),
    (LEADS, lambda t, *both: _are_named(t, both) and not t.trick, ("card", "other")),
    (FOLLOWS, lambda t, *both: _are_named(t, both) and t.trick, ("card", "other")),
    (ANY_CARD, lambda t, *both: _are_named(t, both), ("card", "other")),
)
CLAIMS = {
    f"why.{key}": (claim, names_moves, blanks)
    for group, names_moves, blanks in _GROUPS
    for key, claim in group.items()
}


def is_true(why, truth):
    """A key or a blank that is not known here is an error."""
    if why.key == "why.with_pair":
        has_pair = any({f"K{suit}", f"Q{suit}"} <= set(truth.mine) for suit in "SHDC")
        return has_pair and truth.rules.pair != "off" and is_true(why.values["why"], truth)
    claim, names_moves, blanks = CLAIMS[why.key]
    values = {name: _meaning(name, value, truth) for name, value in why.values.items()}
    return bool(names_moves(truth, *map(values.pop, blanks)) and claim(truth, **values))


def _are_named(t, cards):
    return cards == (t.action, t.other.action)


def _move(t):
    if not t.action.isdigit():
        return f"action.{t.action}", {}
    return "bid.hold" if int(t.action) == t.bid else "action.bid", {"bid": int(t.action)}


def _meaning(blank, value, truth):
    """A suit as its letter, a card as its name, and a neighbour as a seat."""
    if isinstance(value, int):
        return value
    if isinstance(value, str):
        cards = [each[:-1] + LETTERS[each[-1]] for each in value.split()]
        return cards if blank == "cards" else cards[0]
    kind, _, name = value.key.partition(".")
    if kind == "who":
        return truth.opponents[["left", "right"].index(name)]
    return name if kind == "suit" else tuple(value)
