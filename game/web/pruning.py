"""Cut from Pyodide what only other packages' libraries could call.

It exports all of libc, libc++ and Python's C API. Linking those ten thousand names takes a tenth of
the start, and the page has one library, which uses a few hundred.
"""

import re
from collections.abc import Iterator

_IMPORTS, _EXPORTS, _START, _ELEMENTS, _CODE = 2, 7, 8, 9, 10  # a WebAssembly module's sections
_FUNCTION, _TABLE, _MEMORY = 0, 1, 2  # kinds of import and export
_HEADER = b"\0asm\1\0\0\0"
_TRAP = b"\0\0\x0b"  # a function with no locals: unreachable, end
# call, return_call or ref.func, and a function's number. Some are really parts of other
# instructions, which only keeps a function too many.
_REFERENCE = re.compile(rb"[\x10\x12\xd2](?=([\x80-\xff]{0,4}[\x00-\x7f]))")
_BINDING = re.compile(rb'var _(\w+)=Module\["_\1"\]=wasmExports\["\1"\];')
_WORD = re.compile(rb"\w+")
# Each of the 250 WebGL functions would be compiled into a module of its own, to have an address.
_LINKING = b"of Object.entries(GOT)){if(entry.value==0"
_LINKING_BUT_FOR_GL = _LINKING + b'&&!symName.startsWith("emscripten_gl")'
_FOR_MEASURING = b"mallinfo malloc_footprint PyMem_RawMalloc PyMem_RawFree hiwire_num_refs"


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def has_more(self) -> bool:
        return self._at < len(self._data)

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self._data[self._at]
            self._at += 1
            value, shift = value | (byte & 0x7F) << shift, shift + 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        size = self.number()
        self._at += size
        return self._data[self._at - size : self._at]


def prune(wasm: bytes, script: bytes, *users: bytes) -> tuple[bytes, bytes]:
    """Pyodide's module and script, with what they and `users`, scripts or libraries, name."""
    sections = list(_sections(wasm))
    by_id = dict(sections)
    imports = list(_imports(by_id[_IMPORTS]))
    words = set(_WORD.findall(b" ".join([_BINDING.sub(b"", script), _FOR_MEASURING, *users])))
    named = {name for name, _ in imports} | words | {word.removeprefix(b"_") for word in words}
    for library in (user for user in users if user.startswith(_HEADER)):
        named |= {name for name, _ in _imports(dict(_sections(library))[_IMPORTS])}

    exports = [export for export in _exports(by_id[_EXPORTS]) if export[0] in named]
    called = {index for _, kind, index in exports if kind == _FUNCTION}
    called |= {_Reader(by_id[_START]).number(), *_table(by_id[_ELEMENTS])}
    first = sum(kind == _FUNCTION for _, kind in imports)
    changed = {
        _EXPORTS: _list([_sized(name) + _number(kind) + _number(n) for name, kind, n in exports]),
        _CODE: _list([_sized(body) for body in _live_code(by_id[_CODE], first, called)]),
    }
    wasm = _HEADER + b"".join(
        _number(key) + _sized(changed.get(key, data)) for key, data in sections
    )
    if not any(b"eglGetProcAddress" in user for user in users):
        script = script.replace(_LINKING, _LINKING_BUT_FOR_GL)
    return wasm, _BINDING.sub(lambda found: found[0] if found[1] in named else b"", script)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    reader = _Reader(wasm.removeprefix(_HEADER))
    while reader.has_more:
        yield reader.number(), reader.sized()


def _imports(section: bytes) -> Iterator[tuple[bytes, int]]:
    """Each one's name and kind."""
    reader = _Reader(section)
    for _ in range(reader.number()):
        _module, name, kind = reader.sized(), reader.sized(), reader.number()
        if kind != _MEMORY:
            reader.number()  # its type
        if kind in (_TABLE, _MEMORY):
            for _ in range(2 if reader.number() else 1):  # its least size, and perhaps its greatest
                reader.number()
        elif kind != _FUNCTION:
            reader.number()  # whether a global can change, or a tag's type
        yield name, kind


def _exports(section: bytes) -> list[tuple[bytes, int, int]]:
    """Each one's name, kind and number."""
    reader = _Reader(section)
    return [(reader.sized(), reader.number(), reader.number()) for _ in range(reader.number())]


def _table(section: bytes) -> list[int]:
    """The functions that a pointer can lead to."""
    reader = _Reader(section)
    segments, *_offset = (reader.number() for _ in range(5))
    assert segments == 1, "the pinned Pyodide has one"
    return [reader.number() for _ in range(reader.number())]


def _live_code(section: bytes, first: int, called: set[int]) -> list[bytes]:
    """Each function's body, or a trap where nothing calls it. So none changes its number."""
    reader = _Reader(section)
    bodies = {first + n: reader.sized() for n in range(reader.number())}
    live = dict.fromkeys(bodies, _TRAP)
    while called:
        index = called.pop()
        if index in bodies:
            live[index] = body = bodies.pop(index)
            called |= {_Reader(found).number() for found in set(_REFERENCE.findall(body))}
    return list(live.values())


def _number(value: int) -> bytes:
    if value < 0x80:
        return bytes([value])
    return bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _list(items: list[bytes]) -> bytes:
    return _number(len(items)) + b"".join(items)
