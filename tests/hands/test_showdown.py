from collections import Counter

import naive
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfive import PokerError, best_hand, showdown
from bestfive.cards.card import card_text


@pytest.mark.parametrize(
    ("board", "hands", "winners", "reason"),
    [
        ("2d 3c 4h 9s Kd", ["As 5c", "Kh Qc"], (0,), "a straight beats a pair"),
        ("5c 6d 7h 8s 9c", ["Ah Kd", "2h 2d"], (0, 1), "both play the board"),
        ("5c 6d 7h 8s 9c", ["Ah Kd", "9h 2d", "3c 3d"], (0, 1, 2), "all play the board"),
        ("Qd Jd 9d Kc 6d", ["5d Ah", "Qc 7d"], (1,), "the Seven in the flush beats the Six"),
        ("5c 5d 8h 8s 2c", ["Jh Jd", "Ac 3d"], (0,), "the pair of Jacks beats the pair of Eights"),
        ("Jd 7h Jc Kh Ks", ["Ah 8h", "As Qc"], (0, 1), "both play K K J J A"),
        ("Ac 7d 2h 9s 4c", ["3d 3h", "As Qc", "Ah Kd"], (2,), "the King kicker beats the Queen"),
        (
            "",
            ["2c 3d 4h 5s 6c", "As 2d 3h 4s 5c 9d"],
            (0,),
            "the Six high straight beats the Five high",
        ),
        ("", ["2c 2d 2h As Ac", "3c 3d 3h 4s 4c"], (1,), "three Threes beat three Twos"),
        (
            "Qs Js Ts 8s 3d",
            ["As Ks", "9s 2d"],
            (0,),
            "the Ace high straight flush beats the Queen high",
        ),
        ("2s 5s 7s 8d 3d", ["As 3s", "Ks 4s"], (0,), "the Ace high flush beats the King high"),
        ("2c 7d 9h", ["As 3c", "Ks Qc"], (0,), "Ace high beats King high"),
    ],
)
def test_who_wins_and_why(board, hands, winners, reason):
    result = showdown(hands, board)
    assert (result.winners, result.reason) == (winners, reason)
    assert result.shares == tuple((p in winners) / len(winners) for p in range(len(hands)))


@pytest.mark.parametrize(
    ("hands", "board", "verdict"),
    [
        (["Ah2hKcKd", "As2s9d9c"], "3d4h8cQhKs", "Ann wins the high, Ann and Bo split the low"),
        (["Ah2hKcKd", "AsTs9d9c"], "3d4h8cQhKs", "Ann scoops"),
        (["Ah2hKcKd", "AsTs9d9c"], "3d4h8cQh", "Ann leads, with one card to come"),
        (
            ["Ah2h9cTd", "As2sKdKc"],
            "3d4h8c",
            "Bo leads for the high, Ann and Bo are level for the low, with two cards to come",
        ),
    ],
)
def test_nobody_wins_before_the_river(hands, board, verdict):
    result = showdown(hands, board, game="omaha-hilo", names=["Ann", "Bo"])
    assert (result.verdict, result.to_come) == (verdict, 5 - len(board) // 2)
    assert [row["name"] for row in result.records()] == ["Ann", "Bo"]


@given(st.permutations(naive.NAMES), st.lists(st.booleans(), min_size=13, max_size=13))
def test_cards_without_suits_make_no_flush(deck, bare):
    cards = [card[0] if no_suit else card for card, no_suit in zip(deck, bare, strict=False)]
    holes, board = [cards[at : at + 2] for at in range(5, 13, 2)], cards[:5]
    try:
        result = showdown([" ".join(hole) for hole in holes], " ".join(board))
    except PokerError as error:
        suits = Counter(card[1] for card in cards if len(card) == 2)
        assert "rule out a flush" in str(error) and suits.most_common(1)[0][1] >= 3
        return
    assert len(result.suitless) == sum(bare) and bool(result.caveat) == any(bare)
    for hole, row, hand in zip(holes, result.records(), result.hands, strict=True):
        assert sorted(row["cards"].split()) == sorted(hole)
        suits = Counter(card[1:] for card in hole + board)
        assert hand.ranking.suited == any(suits[suit] >= 5 for suit in "cdhs")


def test_the_five_shown_are_the_board_when_it_plays():
    result = showdown(["9h 2d", "Ah Kd"], "5c 6d 7h 8s 9c")
    assert {card_text(hand.cards) for hand in result.hands} == {"9c 8s 7h 6d 5c"}


@pytest.mark.parametrize(
    ("hands", "board", "game", "message"),
    [
        (["7h 7h", "3s Ad"], "5s 6s Td 6h As", "holdem", "7h appears twice"),
        (["7h 2c", "7h Ad"], "5s 6s Td", "holdem", "7h appears twice"),
        (["7h 2c", "3s Td"], "5s 6s Td", "holdem", "Td appears twice"),
        (["AA", "AA"], "A72", "holdem", "a deck has four Aces, not 5"),
        (["AK", "AQ"], "A72", "short-deck", "not in the 36-card deck"),
        (["A As", "Ad Ac"], "2h 7h 9h Jh", "holdem", "give each card its suit"),
        ({"Ann": "AsKs", "Bo": "QsQd"}, "2h 7h 9c", "holdem", "not a mapping"),
        ({"AsKs", "QsQd"}, "2h 7h 9c", "holdem", "not a set"),
        (["7h 2c"], "5s 6s Td", "holdem", "two or more"),
        ("7h 2c", "5s 6s Td", "holdem", "a list of hands"),
        (["7h 2c", "3s Ad"], "", "holdem", "five to seven"),
        (["7h 2c", "3s Ad"], "5s 6s", "holdem", "3, 4 or 5"),
        (["7h2c3c4c", "3sAdKdQd"], "5s 6s Td", "holdem", "is the game omaha"),
        (["7h2c", "3sAd"], "5s 6s Td", "omaha", "is the game holdem"),
        (["7h2c3c4c", "3sAdKdQd"], "", "omaha", "needs a board"),
        (["7h 5c", "Ks Ad"], "8s 6s Td", "short-deck", "5c is not in the 36-card deck.*holdem"),
        (["7h 5c", "Ks Ad"], "8s 6s Td", "stud", "has no board"),
        (["7h 5c", "Ks Ad"], "8s 6s Td", "gin", "choose from holdem"),
    ],
)
def test_refusals(hands, board, game, message):
    with pytest.raises(PokerError, match=message):
        showdown(hands, board, game=game)


def test_hands_of_different_rules_refuse_to_be_ordered():
    high, low = best_hand("8s 6d 4c 2h Ah"), best_hand("8s 6d 4c 2h Ah", game="razz")
    assert high != low
    for error in TypeError, PokerError:
        with pytest.raises(error, match="cannot be ordered"):
            max(high, low)


def test_hi_lo_halves_quarters_and_scoops():
    board = "3d 4h 8c Qh Ks"
    quartered = showdown(["Ah 2h Kc Kd", "As 2s 9d 9c"], board, game="omaha-hilo")
    assert (quartered.shares, quartered.scoop, quartered.low.winners) == (
        (0.75, 0.25),
        None,
        (0, 1),
    )
    assert str(quartered.low.best) == "8-4-3-2-A low"
    no_low = showdown(["Ah Jh Kc Kd", "As Ts 9d 9c"], board, game="omaha-hilo")
    assert (no_low.shares, no_low.scoop, no_low.low.reason) == ((1, 0), 0, "no low qualifies")
    assert no_low.verdict == "Player 1 scoops" and no_low.hands[0].low is None
