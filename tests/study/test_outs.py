import pickle

import numpy as np
import pytest

from bestfive import Category, PokerError, equity, outs
from bestfive.cards.card import card_text


def test_outs():
    draw, queens = found = outs(["AhKh", "QsQd"], "2h 7h 9c")
    assert (len(draw.wins), len(queens.wins), draw.ties) == (15, 30, ())
    assert {c: len(made.wins) for c, made in found.by_category(0).items()} == {
        Category.FLUSH: 9,
        Category.PAIR: 6,
    }
    assert np.mean(list(found.equities().values())) == pytest.approx(
        equity(["AhKh", "QsQd"], "2h7h9c").players[0].equity
    )
    weaker = outs(["As3d", "AcKd"], "Ah 9c 9d Qs", dead="Qc").players[0]
    assert (weaker.wins, card_text(weaker.ties)) == ((), "Ad 9s 9h")
    assert pickle.loads(pickle.dumps(found)).records() == found.records()
    for board in "", "2h 7h 9c 3d 4d":
        with pytest.raises(PokerError, match="3 or 4"):
            outs(["AhKh", "QsQd"], board)
