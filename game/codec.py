"""Typed values to plain JSON data and back, led by their annotations.

Messages and stored items all go through here. Data is checked as it is read, so that
damage shows at once and not in mid-hand.
"""

from base64 import b64decode, b64encode
from enum import Enum
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")
Data = dict[str, Any]


def encode(value: Any) -> Any:
    if hasattr(value, "parse"):  # it has a text form of its own
        return str(value)
    if isinstance(value, bytes):
        return b64encode(value).decode()
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "_asdict"):
        return encode(value._asdict())
    if isinstance(value, dict):
        return {str(key): encode(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return encode(sorted(value))
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else value


def decode(kind: type[T], data: object) -> T:
    """Raises ValueError unless the data is what `encode` gives for that kind."""
    return cast(T, _decode(kind, data))


def _expect(kind: type[T], data: object) -> T:
    if type(data) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {data!r:.40}")
    return data


def _decode(kind: Any, data: object) -> object:
    if type(data) is kind:
        return data
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        return _first_fit(parts, data)
    if origin is dict:
        return {parts[0](key): _decode(parts[1], item) for key, item in _expect(dict, data).items()}
    if origin is tuple and parts[-1] is not ...:
        return tuple(_decode(*each) for each in zip(parts, _expect(list, data), strict=True))
    if origin in (tuple, frozenset):
        return origin(_decode(parts[0], item) for item in _expect(list, data))
    if hasattr(kind, "parse"):
        return kind.parse(_expect(str, data))
    if hasattr(kind, "_fields"):
        if isinstance(data, list):  # as `json` itself writes a named tuple
            data = dict(zip(kind._fields, data, strict=True))
        return _record(kind, _expect(dict, data))
    if kind is bytes:
        return b64decode(_expect(str, data), validate=True)
    if kind in (NoneType, bool):
        return _expect(kind, data)
    if kind is float and type(data) is int:
        return float(data)
    return kind(_expect(next(base for base in (int, str, float) if issubclass(kind, base)), data))


def _first_fit(kinds: tuple[Any, ...], data: object) -> object:
    problems = []
    for kind in kinds:
        try:
            return _decode(kind, data)
        except ValueError as problem:
            problems.append(problem)
    raise problems[0]


def _record(kind: Any, data: Data) -> object:
    """A NamedTuple. A field with a default may be left out, and unknown keys are passed over."""
    values = {}
    for name, declared in kind.__annotations__.items():
        if name in data:
            values[name] = _decode(declared, data[name])
        elif name not in kind._field_defaults:
            raise ValueError(f"{kind.__name__} has no {name}")
    return kind(**values)
