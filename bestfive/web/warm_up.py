"""Small questions, asked as the server starts, so that the user's own find their code compiled."""

from collections.abc import Callable
from functools import partial

from ..odds.equity import equity
from ..study.breakdown import breakdown
from ..study.flop_report import flop_report
from ..study.hotness import hotness

_TWO, _NARROW, _FLOP = ["20%", "30%"], ["AA", "QQ", "JJ", "TT"], "Kh 8h 3c"
_STEPS: dict[str, Callable[[], object]] = {
    "known hands": partial(equity, ["AhKh", "QsQd"]),
    "sampling": partial(equity, _TWO, exact=False, precision=0.1),
    "every match-up before the flop": partial(equity, _TWO),
    "made hands and draws": lambda: (breakdown("20%", _FLOP), breakdown("AA")),
    "ranges on a board": lambda: (hotness(_TWO, _FLOP), equity(["AhQh", "20%"], _FLOP)),
    "many players": lambda: (
        equity(_NARROW, _FLOP),
        equity(_NARROW, f"{_FLOP} 2d 2s"),
        equity(_TWO, _FLOP, exact=False, precision=1e-3),
    ),
    "heat maps": lambda: equity(_TWO, exact=False, precision=0.1).combos(),
    "flop reports": partial(flop_report, _TWO, [_FLOP]),
}


class WarmUp:
    """Other games compile when they are first asked about."""

    def __init__(self) -> None:
        self._done = 0

    def run(self) -> None:
        for step in _STEPS.values():
            step()
            self._done += 1

    def to_dict(self) -> dict[str, object]:
        return {"done": self._done, "steps": len(_STEPS), "doing": [*_STEPS, ""][self._done]}
