"""Generates layout.h, the C form of abi/layout.py."""

from enum import EnumType
from pathlib import Path
from typing import Any, Final

from game.bots.abi import layout
from game.bots.abi.structs import Array, CType, Struct

HEADER: Final = Path(__file__).with_name("layout.h")
_OPENING: Final = """\
// What Python and the kernel share. Generated from abi/layout.py, which explains each name.
// Edit that file, and run `python -m game.bots.kernel`.
// clang-format off
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Cards;
"""


def header_text() -> str:
    constants, types = [], []
    for name, value in vars(layout).items():
        if isinstance(value, int):
            constants.append(f"  {name} = {value},\n")
        elif isinstance(value, type) and value.__module__ == layout.__name__:
            types.append(_enum(value) if isinstance(value, EnumType) else _struct(Struct(value)))
    return "\n".join([_OPENING, f"enum {{\n{''.join(constants)}}};\n", *types])


def _enum(enum: Any) -> str:
    members = "".join(f"  {member.name} = {member.value},\n" for member in enum)
    return f"typedef enum {{\n{members}}} {enum.__name__};\n"


def _struct(struct: Struct) -> str:
    fields = "".join(f"  {_declaration(*field)};\n" for field in struct.fields.items())
    check = f'_Static_assert(sizeof({struct.name}) == {struct.size}, "as Python packs it");\n'
    return f"typedef struct {{\n{fields}}} {struct.name};\n{check}"


def _declaration(name: str, kind: CType) -> str:
    lengths = ""
    while isinstance(kind, Array):
        lengths += f"[{kind.length}]"
        kind = kind.element
    return f"{kind.name} {name}{lengths}"
