import random

import naive
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfive import Card, PokerError, annotate, best_hand, deal_many, equity, holding, score_many
from bestfive.cards.reading import card_mask
from bestfive.frames import reading
from bestfive.games import GAMES

LIBRARIES = pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
NEW = ["category", "score", "made", "draws", "error"]


def columns(frame):
    if isinstance(frame, pd.DataFrame):
        return {name: [None if v is pd.NA or v != v else v for v in frame[name]] for name in frame}
    return frame.to_pydict() if isinstance(frame, pa.Table) else frame.to_dict(as_series=False)


def new_rows(frame, names=NEW):
    return list(zip(*map(columns(frame).get, names), strict=True))


@LIBRARIES
@pytest.mark.parametrize("name", GAMES)
def test_every_game_agrees_with_one_hand_at_a_time(make, name):
    game, rng = GAMES[name], random.Random(name)
    deck = [naive.NAMES[card] for card in range(52) if game.deck >> card & 1]
    holes, boards = [], []
    for _ in range(60):
        cards, size = rng.sample(deck, 12), rng.choice(game.hole_cards)
        holes.append(" ".join(cards[:size]))
        boards.append("".join(cards[7 : 7 + rng.choice([3, 4, 5])]) if game.board_cards else "")
    frame = make({"hole": holes, "board": boards})
    found = annotate(frame, board="board" if game.board_cards else None, game=name)
    assert type(found) is type(frame)
    cells = columns(found)
    for row, (hole, board) in enumerate(zip(holes, boards, strict=True)):
        hand = best_hand(hole, board, game=name)
        expected = {"category": hand.category.label, "score": hand.score, "error": None}
        for field, words in holding(hole, board, game=name).to_dict().items() if board else ():
            expected[field] = words if field == "made" else ", ".join(words)
        assert {k: v[row] for k, v in cells.items()} == {"hole": hole, "board": board, **expected}


@LIBRARIES
def test_bad_rows_keep_their_places(make, monkeypatch):
    monkeypatch.setattr(reading, "_CHUNK", 3)
    rows = [
        ("AhKd", None, None),
        ("AhKd", " ", None),
        (None, "2c3c4c", "the hole cards are missing: 'hole' is empty"),
        ("Ah Kx", "2c3c4c", "'Kx' is not a card"),
        ("AK", "zz", "'AK' is not a card; give each card a suit"),
        ("AhAh", None, "Ah appears twice"),
        ("AhKd", "2c Kd 4c", "Kd appears twice"),
        ("AhKd", "2c3c", "a board has 3, 4 or 5 cards, not 2"),
        ("AhKd2s3s", None, "holdem deals 2 hole cards, not 4; is the game omaha?"),
        ("A♥ k♦", "C2,C3,\nDA", None),
    ]
    holes, boards, errors = map(list, zip(*rows, strict=True))
    found = columns(annotate(make({"hole": holes, "board": boards}), equity=True))
    assert found["error"] == errors
    assert found["made"] == [None] * 9 + ["top pair"]
    assert found["draws"] == [None] * 9 + [""]
    assert found["score"] == [None] * 9 + [best_hand("AhKd2c3cAd").score]
    flop = equity(["AhKd", "random"], "2c3cAd").players[0].equity
    early = pytest.approx(0.6532, abs=1e-4)
    assert found["equity"] == [early, early, *[None] * 7, pytest.approx(flop)]


PIECES = ["Ah", "Ah", "Kd", "10c", "H9", "♠\ufe0f", *"♠Ax1?/é\ufe0f\x1c\0\n\r,    "]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), max_size=30))
def test_cells_are_read_as_the_library_reads_them(texts):
    faults = reading.Faults(len(texts))
    masks = reading.read_cards({"a": texts}, np.zeros(len(texts), np.int64), faults)
    for text, mask, code in zip(texts, masks, faults.codes, strict=True):
        try:
            expected = card_mask(text)
        except PokerError as error:
            expected = str(error)
        assert (list(faults.reasons)[code - 1] if code else mask) == expected


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"hole": ["AcKc"] * 2, "board": ["2c3c4d", None]}, dtype="category"),
        pd.DataFrame(
            {"hole": [[12, 11], ("Ac", Card("Kc"))], "board": [np.array([0, 1, 15]), pd.NA]}
        ),
        pl.DataFrame({"hole": [[12, 11]] * 2, "board": [["2c", "3c", "4d"], []]}),
        pl.DataFrame({"hole": ["AcKc"] * 2, "board": ["2c3c4d", None]}).cast(pl.Categorical),
        pa.table({"hole": [[12, 11]] * 2, "board": pa.array(["2c3c4d", None]).dictionary_encode()}),
    ],
)
def test_kinds_of_cell(frame):
    draws = ", ".join(holding("AcKc", "2c3c4d").draws.names())
    flop = "High card", best_hand("AcKc2c3c4d").score, "ace high", draws, None
    only_new = annotate(frame)[NEW] if hasattr(frame, "dtypes") else annotate(frame).select(NEW)
    assert new_rows(only_new) == [flop, (None,) * 5]


