import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfive import (
    Card,
    PokerError,
    best_hand,
    category_many,
    equity,
    equity_many,
    parse_many,
    score,
    score_many,
)
from bestfive.arrays import parsing, scores
from bestfive.arrays import scores as arrays

DEALT = np.random.default_rng(1).random((600, 52)).argsort()


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", ">i4", "u4", "i8", "u8"])
@pytest.mark.parametrize("size", [5, 6, 7])
def test_any_integers_in_any_layout(dtype, size):
    ids = DEALT.astype(dtype)[:, :size]
    expected = np.array([score(row) for row in DEALT[:, :size].tolist()])
    for form in ids, ids.copy(), np.asfortranarray(ids), ids[:, ::-1]:
        assert score_many(form).dtype == np.uint16 and (score_many(form) == expected).all()
    assert (score_many(ids.reshape(2, 3, 100, size)) == expected.reshape(2, 3, 100)).all()
    assert score_many(ids[0]) == expected[0] and score_many(ids[:0]).shape == (0,)


@pytest.mark.parametrize("dtype", ["u1", "i1", "i8"])  # the kernels read these without a copy
def test_the_callers_arrays_are_left_writeable_and_unchanged(dtype):
    parts = DEALT[:9, :7], DEALT[:9, :2], DEALT[:9, 2:7]
    hands, holes, boards = passed = [np.ascontiguousarray(part, dtype) for part in parts]
    score_many(hands), score_many(holes, boards), equity_many(holes, boards)
    for array, before in zip(passed, parts, strict=True):
        assert array.flags.writeable and (array == before).all()


def test_contiguous_bytes_reach_the_kernel_with_no_copy(monkeypatch):
    hands, seen = DEALT[:, :7].astype(np.uint8), []
    monkeypatch.setattr(scores, "score_rows", lambda tables, ids, found: seen.append(ids) or -1)
    score_many(hands)
    assert len(seen) == 1 and np.shares_memory(seen[0], hands)


def test_threads_change_nothing_and_the_first_bad_row_is_named():
    ids = np.tile(DEALT[:, :7].astype(np.uint8), (1000, 1))
    assert (score_many(ids, threads=1) == score_many(ids)).all()
    ids[[400_001, 400_003, 599_999], :2] = 31
    with pytest.raises(PokerError, match="row 400001: 7h appears twice"):
        score_many(ids)
    with pytest.raises(PokerError, match="threads"):
        score_many(ids[:1], threads=0)


@pytest.mark.parametrize("size", [5, 6, 7])
def test_a_repeat_in_any_two_places_is_found(size):
    for first in range(size):
        for second in range(first):
            ids = DEALT[:70, :size].copy()
            ids[63, first] = ids[63, second]
            with pytest.raises(PokerError, match=r"row 63: .. appears twice"):
                score_many(ids)


@pytest.mark.parametrize(
    ("bad", "dtype"),
    [(52, "u1"), (125, "u1"), (-1, "i1"), (300, "i2"), (-256, "i8"), (2**63 + 3, "u8")],
)
@pytest.mark.parametrize("row", [0, 2])
def test_ids_out_of_range_never_wrap(bad, dtype, row):
    ids = DEALT[:3, :5].astype(dtype)
    ids[row, 2] = bad
    with pytest.raises(PokerError, match=f"row {row}: {bad} is not a card"):
        score_many(ids)


@pytest.mark.parametrize(
    "ids",
    [
        DEALT[:, :4],
        DEALT[:, :8],
        DEALT[:, :5] * 1.0,
        [[0, 1, 2, 3, 4], [1]],
        3,
        ["As"] * 5,
        np.ma.masked_equal(DEALT[:, :5], 3),
    ],
)
def test_other_arrays_are_refused(ids):
    with pytest.raises(PokerError):
        score_many(ids)


def test_a_card_outside_the_deck_is_named():
    with pytest.raises(PokerError, match=r"row \(0, 1\): 5c is not in the 36-card deck"):
        score_many([[[4, 5, 6, 7, 8], [3, 5, 6, 7, 8]]], rules="short-deck")


