"""Percentages, and ranges of other games than Hold'em."""

import pickle
import re
import sys
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import run

from bestfive import Category, Game, PokerError, Range, equity
from bestfive.errors import RangeError
from bestfive.games import GAMES
from bestfive.ranges.orderings import ORDERINGS
from bestfive.rules import ACE_TO_FIVE, SHORT_DECK, STANDARD

ROOM = Game("room", (2,), high=SHORT_DECK.swap(Category.STRAIGHT, Category.THREE_OF_A_KIND))
EIGHTS_UP = Game("eights up", (2,), high=STANDARD._replace(name="eights up", lowest_rank=6))
LOWBALL = Game("lowball", (2,), high=None, low=ACE_TO_FIVE)


def short(text):
    return Range(text, game="short-deck")


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("15%", "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"),
        ("3%", "99+,AKs"),
        ("0%", ""),
        ("0.1%", "AA"),
        ("100%", "random"),
        ("3%:0.5", "0.5(99+,AKs)"),
        ("1%-3%", "QQ-99,AKs"),
    ],
)
def test_percentages_mean_what_they_do_in_other_tools(text, hands):
    assert Range(text) == Range(hands)


@pytest.mark.parametrize("text", ["5%-15%", "15%-5%", "5-15%", "5% – 15%", "15%,!5%"])
@pytest.mark.parametrize("game", ORDERINGS)
def test_a_band_is_the_one_less_the_other(text, game):
    assert Range(text, game) == Range("15%", game) - "5%" != Range("", game)


@given(st.sampled_from([("holdem", 1326), ("short-deck", 630)]), st.integers(10, 1000))
def test_a_percentage_is_of_the_games_own_combos(deck, tenths):
    game, combos = deck
    assert abs(len(Range(f"{tenths / 10}%", game)) - combos * tenths / 1000) <= 6


def test_short_deck_has_its_own_order():
    assert "JTs" in short("7%") and "99" not in short("15%")
    assert "JTs" not in Range("7%") and "99" in Range("3%")


@pytest.mark.parametrize("game", ORDERINGS)
def test_the_orderings_agree_with_the_engine(game):
    labels = ORDERINGS[game].split()
    assert sorted(labels) == sorted(Range("random", game).starting_hands())
    hands = [[next(iter(Range(label))), "random", "random", "random"] for label in labels]
    found = [equity(h, game=game, exact=False, precision=6e-4, seed=1).players[0] for h in hands]
    for label, (better, worse) in zip(labels[1:], pairwise(found), strict=True):
        assert worse.equity - better.equity < 3 * (better.stderr + worse.stderr), label


def test_a_percentage_needs_neither_numpy_nor_numba():
    code = "from bestfive import Range; print(len(Range('15%')), len(Range('15%', 'short-deck')))"
    done = run("-c", code, program=[sys.executable, "-X", "importtime"])
    assert done.out == "200 94\n" and "orderings" in done.err
    assert not re.search("numpy|numba|bestfive.odds", done.err)


def test_a_short_deck_range_has_only_its_cards():
    assert (len(short("random")), str(short("100%"))) == (630, "random")
    assert repr(short("22+,Axs,54")) == "Range('66+,A6s+', game='short-deck')"
    assert short("22+").summary == "54 combos, 8.6% of hands"
    assert short("66+:0.5,22+") == short("66+")  # the two parts are equal here
    assert short("AA").game == GAMES["short-deck"] and Range("AA").game == GAMES["holdem"]
    picture = short("AA")._repr_svg_()
    assert ">66<" in picture and ">55<" not in picture and ">22<" in Range("AA")._repr_svg_()


def test_text_beside_a_range_is_read_for_its_game():
    top = short("15%")
    assert short("AA") | "15%" == short("random") & "15%" == top
    assert top - "15%" == short("") and top - "55" == top and len(top | "random") == 630
    assert "15%" in top and "22+" in short("66+") and Range("AA") in top
    assert not any(hand in short("random") for hand in ("55", "5s5d", "As 5d", Range("22+")))


def test_a_range_keeps_its_game():
    pairs = short("66+")
    assert Range(pairs) == pickle.loads(pickle.dumps(pairs)) == pairs != Range("66+")
    assert Range(Range("22+"), game="short-deck") == pairs
    assert Range(pairs, game="holdem") == Range("66+")
    assert pickle.loads(pickle.dumps(Range("AA", ROOM))).game == ROOM


def test_a_game_of_your_own():
    assert Range("15%", ROOM) == Range(short("15%"), ROOM) == short("15%")
    assert (Range("AA", ROOM) | short("KK")).game == ROOM
    assert repr(Range("AA", ROOM)).startswith("Range('AA', game=Game(name='room'")
    assert len(Range("random", EIGHTS_UP)) == 378 and len(Range("A2,A3", LOWBALL)) == 32


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Range("15%", EIGHTS_UP), "for eights up, name the hands"),
        (lambda: Range("15%", LOWBALL), "for lowball, name the hands"),
        (lambda: Range(Range("AA"), "omaha"), "a range of holdem has no hand of omaha"),
        (lambda: Range(Range("AA"), "stud"), "and the Omahas, not stud"),
        (lambda: short("55,A2s"), "no combo in the 36-card deck"),
        (lambda: short(Range("55")), "no combo in the 36-card deck"),
        (lambda: short("AA") | Range("22"), "the same game="),
        (lambda: short(Range("15%")), "a percentage of the hands of holdem, not short-deck"),
        (lambda: short(Range("AA") | "15%"), "make it with game="),
        (lambda: Range(short("15%") - "AA", "holdem"), "make it with game="),
        (lambda: Range("AA") | 5, "made from text"),
    ],
)
def test_refusals(make, message):
    with pytest.raises(RangeError, match=message):
        make()


def test_a_game_that_does_not_exist():
    with pytest.raises(PokerError, match="no game is named 'shortdeck'"):
        Range("AA", "shortdeck")


def test_equity_reads_ranges_for_its_game():
    spot = {"board": "9h8h6c", "game": "short-deck"}
    top = str(short("15%"))
    for hand in "15%", short("15%"):
        result = equity([hand, "22+"], **spot)
        assert result.labels == [top, "66+"]
        assert result.players == equity([top, Range("22+")], **spot).players
    with pytest.raises(RangeError, match="make it with game="):
        equity([Range("15%"), "22+"], **spot)
