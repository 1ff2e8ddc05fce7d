"""Running the kernel under wasmtime, and each way in which that can fail."""

import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from game.bots import runner
from game.bots.runner import ErrorCause, KernelError, ask
from game.bots.runner.native_kernel import NativeKernel
from game.bots.runner.native_runner import NativeRunner
from game.bots.runner.time_slices import new_slice
from game.bots.thinking import finish
from tests import mock_kernel
from tests.mock_kernel import answer, question

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "tests/samples/record-1.txt"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "_runner", NativeRunner(tmp_path))
    return mock_kernel.write(tmp_path)


def test_a_kernel_answers_without_pausing():
    kernel = NativeKernel(mock_kernel.WASM)
    kernel.load(mock_kernel.NET)
    assert kernel.answer(question(700_000, 3)) == answer(700_000, 3)


def test_only_a_schedulers_question_is_sliced(folder):
    assert len(list(ask(question(60_000)))) == 1
    with new_slice():
        assert len(list(ask(question(60_000)))) > 10
        assert finish(ask(question(60_000))) == answer(60_000)


def test_questions_that_interleave_or_are_dropped_get_their_own_answers(folder):
    finish(ask(question(1)))
    asked = {number: ask(question(50_000, number)) for number in (1, 3, 7)}
    answers = {}
    with new_slice():
        for thinking in [*asked.values()] * 3:
            next(thinking)
        asked.pop(1).close()
        while asked:
            for number, thinking in list(asked.items()):
                try:
                    next(thinking)
                except StopIteration as done:
                    answers[number] = done.value
                    del asked[number]
    assert answers == {number: answer(50_000, number) for number in (3, 7)}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("kernel.wasm", None, ErrorCause.MISSING),
        ("kernel.wasm", b"", ErrorCause.DAMAGED),
        ("kernel.wasm", mock_kernel.WASM[:-9], ErrorCause.DAMAGED),
        ("kernel.wasm", mock_kernel.WASM[:8], ErrorCause.DAMAGED),
        ("play.net", mock_kernel.DAMAGED_NET, ErrorCause.DAMAGED),
        ("play.net", bytes(3 << 20), ErrorCause.DAMAGED),
        ("play.net", mock_kernel.OTHER_NET, ErrorCause.MISMATCHED),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named_and_a_mended_one_is_taken(folder, name, content, cause):
    (folder / name).unlink()
    if content is not None:
        (folder / name).write_bytes(content)
    with pytest.raises(KernelError, match=name) as raised:
        finish(ask(question(5)))
    assert raised.value.cause is cause
    mock_kernel.write(folder)
    assert finish(ask(question(5))) == answer(5)


@pytest.mark.parametrize(
    ("evaluations", "said"), [(mock_kernel.REFUSED, "refused"), (mock_kernel.TRAPS, "unreachable")]
)
def test_a_fault_is_its_own_questions_alone(folder, evaluations, said):
    bad, good = ask(question(evaluations)), ask(question(9))
    next(bad)
    assert finish(good) == answer(9)
    with pytest.raises(KernelError, match=said):
        finish(bad)


def test_a_missing_wasmtime_is_named(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    with pytest.raises(KernelError, match="need the wasmtime package"):
        finish(ask(question(5)))


@pytest.mark.parametrize(
    "command",
    [
        ["suggest", RECORD],
        ["review", RECORD, "--seat", "South"],
        ["arena", "expert", "easy", "--deals", "1"],
    ],
    ids=lambda command: command[0],
)
def test_a_command_with_no_kernel_prints_one_line_and_fails(tmp_path, command):
    (tmp_path / "wasmtime.py").write_text("raise ImportError('not here')")
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    done = subprocess.run(
        [sys.executable, "-m", "game.cli", *command], env=env, capture_output=True, text=True
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "need the wasmtime package" in line


def test_wasmtime_is_not_imported_before_a_question():
    code = "import sys, game.bots.runner.native_runner; sys.exit('wasmtime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def _answer_in_worker(folder, asked):
    if folder:
        runner.use(NativeRunner(folder))
    return finish(ask(asked))


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_an_arenas_workers_answer_and_report_failures(folder, method):
    finish(ask(question(1)))
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        if method == "fork":
            assert pool.submit(_answer_in_worker, None, question(8)).result(20) == answer(8)
        assert pool.submit(_answer_in_worker, folder, question(9)).result(20) == answer(9)
        with pytest.raises(KernelError, match="refused"):
            pool.submit(_answer_in_worker, folder, question(mock_kernel.REFUSED)).result(20)
