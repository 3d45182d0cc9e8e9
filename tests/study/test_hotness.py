import pickle

import pytest

from bestfive import Card, PokerError, Range, equity, hotness

SPOTS = [
    (["20%", "TT+,AK:0.5,7h6h"], "Kh8h3c", {}),
    (["20%", "10%"], "Kh8h3h2h", {}),  # three suits are interchangeable
    (["AA,KQs", "AsQs", "JJ,T9s:0.2", "88"], "Ks8h3c", {"dead": "2c"}),
    (["AhQh", "random"], "Kh8h3c", {}),
    (["AhQh", "KsQs"], "Kh8h3c", {}),
    (["AA", "KQs", "JJ", "T9s"], "Ks8h3c4d", {}),
    (["20%", "10%"], "Kh8h6c", {"game": "short-deck"}),
    (["Ah2hKcKd", "As2s9d9c"], "3d4h8c", {"game": "omaha-hilo"}),
    (["AA,KK:1e-15", "AsAh,QQ:1e-15"], "Ad8h3c", {}),
]


@pytest.mark.parametrize(("hands", "board", "options"), SPOTS)
def test_each_card_gives_the_equity_of_the_board_with_it(hands, board, options):
    found = hotness(hands, board, **options)
    assert found.exact and len(found) > 30
    for card, equities in found.items():
        after = equity(hands, f"{board} {card!r}", **options)
        assert equities == pytest.approx([player.equity for player in after.players], abs=1e-9)
    now = [player.equity for player in equity(hands, board, **options).players]
    assert found.now == pytest.approx(now, abs=1e-9)
    assert sum(found.chances[card] * found[card][0] for card in found) == pytest.approx(now[0])


def test_a_card_that_a_range_must_hold_cannot_come():
    found = hotness(["AsAh,AsKs", "QQ"], "2c7d9h")
    assert "As" not in found and found.chances["Ah"] == pytest.approx(found.chances["3c"] / 2)
    assert found["Qh"] == found[Card("Qh")] and next(iter(found.equities(1))).id % 13 == 10


def test_sampled_cards_agree_with_exact_ones():
    hands, board = ["AA,AK:0.3,KQs", "AQ,JJ", "KK,T9s"], "Ks8h3c"
    true, found = hotness(hands, board), hotness(hands, board, exact=False, precision=3e-3, seed=1)
    assert not found.exact
    for card in true:
        assert abs(found[card][0] - true[card][0]) < 4.5 * found.stderr[card][0] < 0.014
        assert found.chances[card] == pytest.approx(true.chances[card], rel=0.05)


def test_many_wide_ranges_are_sampled_with_progress():
    seen = []
    found = hotness(["30%"] * 4 + ["AA"], "Ks8h3c", precision=0.01, seed=1, progress=seen.append)
    assert not found.exact and seen == sorted(seen) and seen[-1] == 1
    assert pickle.loads(pickle.dumps(found)).to_dict() == found.to_dict()


@pytest.mark.parametrize("board", ["", "Kh8h3c2d2s"])
def test_only_a_flop_or_a_turn_has_a_next_card(board):
    with pytest.raises(PokerError, match="board of 3 or 4 cards"):
        hotness(["AA", "QQ"], board)


def test_ranges_bring_their_game_and_players_are_found_by_name():
    hands = [Range("AA,KK", "short-deck"), "JTs"]
    found = hotness(hands, "9h8h6c", names=["Ann", "Bo"])
    assert len(found) == 33 and found.equities("Bo") == found.equities(1)
    assert found.now[0] == pytest.approx(equity(hands, "9h8h6c").players[0].equity)
    assert found.page().headline[0].endswith("in short-deck")
    with pytest.raises(PokerError, match="the players are 0 to 1"):
        found.equities(2)
