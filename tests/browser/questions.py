"""Questions that the bots really put to their kernel, with the answers that wasmtime gives."""

from functools import cache

import pytest

from game.bots import levels, runner
from game.bots.cast import Level
from game.bots.runner.native_runner import NativeRunner
from game.bots.thinking import finish
from game.engine import Rules
from game.engine.dealing import first_hand
from game.engine.view import view_of

_WORK = 1500
# Through a client of its own. A question and its answer are in hexadecimal.
ASK_THE_WORKER = """(questions) => new Promise((resolve) => {
    const news = [], kernel = makeKernelClient(makeLoader(), (said) => said === "downloading" || news.push(said));
    const toBytes = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
    const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const tickets = questions.map((question) => kernel.ask(toBytes(question)));
    kernel.onReply({ copy: () => () => {
        const replies = tickets.map(kernel.replyTo);
        if (replies.every(Boolean)) resolve({ answers: replies.map((r) => r.answer ? toHex(r.answer) : r.detail), news });
    } });
})"""


class _Recorder(NativeRunner):
    def __init__(self):
        super().__init__()
        self.answers = {}

    def ask(self, question):
        answer = yield from super().ask(question)
        self.answers[question.hex()] = answer.hex()
        return answer


@cache
def native_answers():
    """All of a hand between experts."""
    hand, recorder = first_hand(Rules(), "questions"), _Recorder()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runner, "_runner", recorder)
        while pending := hand.pending:
            view = view_of(hand, pending.seat)
            hand.apply(view.seat, finish(levels.decide(view, Level.EXPERT, 1, _WORK)))
    assert len(set(recorder.answers.values())) > 10
    return recorder.answers
