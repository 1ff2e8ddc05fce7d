"""The arithmetic of the deal, after Choongmin Lee's "Simple TTP-free Mental Poker protocol".

A card is a point on a curve, and a key is a number that multiplies it. Multiplications can be
undone in any order, so a card shows only when every device has given its key to that slot.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce

from game.bots.thinking import Thinking
from game.engine.cards import PACK, Card
from game.engine.dealing import shuffled
from game.host.network import Sodium
from game.online.identity import digest


class Seed:
    """One device's secrets for one pack."""

    def __init__(self, sodium: Sodium, value: bytes) -> None:
        self._sodium, self.value = sodium, value
        self.commitment = digest("commitment", key=value)

    @cached_property
    def order(self) -> list[Card]:
        """For each position after its shuffle, the position that the card had before."""
        return shuffled(digest("order", key=self.value).hex(), 0)

    @cached_property
    def slot_keys(self) -> list[bytes]:
        """Each undoes its lock on one slot."""
        return [self._scalar("slot", slot) for slot in range(len(PACK))]

    def commit_to(self, choice: str, after: bytes) -> bytes:
        """For a secret trump. It can be checked once the seed is shown."""
        return digest("trump", choice, after, key=self.value)

    def shuffle(self, points: Sequence[bytes]) -> Thinking[list[bytes]]:
        """Raises ValueError if one is no point of the curve's main group, or two are the same."""
        key = self._scalar("shuffle")
        return self._multiply([key] * len(PACK), [points[position] for position in self.order])

    def lock(self, points: Sequence[bytes]) -> Thinking[list[bytes]]:
        """Takes its shuffling key off each card, and locks each slot. It raises likewise."""
        sodium, key = self._sodium, self._scalar("shuffle")
        keys = (sodium.invert(sodium.product(key, each)) for each in self.slot_keys)
        return self._multiply(keys, points)

    def _multiply(self, keys: Iterable[bytes], points: Sequence[bytes]) -> Thinking[list[bytes]]:
        if len(set(points)) != len(PACK):
            raise ValueError("a card is in the pack twice")
        products = []
        for key, point in zip(keys, points, strict=True):
            products.append(self._sodium.multiply(key, point))
            yield
        return products

    def _scalar(self, *purpose: str | int) -> bytes:
        return self._sodium.reduce(digest(*purpose, key=self.value, size=64))


class Faces:
    """The 32 points of one pack. They come from a hash, so nobody knows how they are related."""

    def __init__(self, sodium: Sodium, pack_id: bytes) -> None:
        self._sodium, self._pack_id = sodium, pack_id
        self._points: list[bytes] = []
        self._opened: dict[tuple[bytes, frozenset[bytes]], Card | None] = {}

    def prepare(self) -> Thinking[list[bytes]]:
        """The unshuffled pack. It is worked out once, a card at a time."""
        while len(self._points) < len(PACK):
            face = digest("card", self._pack_id, len(self._points))
            self._points.append(self._sodium.hash_to_point(face))
            yield
        return self._points

    def open(self, point: bytes, keys: Sequence[bytes]) -> Card | None:
        """The card that these keys turn up, or None if they turn up none."""
        known = point, frozenset(keys)
        if known not in self._opened:
            for _ in self.prepare():
                pass
            try:
                face = self._sodium.multiply(reduce(self._sodium.product, keys), point)
                self._opened[known] = PACK[self._points.index(face)]
            except ValueError:
                self._opened[known] = None
        return self._opened[known]


def cards_from(seeds: Sequence[Seed]) -> list[Card]:
    """The card in each slot, if every device shuffled as its seed says."""
    cards = list(PACK)
    for seed in seeds:
        cards = [cards[position] for position in seed.order]
    return cards
