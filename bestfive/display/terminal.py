"""The console, and the small parts that every screen uses."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..cards.card import Card
from ..cards.spellings import CARD_FACES, CARD_NAMES
from ..pictures.colours import is_red
from .plain import Piece


class Terminal(Console):
    """A console that takes all text as it is, and draws with what its encoding has."""

    def __init__(self, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError

    @property
    def plain(self) -> bool:
        return self.options.ascii_only

    def heading(self, title: str) -> None:
        self.rule(Text(title), style="none")

    def draw(self, pieces: Iterable[Piece]) -> None:
        """One line of a picture, cut off where the terminal ends."""
        self.print(Text.assemble(*pieces), no_wrap=True, overflow="crop")

    def card(self, card: Card) -> Text:
        name = (CARD_NAMES if self.plain else CARD_FACES)[card.id]
        return Text(name, "red" if is_red(repr(card)) else "")

    def cards(self, cards: Iterable[Card]) -> Text:
        return Text(" ").join(map(self.card, cards))

    def bar(self, share: float, width: int = 24) -> Text:
        if self.plain:
            return Text("#" * round(share * width))
        whole, eighths = divmod(round(share * width * 8), 8)
        return Text("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip(), "cyan")


def columns(*titles: str) -> Table:
    """A table with no lines. A title that starts with ">" heads a column of numbers."""
    table = Table(box=None, pad_edge=False)
    for title in titles:
        number = title.startswith(">")
        justify = "right" if number else "left"
        table.add_column(title.removeprefix(">"), justify=justify, overflow="fold", no_wrap=number)  # type: ignore[arg-type]
    return table


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float | None], None]]:
    """A function to call with the share done, or None if unknown. A bar shows after a while."""
    from rich.progress import Progress

    bar = Progress(
        console=Terminal(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    )
    task = bar.add_task(title, total=None)
    due = monotonic() + 0.7

    def advance(done: float | None) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + 0.1
            bar.start()
            bar.update(task, completed=done, total=None if done is None else 1, refresh=True)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
