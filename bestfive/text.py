"""Users' text, made safe to show."""

# What a terminal might act on. Tabs and line ends are left alone.
CONTROLS = "".join(map(chr, [*range(9), 11, 12, *range(14, 32), *range(127, 160)]))


def _escapes(controls: str) -> dict[int, str]:
    return {ord(control): f"\\x{ord(control):02x}" for control in controls}


_ESCAPES = _escapes(CONTROLS)


def printable(text: str) -> str:
    """Text with anything that a terminal would act on spelled out."""
    return text if text.isprintable() else text.translate(_ESCAPES)


def on_one_line(text: str) -> str:
    """`printable`, with tabs and line ends spelled out too."""
    return text.translate(_ESCAPES | _escapes("\t\r\n"))
