"""Whether Omaha ranges can all be dealt at once."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfive import equity
from bestfive.cards.reading import card_mask
from bestfive.errors import DealError
from bestfive.odds import blocking
from bestfive.odds.reading import BLOCKED, read_spot

CARDS = [rank + suit for rank in "AKQJT" for suit in "shdc"]
HAND = st.lists(st.sampled_from(CARDS), min_size=4, max_size=4, unique=True).map("".join)


@pytest.mark.parametrize("game", ["omaha", "omaha5", "omaha6"])
@pytest.mark.parametrize(
    "hands",
    [
        ["AA"] * 3,
        ["As*", "AsK"],
        ["A"] * 5,
        ["AAA,KKK@50"] * 3,
        ["As*,Ks*", "AsKs*"],
        ["$ds", "QQ", "AA", "AAA", "JT"],
    ],
)
def test_ranges_that_cannot_be_dealt_are_refused(hands, game):
    with pytest.raises(DealError, match=BLOCKED):
        equity(hands, game=game)


@pytest.mark.parametrize(
    "hands", [["AA", "AA", "KK", "KK"], ["A"] * 4, ["AA", "AA", "AA,2222@1%"], ["ss"] * 6]
)
def test_tight_fits_are_not_refused(hands):
    assert len(read_spot(hands, "", "", "omaha").omaha_ranges) == len(hands)


def test_a_search_that_gives_up_refuses_nothing(monkeypatch):
    monkeypatch.setattr(blocking, "_MOST_WORDS", 1)
    assert blocking.can_be_dealt(read_spot(["AA"] * 3, "", "", "omaha"))


@given(st.lists(st.lists(HAND, min_size=2, max_size=8), min_size=2, max_size=4))
def test_the_search_agrees_with_trying_every_deal(ranges):
    deals = product(*[[card_mask(hand, 0) for hand in hands] for hands in ranges])
    possible = any(sum(deal).bit_count() == 4 * len(ranges) for deal in deals)
    try:
        read_spot([",".join(hands) for hands in ranges], "", "", "omaha")
    except DealError:
        assert not possible
    else:
        assert possible
