"""Every heads-up equity before the flop."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..errors import PokerError, quoted
from ..games import HOLDEM
from ..native.threads import Progress, check_threads
from ..odds.methods.match_ups import boards_won, pots_and_deals
from ..odds.methods.method import Settings
from ..ranges.chart import COMBO_MASKS, LABEL_OF, STARTING_HANDS
from ..ranges.vectors import MASKS


def preflop_matrix(
    size: int = 1326, *, threads: int | None = None, progress: Progress = None
) -> NDArray[np.float64]:
    """The equity of each row's hand against each column's.

    Of size 1326 it is in the order of `COMBOS`, with NaN where the two share a card. Of size 169
    it has the means by starting hand, in the order of the chart: AA, AKs, AQs and so on to 22.
    """
    if size not in (1326, 169):
        raise PokerError(f"the matrix is of 1326 combos or 169 starting hands, not {quoted(size)}")
    check_threads(threads)
    pots, deals = pots_and_deals(boards_won(HOLDEM, Settings(threads, progress)), MASKS)
    if size == 169:
        is_of = np.array([LABEL_OF[combo] for combo in COMBO_MASKS])[:, None] == [*STARTING_HANDS]
        pots, deals = (is_of.T @ figures @ is_of for figures in (pots, deals))
    with np.errstate(invalid="ignore"):
        return np.asarray(pots / deals)
