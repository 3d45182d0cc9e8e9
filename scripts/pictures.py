"""Remakes the pictures in docs/images from real output."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from bestfive import equity

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def output_of(*arguments):
    colour = {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm", "COLUMNS": "80"}
    command = [sys.executable, "-m", "bestfive", *arguments]
    return subprocess.check_output(command, env=os.environ | colour, encoding="utf-8")


def terminal_svg(output, title, width=80, theme=MONOKAI):
    console = Console(record=True, width=width, file=io.StringIO())
    console.print(Text.from_ansi(output))
    # The reader's own fixed-width font will do, so that nothing is fetched.
    svg = re.sub(
        r"@font-face \{.*?\}", "", console.export_svg(title=title, theme=theme), flags=re.DOTALL
    )
    return svg.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")


if __name__ == "__main__":
    game = output_of("play", "--seed", "3", "--no-pause")
    ending = game[game.rindex("\n", 0, game.index("Your seven cards")) + 1 :]
    (IMAGES / "play.svg").write_text(terminal_svg(ending, "bestfive play", 64), "utf-8")
    heat_map = equity(["40%", "TT+,AQs+,AKo"], "Jh 8h 5c").combos().svg()
    (IMAGES / "heat-map.svg").write_text(heat_map, "utf-8")
