"""Every door for many hands, with the columns and tables of NumPy, pandas, Polars and Arrow."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfive import (
    Card,
    PokerError,
    category_many,
    equity_many,
    interop,
    parse_many,
    score,
    score_many,
)
from bestfive.arrays import columns
from bestfive.cards.spellings import CARD_NAMES

IDS = np.random.default_rng(1).random((4, 50)).argsort()[:, :5]  # never the king or ace of spades
ROWS = IDS.tolist()
NAMES = [[CARD_NAMES[card] for card in row] for row in ROWS]
DOORS = [
    score_many,
    category_many,
    lambda boards: equity_many("As Ks", boards),
    interop.to_treys,
    interop.from_phevaluator,
]


def chunked(values):
    whole = pa.array(values)
    return pa.chunked_array([whole[:1], whole[1:]])


def fixed(rows):
    return pa.array(rows, pa.list_(pa.array(rows).type.value_type, 5))


def masked(rows):
    cells = np.array(rows, object)
    mask = np.equal(cells, None)
    return np.ma.array(np.where(mask, cells[0, 0], cells).tolist(), mask=mask)


def by_column(rows):
    return {f"c{place}": list(column) for place, column in enumerate(zip(*rows, strict=True))}


def encoded(values):
    return pa.chunked_array([pa.array(values).dictionary_encode()])


LISTS = {
    "lists": list,
    "arrow": pa.array,
    "arrow sliced": lambda rows: pa.array(rows[-1:] + rows)[1:],
    "arrow chunked": chunked,
    "arrow large": lambda rows: pa.array(rows, pa.large_list(pa.array(rows).type.value_type)),
    "polars": pl.Series,
    "polars chunked": lambda rows: pl.from_arrow(chunked(rows), rechunk=False),
    "pandas": pd.Series,
    "pandas from arrow": lambda rows: pa.array(rows).to_pandas(),
    "pandas on arrow": lambda rows: pd.Series(pd.arrays.ArrowExtensionArray(chunked(rows))),
    "frame of one column": lambda rows: pl.DataFrame({"hand": rows}),
}
TABLES = {
    "masked": masked,
    "masked rows": lambda rows: list(masked(rows)),
    "arrow fixed": lambda rows: pa.chunked_array([fixed(rows)[:1], fixed(rows)[1:]]),
    "polars array": lambda rows: pl.Series(fixed(rows)),
    "polars struct": lambda rows: pl.DataFrame(by_column(rows)).to_struct(),
    "polars frame": lambda rows: pl.DataFrame(by_column(rows)),
    "polars lists": lambda rows: pl.DataFrame([[r[:2] for r in rows], [r[2:] for r in rows]]),
    "arrow table": lambda rows: pa.table(by_column(rows)),
    "arrow batch": lambda rows: pa.record_batch(by_column(rows)),
    "arrow encoded": lambda rows: pa.table({n: encoded(c) for n, c in by_column(rows).items()}),
    "pandas frame": pd.DataFrame,
    "pandas nullable": lambda rows: pd.DataFrame(rows).convert_dtypes(),
    "pandas categorical": lambda rows: pd.DataFrame(by_column(rows), dtype="category"),
    "pandas frame on arrow": lambda rows: pd.DataFrame(rows).convert_dtypes(
        dtype_backend="pyarrow"
    ),
}
COLUMNS = {
    "arrow": pa.array,
    "arrow chunked": chunked,
    "arrow encoded": encoded,
    "polars": pl.Series,
    "pandas": pd.Series,
    "pandas nullable": pd.array,
    "pandas categorical": pd.Categorical,
    "pandas on arrow": lambda values: pd.arrays.ArrowExtensionArray(encoded(values)),
    "masked": lambda values: masked([values])[0],
}


def each(forms):
    return pytest.mark.parametrize("form", forms.values(), ids=forms)


def with_cell(rows, value):
    return [*rows[:2], [*rows[2][:3], value, *rows[2][4:]], *rows[3:]]


@each(LISTS | TABLES)
def test_rows_of_ids_and_of_names_are_read(form):
    for door in DOORS:
        assert np.array_equal(door(form(ROWS)), door(IDS))
    for door in DOORS[:-1]:
        assert np.array_equal(door(form(NAMES)), door(IDS))
    assert parse_many(form(NAMES)).tolist() == ROWS


@each(LISTS | TABLES)
def test_a_missing_card_is_refused_by_its_row(form):
    for door, rows in *((door, ROWS) for door in DOORS), (score_many, NAMES), (parse_many, NAMES):
        with pytest.raises(PokerError, match=r"^row 2: .*missing"):
            door(form(with_cell(rows, None)))


@each(LISTS)
@pytest.mark.parametrize(("length", "fault"), [(None, "missing"), (0, "is 0"), (4, "is 4")])
def test_a_missing_or_ragged_row_is_named(form, length, fault):
    for door, rows in (score_many, ROWS), (score_many, NAMES), (parse_many, NAMES):
        odd = None if length is None else rows[2][:length]
        with pytest.raises(PokerError, match=f"^row 2: .*{fault}"):
            door(form([*rows[:2], odd, rows[3] + rows[0][:1]]))


@each(COLUMNS)
def test_single_columns(form):
    texts = [" ".join(row) for row in NAMES]
    assert parse_many(form(texts)).tolist() == ROWS
    for cards in ROWS[0], NAMES[0]:
        assert interop.to_treys(form(cards)).tolist() == interop.to_treys(cards)
    for door, values in (
        (parse_many, texts),
        (interop.to_treys, NAMES[0]),
        (interop.from_rlcard, ROWS[0]),
        (interop.to_rank, [1, 2, 3]),
    ):
        with pytest.raises(PokerError, match=r"^row 2: .*missing"):
            door(form([*values[:2], None, *values[2:]]))


@each({name: LISTS[name] for name in LISTS if name not in ("lists", "pandas")} | {"fixed": fixed})
def test_a_column_of_lists_is_not_read_cell_by_cell(form, monkeypatch):
    monkeypatch.delattr(columns, "_even_rows")
    monkeypatch.delattr(columns, "read_cells")
    assert score_many(form(ROWS)).tolist() == list(map(score, ROWS))


@each(LISTS | TABLES)
def test_no_rows_give_no_answers(form):
    for rows in ROWS, NAMES:
        assert score_many(form(rows)[:0]).shape == (0,)
    assert len(parse_many(form(NAMES)[:0])) == 0


@given(st.lists(st.permutations(range(52)), min_size=1, max_size=4), st.data())
def test_lists_may_mix_every_way_to_give_a_card(decks, data):
    ways = st.sampled_from([int, np.uint8, np.int64, Card, CARD_NAMES.__getitem__])
    hands = [[data.draw(ways)(card) for card in deck[:5]] for deck in decks]
    assert score_many(hands).tolist() == [score(deck[:5]) for deck in decks]


@pytest.mark.parametrize(
    "cell", [True, 1.0, np.True_, np.float32(1), "1", b"1", np.ma.masked, pd.NA, 2**70, {1: 1}]
)
def test_a_cell_that_is_no_card_is_refused_by_its_row(cell):
    rows = with_cell([[1, 8, 9, 10, 11]] * 2 + [[8, 9, 10, 11, 12]], cell)
    for door in DOORS:
        for form in rows, np.array(rows, object), pd.Series(rows), pd.DataFrame(rows, dtype=object):
            with pytest.raises(PokerError, match=r"^row 2: "):
                door(form)


@pytest.mark.parametrize("table", [pd.DataFrame, pl.DataFrame, pa.table])
@pytest.mark.parametrize("dtype", [bool, float, "datetime64[ns]", "timedelta64[ns]"])
def test_a_column_never_takes_on_the_type_of_its_neighbours(table, dtype):
    for door in DOORS:
        with pytest.raises(PokerError):
            door(table(by_column([[8, 9, 10, 11]]) | {"last": np.ones(1, int).astype(dtype)}))


def test_columns_of_different_integer_types_are_read():
    frame = pd.DataFrame(IDS).astype({0: "u8", 1: "i1"})
    assert (score_many(frame) == score_many(IDS)).all()


@pytest.mark.parametrize("dtype", [bool, float, complex, str, bytes, "M8[ns]", "m8[ns]", "i8,i8"])
def test_arrays_of_other_types_are_refused(dtype):
    odd = IDS.astype(dtype)
    for door in *DOORS, parse_many, interop.to_rank:
        for form in odd, list(odd), [IDS[0] + 1, odd[1]], np.ma.array(odd, mask=True):
            with pytest.raises(PokerError):
                door(form)


def test_labels_and_keys_are_never_read_as_cards():
    for wrong in dict.fromkeys(ROWS[0]), [dict.fromkeys(ROWS[0])], [pd.DataFrame(IDS)]:
        for door in DOORS:
            with pytest.raises(PokerError):
                door(wrong)
    with pytest.raises(PokerError, match="a column of hands"):
        parse_many({"As Kd": 1})
