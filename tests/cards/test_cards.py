import copy
import pickle
import random
from decimal import Decimal

import numpy as np
import pyarrow as pa
import pytest

from bestfive import (
    BlackjackCard,
    Card,
    Deck,
    PokerError,
    PokerHandEvaluator,
    best_hand,
    equity,
    new_deck,
    points,
    score,
    showdown,
)
from bestfive.cards.reading import card_ids, card_mask
from bestfive.cards.spellings import SPACES


def test_ids_ranks_suits_and_faces():
    assert [(c.rank(), c.suit()) for c in new_deck()] == [
        (r, s) for s in range(4) for r in range(13)
    ]
    assert [repr(Card(n)) for n in (35, 8, 0, 51)] == ["J♥", "10♣", "2♣", "A♠"]
    assert sorted(Deck(seed=1).shuffle()) == new_deck()
    assert Card(12) < Card(13) <= Card(13) and Card(14) > Card(13) >= Card(13)


@pytest.mark.parametrize(
    "given", [("A", "♠"), ("A♠",), ("as",), ("AS",), ("A♤",), ("A♠\ufe0f",), (" [As] ",)]
)
def test_every_spelling_is_the_same_object(given):
    assert Card(*given) is Card(51)


@pytest.mark.parametrize(
    "given",
    [(52,), (-1,), (1.0,), (True,), (None,), ("",), ("AsKd",), ("Asxyz",), ("1s",), ("A",),
     ("A s",), ("A", "x"), ("1", "0s"), ("As", ""), (b"As",), ([51],)],
)  # fmt: skip
def test_anything_else_raises(given):
    with pytest.raises(PokerError):
        Card(*given)


def test_immutable_hashable_picklable_subclassable():
    card = Card("Td")
    for change in lambda: setattr(card, "id", 3), lambda: delattr(card, "id"):
        with pytest.raises(AttributeError):
            change()
    assert len(set(new_deck() + new_deck())) == 52
    for original in card, BlackjackCard(3):
        assert pickle.loads(pickle.dumps(original)) is copy.deepcopy(original) is original

    class Mine(Card):
        pass

    assert type(Mine("As")) is Mine and Mine(51) is Mine("As") and Mine(3) < Card(4)
    assert score(new_deck(Mine)[8:13]) == 7462


def test_points():
    assert [card.points() for card in new_deck()[:13]] == [0] * 9 + [1, 2, 3, 4]
    blackjack = new_deck(BlackjackCard)
    assert [card.points() for card in blackjack[:13]] == [*range(2, 11), 10, 10, 10, 11]
    assert (points(new_deck()), points(blackjack), points("As Kd"), points([])) == (40, 380, 7, 0)


def test_blackjack_cards_order_by_rank_alone():
    assert BlackjackCard("Ac") > BlackjackCard("Ks") > BlackjackCard("Qs")
    low, high = BlackjackCard("Kc"), BlackjackCard("Ks")
    assert low <= high <= low and not low < high


@pytest.mark.parametrize(
    "text",
    [
        "As:Td:2c",
        "as,td,2c",
        "AS;10D;2C",
        "As10d2c",
        "['As', 'Td', '2c']",
        "“A♠” (10♢) {2♣\ufe0f}",
        "As\tTd\u00a02c\n",
    ],
)
def test_cards_as_people_type_them(text):
    assert card_ids(text) == [51, 21, 0]


DOORS = [
    card_mask,
    best_hand,
    points,
    Deck,
    PokerHandEvaluator,
    lambda cards: showdown([cards, "As Ks Qs Js Ts"]),
    lambda cards: showdown(["As Ks", "Ah Kh"], cards),
    lambda cards: equity([cards, "As Ks Qs Js Ts"], "2h 3h 4h 5h 6h", game="omaha"),
    lambda cards: equity(["As Ks", "Ah Kh"], cards),
]


