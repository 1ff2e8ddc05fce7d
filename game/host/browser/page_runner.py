"""The kernel in our page's worker. web/page/kernel_client.js is the other end."""

import twentynine_page as page
from pyodide.ffi import to_js

from game.bots.runner.errors import Cause, KernelError
from game.bots.runner.turns import current_turn
from game.bots.thinking import Thinking


class PageRunner:
    def ask(self, question: bytes) -> Thinking[bytes]:
        ticket = page.kernel.ask(to_js(question))
        try:
            while (reply := page.kernel.replyTo(ticket)) is None:
                turn = current_turn()
                assert turn, "a page cannot block for an answer, so a scheduler must ask"
                turn.is_waiting = True
                yield
        finally:
            page.kernel.drop(ticket)
        if hasattr(reply, "cause"):
            raise KernelError(Cause(reply.cause), reply.detail)
        answer: bytes = reply.answer.to_bytes()
        return answer
