"""As much of a terminal as the game needs, where Rich is not installed."""

import sys
from collections.abc import Iterable

Piece = tuple[str, str]  # text and its style


class PlainTerminal:
    @property
    def plain(self) -> bool:
        return not (getattr(sys.stdout, "encoding", None) or "utf").lower().startswith("utf")

    def print(self, text: str = "", end: str = "\n", style: str = "") -> None:
        print(text, end=end, flush=True)

    def heading(self, title: str) -> None:
        self.print(f" {title} ".center(60, "-"))

    def draw(self, pieces: Iterable[Piece]) -> None:
        self.print("".join(text for text, _ in pieces))
