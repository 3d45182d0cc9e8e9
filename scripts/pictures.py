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

sys.path.append(str(Path(__file__).parent.parent / "tests"))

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


def calculator_png():
    from playwright.sync_api import sync_playwright
    from serving import find_chromium, serving

    spot = "hand=43%25&name=Button&hand=JJ-22,AJs-A2s,K9s%2B,Q9s%2B,J9s%2B,T9s-54s,AJo-A9o,KJo%2B"
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1366, "height": 660})
        page.goto(f"{server.address}#v=1&{spot}&name=Big+blind&hand=AhQh&board=Kh+8h+3c")
        page.get_by_text("Exact").wait_for()
        page.get_by_text("live combos").wait_for()
        page.get_by_role("progressbar").wait_for(state="hidden")
        return page.screenshot()


if __name__ == "__main__":
    (IMAGES / "calculator.png").write_bytes(calculator_png())
    game = output_of("play", "--seed", "3", "--no-pause")
    ending = game[game.rindex("\n", 0, game.index("Your seven cards")) + 1 :]
    (IMAGES / "play.svg").write_text(terminal_svg(ending, "bestfive play", 64), "utf-8")
    heat_map = equity(["40%", "TT+,AQs+,AKo"], "Jh 8h 5c").combos().svg()
    (IMAGES / "heat-map.svg").write_text(heat_map, "utf-8")
