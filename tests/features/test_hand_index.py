from hashlib import sha256
from itertools import permutations

import numpy as np
import pytest

from bestfive import COMBOS, PokerError, deal_many, parse_many
from bestfive.features import class_count, index_many, unindex_many

COUNTS = {0: 169, 3: 1_286_792, 4: 13_960_050, 5: 123_156_254}
PINNED = {0: [154, 0], 3: [805891, 1286448], 4: [5604772, 13959728], 5: [25274487, 123155953]}
DIGESTS = {
    0: "3f1bbad094d1553c",
    3: "6d39ed05a8e732fd",
    4: "e0cfcd938c9406ac",
    5: "65dd108a2c252e64",
}


def test_the_counts():
    assert {size: class_count(size) for size in COUNTS} == COUNTS


@pytest.mark.parametrize("size", COUNTS)
def test_every_index_is_a_legal_row_that_has_it(size):
    stride = 1 if size < 4 else 41
    numbers = np.r_[0 : COUNTS[size] : stride, COUNTS[size] - 1]
    assert (index_many(*unindex_many(numbers, size)) == numbers).all()


def least_form(row):
    renamed = (
        [13 * suits[card // 13] + card % 13 for card in row] for suits in permutations(range(4))
    )
    return min((sorted(cards[:2]), sorted(cards[2:])) for cards in renamed)


@pytest.mark.parametrize("size", COUNTS)
def test_rows_share_an_index_just_when_they_differ_only_by_suits(size):
    rows = np.vstack(
        [deal_many(150, 2 + size, seed=1), deal_many(150, 2 + size, seed=2, game="short-deck")]
    )
    numbers = index_many(rows[:, :2], rows[:, 2:])
    for suits in permutations(range(4)):
        renamed = 13 * np.array(suits)[rows // 13] + rows % 13
        assert (index_many(renamed[:, 1::-1], renamed[:, :1:-1]) == numbers).all()
    back = np.hstack(unindex_many(numbers, size))
    assert [*map(least_form, back.tolist())] == [*map(least_form, rows.tolist())]


def test_the_order_is_what_users_have_stored():
    """These figures must never change."""
    holes, boards = parse_many(["AdQc", "2c2d"]), parse_many(["3h4cJh9s9d", "AsKsQsJsTs"])
    assert {n: index_many(holes, boards[:, :n]).tolist() for n in COUNTS} == PINNED
    for size, digest in DIGESTS.items():
        numbers = np.arange(0, COUNTS[size], 1 if size < 4 else 997)
        assert sha256(np.hstack(unindex_many(numbers, size)).tobytes()).hexdigest()[:16] == digest


def test_shapes():
    assert len(set(index_many(COMBOS))) == 169
    assert index_many("AhKh", "2c7d9h").shape == () and index_many([]).shape == (0,)
    assert [part.shape for part in unindex_many([[1, 2, 3]], 4)] == [(1, 3, 2), (1, 3, 4)]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: index_many([[0, 1], [2, 3]], [3, 4, 5]), "row 1: 5c appears twice"),
        (lambda: index_many([[0, 300]], [3, 4, 5]), "row 0: .*300"),
        (lambda: unindex_many([0, 169], 0), "row 1: .* from 0 to 168, not 169"),
        (lambda: unindex_many([-1], 3), "not -1"),
        (lambda: unindex_many([1.5], 3), "whole number"),
        (lambda: class_count(2), "0, 3, 4 or 5 cards"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(PokerError, match=words):
        call()
