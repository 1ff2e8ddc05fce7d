"""C structs declared as NamedTuples, and their conversion to bytes and back.

A field is annotated with a scalar type from here, another such NamedTuple, or an array, as in
`Annotated[Sequence[F32], 5]` and `Annotated[bytes, 16]`. Fields are aligned as C aligns them.
"""

import struct
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

T = TypeVar("T")


class Scalar:
    def __init__(self, name: str, code: str) -> None:
        """`name` is C's for the type, and `code` is the `struct` module's."""
        self.name, self.code = name, code
        self.size = self.alignment = struct.calcsize(f"<{code}")


class Array:
    def __init__(self, element: "CType", length: int) -> None:
        self.element, self.length = element, length
        self.size: int = element.size * length
        self.alignment: int = element.alignment

    def pack(self, values: Sequence[Any]) -> bytes:
        """The array's bytes. A shorter sequence is padded with zeros."""
        if len(values) > self.length:
            raise ValueError(f"{len(values)} values do not fit in an array of {self.length}")
        if isinstance(self.element, Scalar):
            data = struct.pack(f"<{len(values)}{self.element.code}", *values)
        else:
            data = b"".join(map(self.element.pack, values))
        return data.ljust(self.size, b"\0")

    def unpack(self, data: bytes) -> Any:
        if self.element is _BYTE:
            return data
        if isinstance(self.element, Scalar):
            return struct.unpack(f"<{self.length}{self.element.code}", data)
        return tuple(map(self.element.unpack, _pieces(data, self.element.size)))


class Struct:
    def __init__(self, declared: Any) -> None:
        self._declared, self.name = declared, declared.__name__
        self.fields = {name: c_type(each) for name, each in declared.__annotations__.items()}
        self.alignment: int = max(kind.alignment for kind in self.fields.values())
        self._nested: dict[int, Array | Struct] = {}  # by position; each goes through its bytes
        codes = "<"
        for position, kind in enumerate(self.fields.values()):
            codes = _padded(codes, kind.alignment)
            if isinstance(kind, Scalar):
                codes += kind.code
            else:
                codes += f"{kind.size}s"
                self._nested[position] = kind
        self._format = struct.Struct(_padded(codes, self.alignment))
        self.size: int = self._format.size

    def pack(self, values: Sequence[Any]) -> bytes:
        values = list(values)
        for position, kind in self._nested.items():
            values[position] = kind.pack(values[position])
        return self._format.pack(*values)

    def unpack(self, data: bytes) -> Any:
        values = list(self._format.unpack_from(data))
        for position, kind in self._nested.items():
            values[position] = kind.unpack(values[position])
        return self._declared(*values)


CType = Scalar | Array | Struct

_BYTE = Scalar("uint8_t", "B")
Bool = Annotated[bool, Scalar("bool", "?")]
U8 = Annotated[int, _BYTE]
U16 = Annotated[int, Scalar("uint16_t", "H")]
U32 = Annotated[int, Scalar("uint32_t", "I")]
U64 = Annotated[int, Scalar("uint64_t", "Q")]
Int = Annotated[int, Scalar("int", "i")]
F32 = Annotated[float, Scalar("float", "f")]


def _padded(codes: str, alignment: int) -> str:
    return codes + "x" * (-struct.calcsize(codes) % alignment)


def _pieces(data: bytes, size: int) -> list[bytes]:
    return [data[start : start + size] for start in range(0, len(data), size)]


@cache
def struct_of(declared: Any) -> Struct:
    return Struct(declared)


def c_type(annotation: Any) -> CType:
    if get_origin(annotation) is not Annotated:
        return struct_of(annotation)
    in_python, detail = get_args(annotation)
    if isinstance(detail, Scalar):
        return detail
    return Array(_BYTE if in_python is bytes else c_type(get_args(in_python)[0]), detail)


def pack(value: tuple[Any, ...]) -> bytes:
    return struct_of(type(value)).pack(value)


def size_of(declared: Any) -> int:
    return struct_of(declared).size


def unpack(declared: type[T], data: bytes) -> T:
    """The struct at the start of `data`."""
    return cast(T, struct_of(cast(Any, declared)).unpack(data))


def unpack_all(declared: type[T], data: bytes) -> list[T]:
    """The structs that lie end to end in `data`."""
    kind = struct_of(cast(Any, declared))
    return list(map(kind.unpack, _pieces(data, kind.size)))