@pytest.mark.parametrize(
    "make",
    [
        pd.DataFrame,
        pl.DataFrame,
        lambda cells: pl.concat([pl.DataFrame(cells)[:2], pl.DataFrame(cells)[2:]], rechunk=False),
        lambda cells: pa.concat_tables([pa.table(cells)[:2], pa.table(cells)[2:]]),
    ],
)
def test_columns_of_lists_are_read_as_their_text_is(make):
    rows = [
        ([51, 50], ["2c", "3c", "4d"], None),
        ([51, 50], None, None),
        ([51, 50], [], None),
        ([51, 51], ["2c", "3c", "4d"], "As appears twice"),
        ([51, 52], ["2c", "3c", "4d"], "52 is not a card: ids are integers from 0 to 51"),
        ([51, 50], ["2c", None, "4d"], "a value is missing"),
        ([51, 50], ["2c", "3x", "4d"], "'3x' is not a card"),
        (None, ["2c", "3c", "4d"], "the hole cards are missing: 'hole' is empty"),
        ([0, 1], ["4c", "5c", "6c", "As"], None),
    ]
    holes, boards, errors = map(list, zip(*rows, strict=True))
    found = columns(annotate(make({"hole": holes, "board": boards})))
    assert found["error"] == errors
    assert found["made"] == ["ace high", *[None] * 7, "straight flush"]


def test_arrays_of_ids_in_a_long_column():
    ids = deal_many(20_000, 7, seed=1)  # the running sum of their bits overflows
    found = annotate(pl.DataFrame({"hole": ids[:, :2], "board": ids[:, 2:]}))
    assert found["score"].to_list() == score_many(ids).tolist()


def test_cells_that_are_no_cards():
    cells = [[12, 99], [12, None], [True, 5], 1.5, [[1], [2]], {"a": 1}, [12, 12]]
    found = annotate(pd.DataFrame({"hole": cells}), board=None)
    assert found["error"].notna().all() and found["error"][1] == "a value is missing"
    cells = pd.Series([None, [51, 50]], dtype=object)
    cells.array[0] = pd.DataFrame({"a": [1]})
    found = annotate(pd.DataFrame({"hole": cells}), board=None)
    assert found["error"].isna().tolist() == [False, True]


def test_arrows_string_views():
    cells = {"hole": ["AsKs", "2c2d"], "board": ["QsJsTs", None]}
    views = pa.table({name: pa.array(cells[name], pa.string_view()) for name in cells})
    assert annotate(views).to_pydict() == annotate(pa.table(cells)).to_pydict()


@LIBRARIES
def test_several_columns(make):
    frame = make(
        {
            "a": ["Ah"] * 4,
            "b": ["Kd", "Kd", "Kd", None],
            "flop": ["2c3c4d"] * 4,
            "turn": [12, None, None, 12],
            "river": [None, None, "Ks", None],
        }
    )
    assert new_rows(annotate(frame, ["a", "b"], ["flop", "turn", "river"]), ["made", "error"]) == [
        ("top pair", None),
        ("ace high", None),
        (None, "the cards are missing: 'turn' is empty"),
        (None, "holdem deals 2 hole cards, not 1"),
    ]


@LIBRARIES
@pytest.mark.parametrize("rows", [0, 2])
def test_columns_with_no_values_keep_their_types(make, rows):
    full = annotate(make({"hole": ["AhKd", "x"], "board": ["2c3c4d"] * 2}), equity=True)
    found = annotate(make({"hole": [None] * rows, "board": [None] * rows}), equity=True)
    types = [list(f.schema.types if make is pa.table else f.dtypes)[2:] for f in (full, found)]
    assert len(found) == rows and types[0] == types[1]
    assert str(types[0][1]).lower() == "int32"


def test_whole_hands_and_other_decks():
    frame = pl.DataFrame({"hole": ["AsKsQsJsTs", "AsKs", "As2s"]})
    found = annotate(frame, board=None, game="short-deck")
    assert found["category"].to_list() == ["Straight flush", None, None]
    assert found["made"].null_count() == 3 and found["error"][1] is None
    assert found["error"][2].startswith("2s is not in the 36-card deck")


def test_pandas_keeps_its_index_and_columns():
    frame = pd.DataFrame({0: ["AhKd", "2c2d"], 1: "AcKc3s", "score": [1.5, 2]}, index=["x", "x"])
    before = frame.copy()
    found = annotate(frame, 0, 1)
    pd.testing.assert_frame_equal(frame, before)
    pd.testing.assert_frame_equal(found[[0, 1, "score"]], before, check_column_type=False)
    assert list(found["made"]) == ["two pair", "weak pair"]


@LIBRARIES
def test_no_column_is_overwritten(make):
    frame = make({"hole": ["AhKd"], "board": ["2c3c4d"], "score": ["mine"], "score_2": [0]})
    found = columns(annotate(frame))
    assert list(found)[4:] == ["category", "score_3", "made", "draws", "error"]
    assert found["score"] == ["mine"]
    assert list(columns(annotate(frame, prefix="my_")))[4:] == [f"my_{name}" for name in NEW]


@pytest.mark.parametrize(
    ("frame", "options", "message"),
    [
        (pl.LazyFrame({"hole": ["AhKd"]}), {}, "collect it first"),
        ({"hole": ["AhKd"]}, {}, "not a dict"),
        (pa.table({"hole": ["AhKd"]}), {}, "no column is named 'board'; .* 'hole'.*board=None"),
        (pa.table({"hole": ["AhKd"]}), {"board": "hole"}, "each card column once"),
        (pd.DataFrame([[1, 2]], columns=["a", "a"]), {}, "the same name"),
        (pa.table({"hole": ["AhKd"]}), {"game": "plo", "equity": True}, "for Hold'em .* not omaha"),
    ],
)
def test_refusals(frame, options, message):
    with pytest.raises(PokerError, match=message):
        annotate(frame, **options)
