"""A kernel small enough to read, which can also be told to fail.

A question is a count of evaluations and a number. The answer is that number, multiplied by five
for each evaluation.
"""

import struct
from pathlib import Path

import wasmtime

REFUSED, TRAPS, HANGS = -1, -2, -3  # in place of a count of evaluations
NET, DAMAGED_NET, OTHER_NET = b"\0", b"\1", b"\2"
_TEXT = """(module
  (memory (export "memory") 40 40)
  (global $left (mut i32) (i32.const 0))
  (global $nets (mut i32) (i32.const 0))
  (func (export "inbox") (result i32) (i32.const 16))
  (func (export "outbox") (result i32) (i32.const 8))
  (func (export "load") (param i32) (result i32)
    (global.set $nets (i32.const 1))
    (i32.load8_u (i32.const 16)))
  (func (export "begin") (param i32) (result i32)
    (global.set $left (i32.load (i32.const 16)))
    (i32.store (i32.const 8) (i32.load (i32.const 20)))
    (i32.or (i32.eqz (global.get $nets)) (i32.eq (global.get $left) (i32.const -1))))
  (func (export "work") (param $evaluations i32) (result i32)
    (if (i32.eq (global.get $left) (i32.const -2)) (then unreachable))
    (loop $hang (br_if $hang (i32.eq (global.get $left) (i32.const -3))))
    (loop $evaluation
      (if (i32.eqz (global.get $left)) (then (return (i32.const 4))))
      (i32.store (i32.const 8) (i32.mul (i32.load (i32.const 8)) (i32.const 5)))
      (global.set $left (i32.sub (global.get $left) (i32.const 1)))
      (br_if $evaluation (local.tee $evaluations (i32.sub (local.get $evaluations) (i32.const 1)))))
    (i32.const 0)))"""
WASM = bytes(wasmtime.wat2wasm(_TEXT))


def question(evaluations: int, number: int = 1) -> bytes:
    return struct.pack("<iI", evaluations, number)


def answer(evaluations: int, number: int = 1) -> bytes:
    return struct.pack("<I", number * pow(5, evaluations, 1 << 32) % (1 << 32))


def write(folder: Path) -> Path:
    (folder / "kernel.wasm").write_bytes(WASM)
    (folder / "play.net").write_bytes(NET)
    return folder
