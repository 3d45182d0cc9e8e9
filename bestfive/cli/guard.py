"""How a command ends when something goes wrong, and how it copes with an old terminal."""

import codecs
import errno
import gc
import io
import os
import sys
from collections.abc import Callable

from ..cards.spellings import EMOJI_SELECTORS, SPACES, SUIT_SPELLINGS, SUITS
from ..errors import PokerError
from ..text import on_one_line

_LETTERS = (
    {symbol: SUITS[suit] for symbol, suit in SUIT_SPELLINGS.items()}
    | dict.fromkeys(SPACES, " ")
    | dict.fromkeys(EMOJI_SELECTORS, "")
    | {"±": "+/-"}
)


def _use_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_LETTERS.get(letter, ascii(letter)[1:-1]) for letter in missing), error.end


def warn(message: str) -> None:
    """One line on standard error."""
    if sys.stderr:
        print(on_one_line(message), file=sys.stderr)


def guarded(program: str, run: Callable[[], int]) -> int:
    """Run a command, and turn what stops it into one line and an exit status."""
    # In a notebook, or under a caller that catches the output, the process is not ours to tune.
    owns_process = sys.stdout is sys.__stdout__
    codecs.register_error("letters", _use_letters)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="letters")
    if owns_process:
        gc.set_threshold(200_000)  # importing Numba makes many objects and no garbage
    try:
        if sys.stdout is None:
            raise PokerError("standard output is closed")
        try:
            return run()
        finally:
            if owns_process:
                gc.freeze()  # nor is there any point in sweeping them at exit
            sys.stdout.flush()
    except ModuleNotFoundError as error:
        warn(f"{program}: this needs {error.name}; in bestfive's folder, run: pip install .")
        return 2
    except (PokerError, ImportError) as error:
        first, *pointer = str(error).split("\n")
        for line in f"{program}: {first}", *pointer:
            warn(line)
        return 2
    except KeyboardInterrupt:
        if owns_process:
            os._exit(130)  # without waiting for a compiler that is still at work
        return 130
    except OSError as error:
        if owns_process:
            _drop_output()
        # Windows reports a write to a closed pipe as an invalid argument.
        closed_on_windows = error.errno == errno.EINVAL and error.filename is None
        if isinstance(error, BrokenPipeError) or closed_on_windows:
            return 141  # as the shell reports any program whose reader has gone
        place = f"{error.filename}: " if error.filename else ""
        warn(f"{program}: {place}{error.strerror or error}")
        return 2


def _drop_output() -> None:
    """Keep Python from trying the failed write again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
