import numpy as np
import pytest

from bestfive import PokerError, deal_many, showdown, showdown_many
from bestfive.games import GAMES


def test_dealt_rows_have_no_repeat_and_are_even():
    rows = deal_many(200_000, 7, seed=1)
    assert (np.diff(np.sort(rows), axis=1) > 0).all() and rows.max() == 51
    # Pairs within a row, across the seam of two random numbers, and between rows.
    for one, other, cells in [
        (rows[:, 0], rows[:, 1], 52 * 51),
        (rows[:, 3], rows[:, 6], 52 * 51),
        (rows[:-1, 0], rows[1:, 0], 52 * 52),
    ]:
        counts = np.bincount(52 * one.astype(int) + other)
        counts = counts[counts > 0]
        assert len(counts) == cells and 0.9 < counts.var() / counts.mean() < 1.1


def test_seeds_decks_and_sizes():
    assert (deal_many(9, 5, seed=1) == deal_many(9, 5, seed=1)).all()
    assert (deal_many(9, 5) != deal_many(9, 5)).any()
    assert np.sort(deal_many(2, 52)).tolist() == [list(range(52))] * 2
    rest = deal_many(1, 35, dead="As", game="short-deck")
    assert set(rest[0].tolist()) == {card for card in range(51) if card % 13 > 3}
    assert deal_many(0, 7).shape == (0, 7) and deal_many(3, 0).shape == (3, 0)
    for rows, cards in (1, 53), (-1, 2), (1.0, 2):
        with pytest.raises(PokerError):
            deal_many(rows, cards)


@pytest.mark.parametrize("game", GAMES)
def test_shares_are_those_of_showdown(game):
    size, board = GAMES[game].hole_cards[0], GAMES[game].board_cards
    rows = deal_many(300, 4 * size + 2 * board, seed=1, game=game)
    holes, first, second = np.split(rows, [4 * size, 4 * size + board], axis=1)
    holes = holes.reshape(300, 4, size)
    for boards in [(first, None), *[(first[:, :4], None), (first, second)] * bool(board)]:
        found = showdown_many(holes, boards[0], game=game, second_board=boards[1])
        for row, shares in enumerate(found):
            one, other = (cards if cards is None else cards[row] for cards in boards)
            expected = showdown(holes[row], one, game=game, second_board=other).shares
            assert shares.tolist() == pytest.approx(expected)


def test_one_board_for_all_and_more_axes():
    holes = deal_many(24, 4, dead="AsKsQsJsTs").reshape(2, 12, 2, 2)
    assert (showdown_many(holes, "AsKsQsJsTs") == np.full((2, 12, 2), 0.5)).all()


@pytest.mark.parametrize(
    ("holes", "board", "game", "words"),
    [
        ([[[0, 1], [2, 3]], [[0, 1], [2, 0]]], [9, 10, 11], "holdem", "row 1: 2c appears twice"),
        ([[[0, 1], [2, 9]]], [9, 10, 11], "holdem", "row 0: Jc appears twice"),
        ([[[0, 1], [2, 52]]], [9, 10, 11], "holdem", "row 0: .*52"),
        ([[[4, 5], [6, 0]]], [9, 10, 11], "short-deck", "2c is not in the 36-card deck"),
        ([[[0, 1, 2, 3], [4, 5, 6, 3]]], [9, 10, 11], "omaha", "row 0: 5c appears twice"),
        ([[[0, 1], [2, 3]]], [9, 10, 11], "omaha", "deals 4, 5 or 6"),
        ([[[0, 1], [2, 3]]], None, "holdem", "is the board missing"),
        ([[[0, 1]]], [9, 10, 11], "holdem", "2 to 26 players"),
    ],
)
def test_bad_deals_are_refused(holes, board, game, words):
    with pytest.raises(PokerError, match=words):
        showdown_many(holes, board, game=game)
