import copy
import pickle
import random

import numpy as np
import pytest

from bestfive import BlackjackCard, Card, Deck, PokerError, new_deck, points, score
from bestfive.cards import card_ids
from bestfive.notation import SPACES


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


def test_deck_has_its_own_generator():
    state = random.getstate()
    assert list(Deck(seed=0).shuffle()) == list(Deck().shuffle(0)) != list(Deck(seed=1).shuffle())
    assert list(Deck().shuffle()) != list(Deck().shuffle())
    assert list(Deck(seed=np.int64(3)).shuffle()) == list(Deck(seed=3).shuffle())
    assert sorted(Deck().shuffle()) == new_deck()
    assert random.getstate() == state
