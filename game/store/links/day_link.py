"""A daily deal's score as a link. It holds figures and a name, and no card."""

import json
from typing import Final, NamedTuple

from game.codec import decode, encode
from game.store.days import Day, FriendScore, checked_score
from game.store.links.fragment import LinkError, LinkProblem, link_body, packed, unpacked
from game.store.store import UNREADABLE

MARK: Final = "#day="
_VERSION: Final = 1
_MOST_BYTES: Final = 4000


class SentScore(NamedTuple):
    day: Day
    score: FriendScore


def link_to(site: str, sent: SentScore) -> str:
    fields = [str(sent.day), list(encode(sent.score).values())]
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    return f"{site}{MARK}{_VERSION}.{packed(text)}"


def read_link(address: str) -> SentScore:
    data = unpacked(link_body(address, MARK, _VERSION), _MOST_BYTES)
    try:
        day, score = decode(SentScore, json.loads(data))
        return SentScore(day, checked_score(score))
    except UNREADABLE:
        raise LinkError(LinkProblem.DAMAGED) from None