@pytest.mark.parametrize("one", [True, 1.0, np.True_, np.float64(1), Decimal(1), 1 + 0j, "1"])
@pytest.mark.parametrize("others", [[8, 9, 10, 11], ["Tc", "Jc", "Qc", "Kc"], new_deck()[8:12]])
def test_what_only_equals_an_id_is_refused_at_any_place(one, others):
    for door in DOORS:
        for place in range(5):
            door([*others[:place], 1, *others[place:]])
            with pytest.raises(PokerError, match="is not a card"):
                door([*others[:place], one, *others[place:]])


@pytest.mark.parametrize(
    ("hand", "fault"),
    [
        (dict.fromkeys(["2c", "3c", "4c", "5c", "7d"], 1), "a list of cards"),
        (np.array(3), "a list of cards"),
        (np.arange(5).astype("datetime64[ns]"), "is not a card"),
        (np.arange(5).astype("timedelta64[ns]"), "is not a card"),
        (np.ma.masked_equal(np.arange(5), 3), "a card is missing"),
        ([0, 1, 2, 4, np.ma.array(3, mask=True)], "is not a card"),
        (pa.chunked_array([[0, 1, 2], [None, 4]]), "a card is missing"),
    ],
)
def test_what_is_no_hand_is_refused(hand, fault):
    for door in DOORS:
        with pytest.raises(PokerError, match=fault):
            door(hand)


def test_a_masked_card_is_not_scored():
    with pytest.raises(PokerError, match="a card is missing"):
        score(np.ma.masked_equal(np.arange(7), 3))


def test_an_arrow_column_is_a_hand():
    assert card_ids(pa.chunked_array([["As"], ["Kd"]])) == card_ids(pa.array([51, 24])) == [51, 24]


def test_all_white_space_separates():
    assert {chr(n) for n in range(0x3100) if chr(n).isspace()} <= set(SPACES)


def test_deck_deals_cuts_and_runs_out():
    deck = Deck(without="2c 3c")
    assert len(deck) == 50 and deck.deal(2) == [Card(2), Card(3)]
    assert deck.cut(1).deal() == [Card(5)] and list(deck)[-1] is Card(4)
    assert len(deck.cut()) == 47
    for count in 48, -1:
        with pytest.raises(PokerError, match="47 cards left"):
            deck.deal(count)
    assert len(deck.deal(47)) == 47 and not deck


@pytest.mark.parametrize("count", [True, 2.0, "2", Card(2)])
def test_a_deck_counts_in_whole_numbers(count):
    deck = Deck()
    for take in deck.deal, deck.cut:
        with pytest.raises(PokerError, match="whole number"):
            take(count)
    assert deck.deal(np.uint8(52)) == new_deck()


def test_deck_has_its_own_generator():
    state = random.getstate()
    assert list(Deck(seed=0).shuffle()) == list(Deck().shuffle(0)) != list(Deck(seed=1).shuffle())
    assert list(Deck().shuffle()) != list(Deck().shuffle())
    assert list(Deck(seed=np.int64(3)).shuffle()) == list(Deck(seed=3).shuffle())
    assert sorted(Deck().shuffle()) == new_deck()
    assert random.getstate() == state


@pytest.mark.parametrize("read", [str, str.split, lambda text: text.replace(" ", "")])
def test_the_suit_may_come_first_and_a_zero_is_a_ten(read):
    assert score(read("H9 D9 C3 S10 DK")) == score("9h 9d 3c Ts Kd")
    assert score(read("0H JH QH KH AH")) == score(read("h0 ♥J ♥\ufe0fQ HK ha")) == 7462
    with pytest.raises(PokerError, match="'9D' has its rank first and 'H9' its suit"):
        score(read("H9 9D C3 S10 DK"))


def test_a_subclass_of_str_is_text():
    class Text(str):
        pass

    assert card_mask(Text("2c 3c")) == card_mask(Text("C2C3")) == 0b11
