import pytest

from bestfive import Card, PokerError, Range, equity


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        (["QQ+,AKs:0.5", "KK,AQ"], ""),
        (["77+,AJs+", "AhKh"], "2h7h9c"),
        (["77+,AJ+", "55+:0.5,KQs"], "2h7h9c"),
    ],
)
@pytest.mark.parametrize("player", [0, 1])
def test_equity_by_combo(hands, board, player):
    combos = equity(hands, board).combos(player)
    assert len(combos) == sum(
        not {
            Card(c)
            for c in ("2h", "7h", "9c", "Ah", "Kh")[
                : len(board) // 2 + 2 * (hands[1 - player] == "AhKh")
            ]
        }
        & set(combo)
        for combo in Range(hands[player])
    )
    for combo, found in list(combos.items())[::3]:
        assert found == pytest.approx(equity([combo, hands[1 - player]], board).players[0].equity)


def test_equity_by_starting_hand():
    found = equity(["AA,AKs", "KK,AQo"], "Ah7h2c").starting_hands()
    assert found == pytest.approx(
        {hand: equity([hand, "KK,AQo"], "Ah7h2c").players[0].equity for hand in ("AA", "AKs")}
    )
    with pytest.raises(PokerError, match="Hold'em and short deck"):
        equity(["AsAdKsKd", "QsQdJsJd"], "Ah7h2c", game="omaha").combos()
