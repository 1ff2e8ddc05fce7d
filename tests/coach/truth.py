"""The true position, with every hand open, worked out afresh from the names of the cards.

It uses none of the coach's code, no seat's view, and not the engine's ranking or scoring.
"""

USUAL = ["7", "8", "Q", "K", "10", "A", "9", "J"]
WORTH = {"J": 3, "9": 2, "A": 1, "10": 1}
LETTERS = dict(zip("♠♥♦♣", "SHDC", strict=True))


def points(cards):
    return sum(WORTH.get(card[:-1], 0) for card in cards)


def of(suit, cards):
    return [card for card in cards if card[-1] == suit]


def names(cards):
    return [card.name for card in cards]


class Truth:
    """As it stands when `seat` is about to take `action`. Cards are their names, as in `10H`."""

    def __init__(self, hand, seat, action):
        self.hand, self.rules, self.action = hand, hand.rules, str(action)
        self.me, self.partner = int(seat), (seat + 2) % 4
        self.opponents = [(seat + 1) % 4, (seat + 3) % 4]
        self.legal = [str(each) for each in hand.choices(seat)]
        self.turns = [(int(who), str(what)) for who, what in hand.turns]
        self.bids = [(who, int(what)) for who, what in self.turns if what.isdigit()]
        self.bidder, self.bid = self.bids[-1] if self.bids else (None, 0)
        self.total = 28 + hand.rules.last_trick
        self.trick = [(int(who), card.name) for who, card in hand.play.trick] if hand.play else []
        self.revealed, self._done = hand.is_revealed, {what for _, what in self.turns}

    # The cards.

    def holds(self, seat):
        """With a face-down card."""
        dealt = self.hand.deal[seat][: 8 if self.hand.fully_dealt else 4]
        return [name for name in names(dealt) if name not in self._done]

    @property
    def mine(self):
        return self.holds(self.me)

    @property
    def others(self):
        return [card for seat in (self.partner, *self.opponents) for card in self.holds(seat)]

    @property
    def theirs(self):
        return [card for seat in self.opponents for card in self.holds(seat)]

    @property
    def longest(self):
        return max(len(of(suit, self.mine)) for suit in "SHDC")

    @property
    def trump(self):
        """Its letter, hidden or not, or None."""
        return getattr(self.hand.trump and self.hand.trump.suit, "letter", None)

    @property
    def face_down(self):
        card = self.hand.trump and self.hand.trump.card
        return None if card is None or self.revealed else card.name

    def will_reverse(self, suit):
        return bool(self.hand.trump and self.hand.trump.reverse) and self.trump in (suit, None)

    def is_reversed(self, suit):
        return self.revealed and self.will_reverse(suit)

    def height(self, card):
        return USUAL.index(card[:-1]) * (-1 if self.is_reversed(card[-1]) else 1)

    def above(self, card, cards):
        return [each for each in of(card[-1], cards) if self.height(each) > self.height(card)]

    def is_top(self, card):
        return not self.above(card, self.others)

    # The trick.

    @property
    def led(self):
        return self.trick[0][1][-1] if self.trick else self.action[-1]

    def is_powerless(self, card):
        if self.rules.early_trumps != "powerless" or not card[-1] == self.trump != self.led:
            return False
        order = [what for _, what in self.turns]
        return card in order and "reveal" in order[order.index(card) :]

    def force(self, card):
        if self.revealed and card[-1] == self.trump and not self.is_powerless(card):
            return 2, self.height(card)
        return (1, self.height(card)) if card[-1] == self.led else (0, 0)

    def ahead(self, plays):
        return max(plays, key=lambda play: self.force(play[1]))

    @property
    def after(self):
        return [*self.trick, (self.me, self.action)]

    @property
    def goes_ahead(self):
        return self.ahead(self.after)[0] == self.me

    @property
    def partner_stays_ahead(self):
        return self.ahead(self.after)[0] == self.partner

    @property
    def to_come(self):
        """The opponents who have yet to play to it."""
        return [seat for seat in self.opponents if seat not in dict(self.trick)]

    @property
    def is_ours_for_sure(self):
        seat, best = self.ahead(self.after)
        threats = [card for later in self.to_come for card in self.holds(later)]
        can_change = not self.revealed and len(self.after) < 4
        is_beatable = any(self.force(card) > self.force(best) for card in threats)
        return seat not in self.opponents and not can_change and not is_beatable

    def worth(self, plays):
        is_last = len(self.hand.play.tricks) == 7
        return points(card for _, card in plays) + (is_last and self.rules.last_trick)

    # The contract and the match.

    @property
    def we_bid(self):
        return self.bidder in (self.me, self.partner)

    def contract(self, declarer=None):
        declarer = next((who for who, what in self.turns if what == "pair"), declarer)
        if declarer is None:
            return self.bid
        moved = self.bid + (4 if (declarer - self.bidder) % 2 else -4)
        return min(28, max(self.rules.min_bid, moved)) if self.rules.pair_limits else moved

    def needs(self, seat, declarer=None):
        """How many more points that seat's side must take."""
        contract = self.contract(declarer)
        in_all = self.total - contract + 1 if (seat - self.bidder) % 2 else contract
        return in_all - self.hand.play.points[seat % 2]

    def stakes(self, bid):
        """What it gains, and what it loses."""
        if self.rules.scoring == "tiers":
            return (1, 2) if bid < 20 else (2, 3) if bid < 25 else (3, 4)
        return (2, 2) if 0 < self.rules.double_from <= bid else (1, 1)

    @property
    def doubles(self):
        since = [what for _, what in self.turns][self.turns.index((self.bidder, str(self.bid))) :]
        return (
            1 if "double" not in since else 6 if "set" in since else 2 + 2 * ("redouble" in since)
        )

    def match_goes_to(self, bidder, bid, made, doubles=1):
        """`us`, `them` or None."""
        gain, loss = self.stakes(bid)
        score = self.hand.score_before[bidder % 2] + doubles * (gain if made else -loss)
        if abs(score) < self.rules.target:
            return None
        return "us" if (score > 0) == (bidder % 2 == self.me % 2) else "them"

    def match_after(self, won, raised=False):
        """If our side wins or loses the standing contract."""
        doubles = {1: 2, 2: 4, 4: 6}[self.doubles] if raised else self.doubles
        return self.match_goes_to(self.bidder, self.bid, won == self.we_bid, doubles)

    @property
    def is_settled(self):
        rules, play, side = self.rules, self.hand.play, self.bidder % 2
        if rules.unrevealed == "annul" and not self.revealed:
            return False
        royals = {f"K{self.trump}", f"Q{self.trump}"}
        holders = [s for s in range(4) if rules.pair != "off" and royals <= set(self.holds(s))]
        is_unbeaten = all(trick.winner % 2 == side for trick in play.tricks)
        endings = {
            (taken >= needed, rules.under_half and 2 * taken < needed)
            for needed in map(self.contract, [None, *holders])
            for taken in (play.points[side], self.total - play.points[1 - side])
        }
        may_sweep = rules.all_tricks and is_unbeaten and any(made for made, _ in endings)
        return len(endings) == 1 and not may_sweep