@pytest.mark.parametrize(
    ("game", "hole"), [("holdem", 2), ("omaha", 4), ("omaha", 5), ("omaha", 6)]
)
@pytest.mark.parametrize("board", [3, 4, 5])
def test_hole_cards_with_boards(game, hole, board):
    holes, boards = DEALT[:200, :hole], DEALT[:200, -board:]
    hands = [best_hand(h, b, game=game) for h, b in zip(holes, boards, strict=True)]
    assert score_many(holes, boards, game=game).tolist() == [hand.score for hand in hands]
    assert category_many(holes, boards, game=game).tolist() == [hand.category for hand in hands]
    assert score_many(holes[[0, 0]], boards[0], game=game).tolist() == [hands[0].score] * 2
    with pytest.raises(PokerError, match=r"row 0: .. appears twice"):
        score_many(holes, DEALT[:200, :board], game=game)


@pytest.mark.parametrize("column", [list, np.array, pd.Series, pl.Series, iter])
def test_columns_of_text(column):
    texts = ["As Kd 10c", "2♣3♣4♣\ufe0f", "['7h', '8h', '9h']", "As\nKd\x0bTc"]
    assert parse_many(column(texts)).tolist() == [[51, 24, 8], [0, 1, 2], [31, 32, 33], [51, 24, 8]]


@pytest.mark.parametrize(
    "bad", ["As", "As Kd Qc", "As As", "As Kx", "As Kd # x", None, "As\ud800Kd"]
)
def test_a_bad_row_of_text_is_named(bad):
    with pytest.raises(PokerError, match="row 1"):
        parse_many(["As Kd", bad, "2c 3c"])


def test_python_reads_only_the_rows_that_the_scanner_leaves(monkeypatch):
    asked, read = [], parsing.card_ids

    def card_ids(text):  # as if Python knew a spelling that the scanner does not
        asked.append(text)
        return read(text.replace("?", ""))

    monkeypatch.setattr(parsing, "card_ids", card_ids)
    monkeypatch.setattr(arrays, "_CHUNK", 4)
    texts = ["2c 3c", "4c? 5c", "6c\n7c", "8c? 9c", "Tc? Jc", "Qc? Kc", "Ac 2d", "3d 4d", "5d? 6d"]
    assert parse_many(texts).ravel().tolist() == list(range(18))
    assert asked == texts[:1] + [text for text in texts if "?" in text]


@given(st.lists(st.permutations(range(52)), max_size=6), st.text(" ,\n\x0b\xa0[", max_size=2))
def test_text_gives_the_ids_that_it_was_written_from(decks, between):
    hands = [deck[:3] for deck in decks]
    texts = [between.join(str(Card(card)) for card in hand) for hand in hands]
    assert parse_many(texts).tolist() == hands


@pytest.mark.parametrize("opponents", [True, 2.0, "2", 0, 10])
def test_opponents_are_one_to_nine(opponents):
    with pytest.raises(PokerError, match="1 to 9 opponents"):
        equity_many([[0, 1]], opponents=opponents)


def test_tables_of_text_and_no_rows_at_all():
    for table in pd.DataFrame, pl.DataFrame:
        assert parse_many(table({"hole": ["AsKd"], "more": ["2c"]})).tolist() == [[51, 24, 0]]
    assert score_many(parse_many([])).shape == equity_many(parse_many([])).shape == (0,)
    with pytest.raises(PokerError, match="parse_many"):
        score_many(pd.Series(["AsKsQsJsTs"]))


def test_an_empty_cell_never_lets_the_rest_pass_for_a_hand():
    table = pd.DataFrame({"hole": ["As Ks", ""], "board": ["Qs Js Ts", "Qs Js Ts 2d 3c"]})
    with pytest.raises(PokerError, match="row 1: some cards are missing"):
        parse_many(table)
    assert parse_many([["As Ks", "Qs Js Ts", ""]]).shape == (1, 5)


def test_a_table_is_never_read_by_its_column_labels():
    for call in score, best_hand, lambda table: equity([table.iloc[:, :2], "random"]):
        with pytest.raises(PokerError, match="not one hand"):
            call(pd.DataFrame(parse_many(["AsKsQsJsTs"])))
