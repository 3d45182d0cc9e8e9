import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfive.games import GAMES, MOST_PLAYERS
from bestfive.hands.pots import split_pot
from bestfive.native.jit import kernel
from bestfive.native.pots import COLUMNS, LOW, PART, QUARTERED, SHARED, WHOLE, award

WINNERS = st.sets(st.integers(0, 2), min_size=1) | st.sets(
    st.integers(0, MOST_PLAYERS - 1), min_size=1
)


@kernel
def award_from_python(tally, weight, high, low, second_high, second_low):
    award(tally, weight, high, low, second_high, second_low)


@pytest.mark.parametrize("boards", [1, 2])
@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
@given(data=st.data(), weight=st.floats(1e-6, 1e6))
def test_pots_are_split_alike(game, boards, data, weight):
    pots = GAMES[game]._replace(boards=boards).pots
    one_player = st.just({data.draw(st.integers(0, MOST_PLAYERS - 1))})  # to make scoops common
    high, low = one_player | WINNERS, one_player | WINNERS | st.just(set())
    winners = [tuple(data.draw(low if pot.half else high)) for pot in pots]
    masks = [0] * 4
    for pot, players in zip(pots, winners, strict=True):
        masks[2 * pot.board + pot.half] = sum(1 << player for player in players)
    tally = np.zeros((MOST_PLAYERS, COLUMNS))
    award_from_python(tally, weight, *masks)
    tally /= weight

    shares = np.array(split_pot(pots, winners, MOST_PLAYERS))
    assert tally[:, WHOLE] + tally[:, PART] == pytest.approx(shares)
    assert tally[:, WHOLE] == pytest.approx(1.0 * (shares == 1))
    assert tally[:, SHARED] == pytest.approx(1.0 * ((shares > 0) & (shares < 1)))
    if boards == 1:
        alone = [sum(player in won for won in winners) == 1 for player in range(MOST_PLAYERS)]
        assert tally[:, QUARTERED] == pytest.approx(1.0 * (shares == 0.25) * bool(masks[1]) * alone)
    # With every high half given to an extra player, the others keep just their lows.
    lows = [won if pot.half else (MOST_PLAYERS,) for pot, won in zip(pots, winners, strict=True)]
    assert tally[:, LOW] == pytest.approx(split_pot(pots, lows, MOST_PLAYERS + 1)[:-1])
