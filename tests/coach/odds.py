"""What happens in the kernel's play-outs of a move, counted afresh from the names of the cards."""

from tests.coach.truth import USUAL, points

NAMES = [rank + suit for suit in "SHDC" for rank in USUAL]
ANNULLED = 4


class Odds:
    """Each figure is a mean over the deals. A trick is a dict, and the first is the one in play."""

    def __init__(self, truth, rows, which):
        self._t, total = truth, sum(row.weight for row in rows)
        self._step = 1 if truth.rules.direction == "clockwise" else -1
        self._deals = [(row.weight / total, row, getattr(row, which)) for row in rows]
        self._tricks = [list(self._replayed(line)) for _, _, line in self._deals]

    def _replayed(self, line):
        t, first = self._t, len(self._t.hand.play.tricks)
        leader = t.trick[0][0] if t.trick else t.me
        for number in range(first, 8):
            cards = [NAMES[card] for card in line.cards[4 * number :][:4]]
            if number == first:
                cards[: len(t.trick)] = [card for _, card in t.trick]
            winner = line.winners[number] * self._step % 4
            best = {(leader + n * self._step) % 4: card for n, card in enumerate(cards)}[winner]
            yield {
                "cards": cards,
                "winner": winner,
                "best": best,
                "ours": winner not in t.opponents,
                "ruffed": cards[0][-1] if best[-1] != cards[0][-1] else "",
                "points": points(cards) + (number == 7 and t.rules.last_trick),
            }
            leader = winner

    def mean(self, of_a_trick, among=slice(None)):
        pairs = zip(self._deals, self._tricks, strict=True)
        return sum(deal[0] * sum(map(of_a_trick, tricks[among])) for deal, tricks in pairs)

    def now(self, of_a_trick):
        return self.mean(of_a_trick, slice(1))

    @property
    def takes(self):
        return self.now(lambda trick: trick["ours"])

    @property
    def partner_takes(self):
        return self.now(lambda trick: trick["winner"] == self._t.partner)

    @property
    def partner_ruffs(self):
        return self.now(lambda trick: trick["winner"] == self._t.partner and bool(trick["ruffed"]))

    def wins(self, card, among=slice(None)):
        return self.mean(lambda trick: trick["best"] == card, among)

    def haul(self, card):
        return self.mean(lambda trick: trick["points"] * (trick["best"] == card))

    def home(self, card):
        return self.mean(lambda trick: card in trick["cards"] and trick["ours"])

    def lost_to_ruff(self, card):
        return self.mean(lambda k: card in k["cards"] and not k["ours"] and bool(k["ruffed"]))

    def ruffs(self, seats, suits="SHDC"):
        return self.mean(lambda k: k["winner"] in seats and k["ruffed"] in list(suits))

    def pair(self, seats):
        lines = ((weight, line.pair) for weight, _, line in self._deals)
        return sum(
            weight for weight, place in lines if place < 4 and place * self._step % 4 in seats
        )

    @property
    def annulled(self):
        return sum(weight for weight, _, line in self._deals if line.ending == ANNULLED)

    def trump_is(self, suit):
        return sum(weight for weight, row, _ in self._deals if "SHDC-"[row.trump % 5] == suit)
