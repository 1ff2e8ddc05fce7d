"""The committed kernel is its source, the source is sound, and weights must be its own."""

import re
import struct
import subprocess
from graphlib import TopologicalSorter
from hashlib import sha256
from pathlib import Path

import pytest

from game.bots import levels, runner
from game.bots.abi import layout
from game.bots.abi.layout import FEATURES_VERSION, QuestionKind
from game.bots.abi.structs import pack, unpack
from game.bots.bidding.by_network import queries_for
from game.bots.cast import Level
from game.bots.kernel import build
from game.bots.kernel.header import HEADER, header_text
from game.bots.questions import ask_batch, question_header
from game.bots.runner import ErrorCause, KernelError
from game.bots.runner.files import FOLDER, KERNEL, read_files
from game.bots.runner.native_kernel import NativeKernel
from game.bots.runner.native_runner import NativeRunner, open_kernel
from game.bots.thinking import finish
from game.bots.yardstick import Yardstick
from game.engine.view import view_of
from tests.bots.test_kernel_play import at_first_lead, full_deal, played_at_random
from tests.hands import positions

pytestmark = pytest.mark.slow  # it compiles the kernel


def test_the_committed_header_is_what_the_layout_generates():
    assert header_text() == HEADER.read_text(), "run python -m game.bots.kernel"


def test_no_two_c_modules_include_each_other_however_indirectly():
    modules = TopologicalSorter()
    for path in HEADER.parent.rglob("*.[ch]"):
        included = {Path(name).stem for name in re.findall(r'#include "(.+)"', path.read_text())}
        modules.add(path.stem, *(included - {path.stem}))
    assert "solver" in modules.static_order()  # which raises CycleError


def test_the_committed_kernel_is_what_its_source_compiles_to():
    assert build.webassembly() == (FOLDER / KERNEL).read_bytes(), "run python -m game.bots.kernel"


def test_the_kernel_and_its_weights_are_under_a_megabyte_and_a_half():
    assert sum(map(len, read_files(FOLDER).values())) < 1_500_000


@pytest.fixture
def asked():
    """Each question that is put to the kernel, with its answer."""
    found = {}

    class Listener(NativeRunner):
        def ask(self, question):
            found[question] = yield from super().ask(question)
            return found[question]

    runner.use(Listener())
    yield found
    runner.use(None)


def with_lengths(parts):
    return b"".join(struct.pack("<I", len(part)) + part for part in parts)


def test_a_native_build_under_the_sanitizers_gives_the_same_answers(asked, tmp_path):
    for number, hand in enumerate(positions(9, 14)):
        view = view_of(hand, hand.to_act)
        finish(levels.appraise(view, number, 3000 if number % 40 == 0 else 60))
        finish(levels.decide(view, list(Level)[number % 2], number, 60))
        finish(levels.bot_at(Level.EXPERT, 60, evenly=True).decide(view, number))
        finish(Yardstick(20).decide(view, number))
    deals = [full_deal(hand) for hand in at_first_lead(9, 12) if hand.single is None]
    finish(ask_batch(QuestionKind.OPENING_ESTIMATES, deals, layout.Estimate))
    finish(ask_batch(QuestionKind.VALUE_TARGETS, deals, layout.ValueTarget))
    finish(ask_batch(QuestionKind.POLICY_TARGETS, deals, layout.PolicyTarget))
    kinds = {unpack(layout.QuestionHeader, question).kind for question in asked}
    assert kinds >= set(range(QuestionKind.TRY_TRUMPS + 1))  # all that the game asks

    sanitizers = (
        "-O1",
        "-fsanitize=address,undefined,float-cast-overflow",
        "-fno-sanitize-recover",
    )
    sources = [Path(__file__).with_name("answer.c"), *build.SOURCES]
    program = tmp_path / "answer"
    subprocess.run(["gcc", *build.FLAGS, *sanitizers, *sources, "-lm", "-o", program], check=True)
    networks = [data for name, data in read_files(FOLDER).items() if name != KERNEL]
    # Backwards, and in other slices, since no answer may depend on either.
    questions, answers = zip(*reversed(asked.items()), strict=True)
    ran = subprocess.run(program, input=with_lengths([*networks, *questions]), capture_output=True)
    assert (ran.returncode, ran.stderr.decode()) == (0, "")
    assert ran.stdout == with_lengths(answers)


def with_header(net, **changes):
    header = pack(unpack(layout.NetworkHeader, net)._replace(**changes))
    return header + net[len(header) :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda net: with_header(net, version=FEATURES_VERSION + 1), ErrorCause.MISMATCHED),
        (lambda net: net[:-1], ErrorCause.DAMAGED),
        (lambda net: with_header(net, first=0xFFFF, second=0xFFFF), ErrorCause.DAMAGED),
        (lambda net: b"<html>" + net, ErrorCause.DAMAGED),
        (lambda net: b"", ErrorCause.DAMAGED),
    ],
)
def test_weights_for_other_features_or_damaged_ones_are_refused(spoil, cause):
    files = read_files(FOLDER)
    with pytest.raises(KernelError) as refusal:
        NativeKernel(files[KERNEL]).load(spoil(files["policy.net"]))
    assert refusal.value.cause is cause


def test_a_question_of_the_wrong_shape_is_refused():
    kernel = open_kernel()
    for question in (
        b"",
        question_header(QuestionKind.SEARCH),
        question_header(QuestionKind.JUDGE_BIDS) + b"1",
        question_header(99),
    ):
        with pytest.raises(KernelError):
            kernel.answer(question)


def test_the_features_are_those_of_their_version():
    """If this fails, raise FEATURES_VERSION, run the training, and then give the new digest."""
    digest = sha256()
    for seed, hand in enumerate(at_first_lead(5, 40)):
        for snapshot in played_at_random(hand, seed):
            digest.update(snapshot.policy_features + snapshot.value_features)
        early = hand.rewound(seed % len(hand.turns))
        if early.phase != "single":
            queries = queries_for(view_of(early, early.to_act))
            hands = finish(ask_batch(QuestionKind.HAND_FEATURES, queries, layout.HandFeatures))
            digest.update(b"".join(map(pack, [*queries, *hands])))
    assert (FEATURES_VERSION, digest.hexdigest()[:16]) == (4, "c3d0c002fbf19b35")
