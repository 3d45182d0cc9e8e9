"""The colours and figures that pictures and terminals share."""

from collections.abc import Collection
from math import ceil, floor
from typing import NamedTuple

RED, BLACK, WHITE = "#c01c28", "#111111", "#ffffff"


class Palette(NamedTuple):
    """Colours for equal steps from `least` to `most`.

    All are among a terminal's 256, so that no two steps merge there. Their lightness runs one way,
    so that they read the same with any colour blindness, and in grey.
    """

    name: str
    fills: tuple[str, ...]
    least: float = 0
    most: float = 1

    def shade(self, value: float) -> tuple[str, str]:
        """The fill for a value, and an ink that can be read on it."""
        step = int((value - self.least) / (self.most - self.least) * len(self.fills))
        fill = self.fills[max(min(step, len(self.fills) - 1), 0)]
        return fill, BLACK if lightness(fill) > 115 else WHITE

    @property
    def bounds(self) -> list[float]:
        """Where each step begins, and where the last ends."""
        width = (self.most - self.least) / len(self.fills)
        return [self.least + width * step for step in range(len(self.fills) + 1)]

    def fitted(self, values: Collection[float]) -> "Palette":
        """With steps of so many half percentages, just wide enough for these values."""
        least, steps = floor(200 * min(values)), len(self.fills)
        span = steps * max(ceil((200 * max(values) - least) / steps - 1e-9), 1)
        least = min(least, 200 - span)
        return self._replace(least=least / 200, most=(least + span) / 200)


def _palette(name: str, fills: str) -> Palette:
    return Palette(name, tuple(f"#{fill}" for fill in fills.split()))


EQUITY = _palette("Equity", "5f005f 5f00af 005faf 008787 00af87 5faf5f 5fd75f afd75f d7d75f ffff5f")
WEIGHT = _palette("Weight", "ffd7af ffaf87 ff875f d75f00 af5f00")


def lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.21 * red + 0.72 * green + 0.07 * blue


def is_red(face: str) -> bool:
    """For a card such as "10♥"."""
    return face[-1] in "♦♥"


def percent(value: float) -> str:
    """A whole percentage that says 0% or 100% only when it is so."""
    if 1e-12 < value <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= value < 1 - 1e-12 else f"{value:.0%}"
