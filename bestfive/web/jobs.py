"""Each answer is worked out on a thread of its own, so a long one holds up no other."""

import asyncio
from collections.abc import Callable
from threading import Event
from time import monotonic
from typing import TypeVar

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from ..errors import LimitError
from ..native.threads import CHECKPOINT

Result = TypeVar("Result")

MOST_SECONDS = 120
MOST_AT_ONCE = 32


class Jobs:
    def __init__(self) -> None:
        self.running = 0

    async def run(self, request: Request, work: Callable[[], Result]) -> Result:
        """The work stops at its next checkpoint once the caller has hung up, or time is out."""
        if self.running >= MOST_AT_ONCE:
            raise HTTPException(429, f"at most {MOST_AT_ONCE} questions are worked on at once")
        abandoned, deadline = Event(), monotonic() + MOST_SECONDS

        def checkpoint() -> None:
            if abandoned.is_set():
                raise HTTPException(499, "the caller hung up")
            if monotonic() > deadline:
                raise LimitError(f"a question is limited to {MOST_SECONDS} seconds of work")

        def work_with_checkpoint() -> Result:
            CHECKPOINT.set(checkpoint)  # the thread has a copy of the context
            return work()

        async def watch() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            abandoned.set()

        watcher = asyncio.create_task(watch())
        self.running += 1
        try:
            return await run_in_threadpool(work_with_checkpoint)
        finally:
            self.running -= 1
            abandoned.set()  # if the server is stopping, the thread may still be at work
            watcher.cancel()
