"""The colours and figures that pictures and terminals share."""

RED, BLACK, WHITE = "#c01c28", "#111111", "#ffffff"
# Purple through teal to yellow, like viridis. Lightness rises all the way, so the scale reads
# the same with any colour blindness, and in grey.
_SCALE = (68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37)


def is_red(face: str) -> bool:
    """For a card such as "10♥"."""
    return face[-1] in "♦♥"


def shade(value: float) -> tuple[str, str]:
    """The fill for a value from 0 to 1, and an ink that can be read on it."""
    step = min(int(value * 4), 3)
    part = value * 4 - step
    mixed = [round(a + (b - a) * part) for a, b in zip(*_SCALE[step : step + 2], strict=True)]
    return "#" + bytes(mixed).hex(), BLACK if value > 0.45 else WHITE


def percent(value: float) -> str:
    """A whole percentage that says 0% or 100% only when it is so."""
    if 1e-12 < value <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= value < 1 - 1e-12 else f"{value:.0%}"
