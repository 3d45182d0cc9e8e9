"""What commands say besides their tables: JSON, a notice and a progress bar."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from .guard import warn


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, indent=2))


def announce_compiling() -> None:
    """Say so, once, if this run has to compile."""
    import logging

    class Notice(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            logger.removeHandler(self)
            warn(f"bestfive: {record.getMessage()}")

    logger = logging.getLogger("bestfive")
    logger.setLevel(logging.INFO)
    logger.handlers = [Notice()]


def progress(
    title: str, wanted: bool = True
) -> AbstractContextManager[Callable[[float | None], None]]:
    """A progress bar, on a terminal only."""
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        return nullcontext(lambda done: None)
    from ..display.terminal import progress_bar

    return progress_bar(title)
