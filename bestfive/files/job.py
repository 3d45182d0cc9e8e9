"""What is to be done with each row of a file. `classify.py` and `showdowns.py` have a job each."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..games import Game
from .formats import Column, Piece, Tally
from .lines import Lines
from .rows import Shown, Status


class Job(NamedTuple):
    game: Game
    lines: Lines  # how a plain file is read
    judge: Callable[[Shown], tuple[Status, Any]]  # gives a row's result, or raises a PokerError
    text: Mapping[Status, Sequence[Piece]]
    columns: list[Column]
    tally: Tally
    added: tuple[str, ...] = ()  # the columns from `additions.py`
