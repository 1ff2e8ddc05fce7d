"""The committed kernel is its source, the source is sound, and weights must be its own."""

import struct
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest

from game.bots import bidding, levels, runner, yardstick
from game.bots.kernel import build
from game.bots.level import Level
from game.bots.questions import Kind, ask_rows, heading
from game.bots.runner import Cause, Kernel, KernelError
from game.bots.runner.files import FOLDER, KERNEL, read_files
from game.bots.runner.native_runner import NativeRunner, open_kernel
from game.bots.thinking import finish
from game.bots.training.model import FEATURES_VERSION
from game.engine.view import view_of
from tests.bots.test_kernel_play import at_first_lead, contract_row, played_at_random
from tests.hands import positions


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
    for number, hand in enumerate(positions(9, 24)):
        view = view_of(hand, hand.to_act)
        finish(levels.appraise(view, number, 3000 if number % 40 == 0 else 60))
        finish(levels.decide(view, list(Level)[number % 2], number, 60))
        if hand.pending.seat is hand.to_act and "no-pair" not in map(str, view.legal):
            yardstick.decide(view, number, 20)
    contracts = [contract_row(hand) for hand in at_first_lead(9, 12) if hand.single is None]
    for kind in (Kind.OPEN_CONTRACTS, Kind.TEACH_PROSPECTS, Kind.TEACH_POLICY):
        finish(ask_rows(kind, contracts))
    kinds = {struct.unpack_from("<I", question, 8)[0] for question in asked}
    assert kinds >= {*range(Kind.JUDGE_BIDS + 1), Kind.TRY_TRUMPS}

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


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda net: net[:4] + struct.pack("<H", FEATURES_VERSION + 1) + net[6:], Cause.MISMATCHED),
        (lambda net: net[:-1], Cause.DAMAGED),
        (lambda net: net[:8] + b"\xff" * 8 + net[16:], Cause.DAMAGED),
        (lambda net: b"<html>" + net, Cause.DAMAGED),
        (lambda net: b"", Cause.DAMAGED),
    ],
)
def test_weights_for_other_features_or_damaged_ones_are_refused(spoil, cause):
    files = read_files(FOLDER)
    with pytest.raises(KernelError) as refusal:
        Kernel(files[KERNEL]).load(spoil(files["policy.net"]))
    assert refusal.value.cause is cause


def test_a_question_of_the_wrong_shape_is_refused():
    kernel = open_kernel()
    for question in (b"", heading(Kind.SEARCH), heading(Kind.JUDGE_BIDS) + b"1", heading(99)):
        with pytest.raises(KernelError):
            kernel.answer(question)


def test_the_features_are_those_of_their_version():
    """If this fails, raise FEATURES_VERSION, run the training, and then give the new digest."""
    digest = sha256()
    for seed, hand in enumerate(at_first_lead(5, 40)):
        for moment in played_at_random(hand, seed):
            digest.update(moment.features + moment.prospect_features)
        early = hand.rewound(seed % len(hand.turns))
        if early.phase != "single":
            rows = bidding.rows_for(view_of(early, early.to_act))
            digest.update(b"".join(rows) + finish(ask_rows(Kind.DESCRIBE_HANDS, rows)))
    assert (FEATURES_VERSION, digest.hexdigest()[:16]) == (3, "4fe8d8039b349914")
