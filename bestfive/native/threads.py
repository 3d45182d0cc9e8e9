"""Work cut into chunks, run on several cores, and handed back in order."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from contextvars import ContextVar
from functools import partial
from operator import index
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import TypeVar

from ..errors import PokerError

Result = TypeVar("Result")
Progress = Callable[[float], object] | None

# Called before each chunk of any long work in this context. It may raise, to stop that work.
CHECKPOINT: ContextVar[Callable[[], object]] = ContextVar("checkpoint", default=lambda: None)


def check_threads(threads: int | None) -> None:
    if threads is not None and index(threads) < 1:
        raise PokerError(f"threads must be 1 or more, not {threads}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(thread: Thread) -> bool:
    """Whether the thread could start. None can once Python is exiting, or past a system's limit."""
    try:
        thread.start()
    except RuntimeError:
        return False
    return True


def aside(call: Callable[..., Result], *arguments: object) -> Callable[[], Result]:
    """Begin a call on another thread, or make it now if no thread can start.

    Returns a function that waits for the call, and gives its result or raises its error.
    """
    results: list[Result] = []
    errors: list[BaseException] = []
    finished = Event()

    def run() -> None:
        try:
            results.append(call(*arguments))
        except BaseException as error:
            errors.append(error)
        finished.set()

    def wait() -> Result:
        finished.wait()  # after a Ctrl-C in `join`, Python would exit under the running thread
        thread.join()
        if errors:
            raise errors[0]
        return results[0]

    thread = Thread(target=run, daemon=False)
    if _start(thread):
        return wait
    result = call(*arguments)
    return lambda: result


def one_ahead(items: Iterator[Result]) -> Generator[Result, None, None]:
    """The items, each made on another thread while the one before is in use. None is no item."""
    made: SimpleQueue[Result | None] = SimpleQueue()
    wanted: SimpleQueue[bool] = SimpleQueue()
    errors: list[Exception] = []

    def make() -> None:
        try:
            for item in items:
                made.put(item)
                if not wanted.get():
                    break
        except Exception as error:
            errors.append(error)
        made.put(None)

    thread = Thread(target=make, daemon=True)
    if not _start(thread):
        yield from items
        return
    try:
        while (item := made.get()) is not None:
            wanted.put(True)
            yield item
    finally:
        wanted.put(False)
    thread.join()
    if errors:
        raise errors[0]


def run_chunks(
    work: Callable[[int], Result],
    chunks: range,
    threads: int | None,
    progress: Progress = None,
    take: Callable[[Result], object] = lambda result: None,
) -> None:
    """Do all the work. Each result goes in its turn to `take`, and the share done to `progress`."""
    with closing(in_order(work, chunks, threads)) as results:
        for done, result in enumerate(results, 1):
            take(result)
            if progress:
                progress(done / len(chunks))


def _past_checkpoint(
    checkpoint: Callable[[], object], work: Callable[[int], Result], chunk: int
) -> Result:
    checkpoint()
    return work(chunk)


def in_order(
    work: Callable[[int], Result], chunks: range, threads: int | None
) -> Generator[Result, None, None]:
    """`map`, on up to `threads` threads or all cores. Closing it stops the work.

    The caller's thread works too, and does the first chunk alone, so a small job starts no thread.
    No thread outlives the call, so a later fork is safe.
    """
    work = partial(_past_checkpoint, CHECKPOINT.get(), work)
    yield from map(work, chunks[:1])
    chunks = chunks[1:]
    helpers = min(threads or len(chunks), _cores(), len(chunks)) - 1
    if helpers < 1:
        yield from map(work, chunks)
        return

    waiting, taking = iter(chunks), Lock()
    done: dict[int, Result | Exception] = {}
    stop = Event()

    def do_one() -> bool:
        with taking:
            chunk = next(waiting, None)
        if chunk is not None:
            try:
                done[chunk] = work(chunk)
            except Exception as error:
                done[chunk] = error  # raised in its turn, so the first fault is the one reported
        return chunk is not None

    def keep_helping() -> None:
        while not stop.is_set() and do_one():
            pass

    team = [Thread(target=keep_helping, daemon=True) for _ in range(helpers)]
    try:
        for thread in team:
            _start(thread)  # the caller does the share of any that cannot
        for chunk in chunks:
            while chunk not in done:
                if not do_one():
                    for thread in filter(Thread.is_alive, team):
                        thread.join()
            result = done.pop(chunk)
            if isinstance(result, Exception):
                raise result
            yield result
    finally:
        stop.set()
        for thread in filter(Thread.is_alive, team):
            thread.join()
