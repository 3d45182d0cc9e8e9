"""The calculator in Chromium: from a change to the new figures on the screen."""

import sys
import time
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from .measure import CHECKOUT, Row, deals, some_range

sys.path.append(str(CHECKOUT / "tests"))

# Types into the first player's field, and waits for the frame after the first figure is there.
TIME_A_CHANGE = """async (text) => {
    const [field, figures] = [".hand", ".figures"].map((name) => document.querySelector(name));
    const began = performance.now();
    field.value = text;
    field.dispatchEvent(new Event("input"));
    do await new Promise(requestAnimationFrame);
    while (!figures.querySelector("b"));
    await new Promise((painted) => setTimeout(painted));
    return (performance.now() - began) / 1000;
}"""


def change_rows(page, server):
    for players, street, size, limit in [
        (2, "preflop", 0, 0.1),
        (2, "flop", 3, 0.1),
        (2, "turn", 4, 0.1),
        (2, "river", 5, 0.1),
        (6, "preflop", 0, 0.15),
        (6, "flop", 3, 0.15),
    ]:
        board = deals(1, 0, board=size)[0][1]
        page.goto(server.at(*(some_range() for _ in range(players)), board=board))
        page.locator(".figures b").first.wait_for()
        seconds = [page.evaluate(TIME_A_CHANGE, some_range()) for _ in range(20)]
        job = f"{players} ranges, {street}: the slowest of 20 changes"
        yield Row(
            f"{job} (median {1e3 * median(seconds):.0f} ms)", max(seconds), "the limit", limit, 1
        )


def stopping_row(server):
    seconds = []
    for _ in range(5):
        hands = [{"hand": some_range()} for _ in range(3)]
        long = server.send("/api/equity", {"players": hands, "exact": True})
        time.sleep(0.5)
        began = time.perf_counter()
        long.close()
        while server.ask("status")[1]["running"]:
            pass
        seconds.append(time.perf_counter() - began)
    return Row("an abandoned job stops, the slowest of 5", max(seconds), "the limit", 0.1, 1)


@contextmanager
def ready_server(**options):
    """A server that has finished warming up."""
    from serving import serving

    with serving(**options) as server:
        while server.ask("status")[1]["doing"]:
            time.sleep(0.1)
        yield server


def starting_rows():
    with TemporaryDirectory() as empty:
        for job in "`serve` until it is ready, compiling first", "the same, from then on":
            began = time.perf_counter()
            with ready_server(env={"NUMBA_CACHE_DIR": empty}):
                seconds = time.perf_counter() - began
            yield Row(job, seconds)


def rows():
    from serving import find_chromium

    yield from starting_rows()
    with ready_server() as server, sync_playwright() as playwright:
        yield stopping_row(server)
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield from change_rows(browser.new_page(viewport={"width": 1366, "height": 660}), server)
