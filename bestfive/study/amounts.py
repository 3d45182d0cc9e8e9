"""Numbers of combos, short enough to stand beside a bar."""


def amount(combos: float) -> str:
    """Such as 93, 12.5, 270,725 or 13.98M."""
    if combos >= 1e6:
        return f"{combos / 1e6:.2f}M"
    return f"{round(combos, 1 if combos < 1e4 else None):,g}"
