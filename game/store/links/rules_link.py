"""A named set of house rules as a link."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Final

from game.engine.rules import Rules
from game.store.links.fragment import LinkError, LinkProblem, link_body
from game.store.settings import NamedRules, tidy_name

MARK: Final = "#rules="
_VERSION: Final = 2
_END: Final = "end"  # a link cut short could otherwise still read as rules


def link_to(site: str, named: NamedRules) -> str:
    text = "\n".join((named.name, str(named.rules), _END))
    packed = urlsafe_b64encode(text.encode()).decode().rstrip("=")
    return f"{site}{MARK}{_VERSION}.{packed}"


def read_link(address: str) -> NamedRules:
    packed = link_body(address, MARK, _VERSION)
    try:
        name, rules, end = urlsafe_b64decode(packed + "===").decode().split("\n")
        named = NamedRules(tidy_name(name).strip(), Rules.parse(rules))
    except ValueError:
        raise LinkError(LinkProblem.DAMAGED) from None
    if end != _END or not named.name:
        raise LinkError(LinkProblem.DAMAGED)
    return named
