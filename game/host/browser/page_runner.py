"""The kernel in our page's worker. web/page/kernel_client.js is the other end."""

import twentynine_page as page
from pyodide.ffi import to_js

from game.bots.runner.errors import ErrorCause, KernelError
from game.bots.runner.time_slices import current_slice
from game.bots.thinking import Thinking


class PageRunner:
    def ask(self, question: bytes) -> Thinking[bytes]:
        ticket = page.kernel.ask(to_js(question))
        try:
            while (reply := page.kernel.replyTo(ticket)) is None:
                time_slice = current_slice()
                assert time_slice, "a page cannot block for an answer, so a scheduler must ask"
                time_slice.is_waiting = True
                yield
        finally:
            page.kernel.drop(ticket)
        if hasattr(reply, "cause"):
            raise KernelError(ErrorCause(reply.cause), reply.detail)
        answer: bytes = reply.answer.to_bytes()
        return answer
