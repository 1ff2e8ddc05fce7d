"""Structs are packed as C lays them out."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import pytest

from game.bots.abi.structs import U8, U16, U32, pack, unpack_all


class Inner(NamedTuple):
    wide: U32
    narrow: U8


class Outer(NamedTuple):
    first: U8
    halves: Annotated[Sequence[U16], 2]
    inners: Annotated[Sequence[Inner], 1]
    text: Annotated[bytes, 3]


def test_fields_are_aligned_and_come_back_as_they_went():
    value = Outer(1, (2, 3), (Inner(4, 5),), b"abc")
    assert pack(value).hex() == "0100020003000000" + "0400000005000000" + "61626300"
    assert unpack_all(Outer, pack(value) * 2) == [value, value]


def test_a_short_array_is_padded_and_a_long_one_is_refused():
    assert pack(Outer(1, [2], [], b"a")) == pack(Outer(1, [2, 0], [Inner(0, 0)], b"a\0\0"))
    with pytest.raises(ValueError, match="do not fit"):
        pack(Outer(1, [], [], b"abcd"))
