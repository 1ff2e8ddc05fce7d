"""C structs declared as NamedTuples, and their conversion to bytes and back.

A field is annotated with a scalar type from here, another such NamedTuple, or an array, as in
`Annotated[Sequence[F32], 5]` and `Annotated[bytes, 16]`. Fields are aligned as C aligns them.
"""

import struct
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, cast, get_args, get_origin

T = TypeVar("T")


class Scalar:
    def __init__(self, name: str, code: str) -> None:
        """`name` is C's for the type, and `code` is the `struct` module's."""
        self.name, self.code, self._format = name, code, struct.Struct(f"<{code}")
        self.size = self.alignment = self._format.size

    def pack(self, value: Any) -> bytes:
        return self._format.pack(value)

    def unpack(self, data: bytes, start: int) -> Any:
        return self._format.unpack_from(data, start)[0]


class Array:
    def __init__(self, element: "CType", length: int) -> None:
        self.element, self.length = element, length
        self.size: int = element.size * length
        self.alignment: int = element.alignment

    def pack(self, values: Sequence[Any]) -> bytes:
        """A shorter sequence is padded with zeros."""
        if len(values) > self.length:
            raise ValueError(f"{len(values)} values do not fit in an array of {self.length}")
        data = values if isinstance(values, bytes) else b"".join(map(self.element.pack, values))
        return data.ljust(self.size, b"\0")

    def unpack(self, data: bytes, start: int) -> Sequence[Any]:
        if self.element is _BYTE:
            return data[start : start + self.size]
        if isinstance(self.element, Scalar):
            return struct.unpack_from(f"<{self.length}{self.element.code}", data, start)
        starts = range(start, start + self.size, self.element.size)
        return tuple(self.element.unpack(data, each) for each in starts)


class Field(NamedTuple):
    name: str
    type: "CType"
    offset: int


class Struct:
    def __init__(self, declared: Any) -> None:
        self._declared, self.name = declared, declared.__name__
        self.fields: list[Field] = []
        end = 0
        for name, annotation in declared.__annotations__.items():
            kind = c_type(annotation)
            offset = _round_up(end, kind.alignment)
            self.fields.append(Field(name, kind, offset))
            end = offset + kind.size
        self.alignment: int = max(field.type.alignment for field in self.fields)
        self.size: int = _round_up(end, self.alignment)

    def pack(self, values: Sequence[Any]) -> bytes:
        data = b""
        for field, value in zip(self.fields, values, strict=True):
            data = data.ljust(field.offset, b"\0") + field.type.pack(value)
        return data.ljust(self.size, b"\0")

    def unpack(self, data: bytes, start: int) -> Any:
        return self._declared(*(kind.unpack(data, start + at) for _, kind, at in self.fields))


CType = Scalar | Array | Struct

_BYTE = Scalar("uint8_t", "B")
Bool = Annotated[bool, Scalar("bool", "?")]
U8 = Annotated[int, _BYTE]
U16 = Annotated[int, Scalar("uint16_t", "H")]
U32 = Annotated[int, Scalar("uint32_t", "I")]
U64 = Annotated[int, Scalar("uint64_t", "Q")]
Int = Annotated[int, Scalar("int", "i")]
F32 = Annotated[float, Scalar("float", "f")]


def _round_up(size: int, alignment: int) -> int:
    return size + -size % alignment


@cache
def c_type(annotation: Any) -> CType:
    if get_origin(annotation) is not Annotated:
        return Struct(annotation)
    in_python, detail = get_args(annotation)
    if isinstance(detail, Scalar):
        return detail
    return Array(_BYTE if in_python is bytes else c_type(get_args(in_python)[0]), detail)


def pack(value: tuple[Any, ...]) -> bytes:
    return c_type(type(value)).pack(value)


def size_of(declared: Any) -> int:
    return c_type(declared).size


def unpack(declared: type[T], data: bytes, start: int = 0) -> T:
    return cast(T, c_type(cast(Any, declared)).unpack(data, start))


def unpack_all(declared: type[T], data: bytes) -> list[T]:
    """The structs that lie end to end in `data`."""
    return [unpack(declared, data, start) for start in range(0, len(data), size_of(declared))]
