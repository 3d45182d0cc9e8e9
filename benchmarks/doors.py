"""One job through the library, the calculator's API and the command, on all cores."""

import shlex
from collections.abc import Callable
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bestfive import blockers, breakdown, equity, flop_report, hotness

from .browser import ready_server
from .measure import BESTFIVE, Row, beside, best_of, deals, process, some_range


class Job(NamedTuple):
    name: str
    call: Callable
    answer: str  # its name in the API
    question: dict
    command: str


def jobs():
    flop, two = deals(1, 0, board=3)[0][1], [some_range(), some_range()]
    six, omaha = [some_range() for _ in range(6)], ["17%", "33%"]

    def equity_job(name, hands, board="", game="holdem"):
        return Job(
            name,
            lambda: equity(hands, board, game=game, precision=1e-3),
            "equity",
            {"players": [{"hand": hand} for hand in hands], "board": board, "game": game},
            f"equity {shlex.join(hands)} --board '{board}' --game {game} --precision 0.001",
        )

    table, one = {"players": [{"hand": hand} for hand in two]}, {"player": {"hand": two[0]}}
    return [
        equity_job("two hands, preflop", deals(1, 2)[0][0]),
        equity_job("two ranges, preflop", two),
        equity_job("two ranges, flop", two, flop),
        equity_job("six ranges, flop, to 1e-3", six, flop),
        equity_job("two Omaha ranges, preflop, to 1e-3", omaha, game="omaha"),
        Job(
            "made hands and draws",
            lambda: breakdown(two[0], flop).made,
            "breakdown",
            one | {"board": flop},
            f"range {two[0]} --board {flop}",
        ),
        Job(
            "a heat map",
            lambda: equity(two, flop).combos(),
            "combos",
            table | {"board": flop},
            f"range {two[0]} --against {two[1]} --board {flop}",
        ),
        Job(
            "hot cards",
            lambda: hotness(two, flop),
            "hotness",
            table | {"board": flop},
            f"outs {shlex.join(two)} --board {flop}",
        ),
        Job(
            "blockers",
            lambda: blockers(two[0], "top pair+", flop),
            "blockers",
            one | {"board": flop, "filter": "top pair+"},
            f"blockers {two[0]} 'top pair+' --board {flop}",
        ),
        Job("a flop report", lambda: flop_report(two), "flops", table, f"flops {shlex.join(two)}"),
    ]


def job_rows(job, server, a_request, a_start):
    def ask():
        status, answer = server.ask(job.answer, job.question)
        assert status == 200, answer

    called, command = best_of(job.call, 5), [BESTFIVE, *shlex.split(job.command)]
    yield Row(f"{job.name}: library", called)
    asked, run = best_of(ask, 5), process(*command)
    yield from beside("that and a bare request", called + a_request, {f"{job.name}: API": asked})
    yield from beside("that and a bare start", called + a_start, {f"{job.name}: command": run})
    with TemporaryDirectory() as empty:
        cold = process(*command, times=1, NUMBA_CACHE_DIR=empty)
    yield Row(f"{job.name}: command, compiling first", cold)


def rows():
    with ready_server() as server:
        a_request = best_of(lambda: server.ask("cards", {"text": "As"}), 20)
        a_start = process(BESTFIVE, "equity", "AhKh", "QsQd", "--board", "2c3c4d9s9h")
        for job in jobs():
            yield from job_rows(job, server, a_request, a_start)
