import subprocess
import sys

import numpy as np
import phevaluator
import pokerkit
import pytest
import treys
from running import ROOT

from bestfive import Card, PokerError, best_hand, equity, interop, new_deck, score, score_many
from bestfive.cards.spellings import CARD_NAMES

DEALT = np.random.default_rng(1).random((600, 52)).argsort()
SCHEMES = ["treys", "phevaluator", "openspiel", "rlcard", "pettingzoo", "uci", "holdem"]


def number_in(scheme, card):
    rank, suit = card.rank(), "cdhs"[card.suit()]
    ace_first = (rank + 1) % 13
    if scheme == "treys":
        return treys.Card.new("23456789TJQKA"[rank] + suit)
    if scheme in ("phevaluator", "openspiel"):
        return 4 * rank + card.suit()
    if scheme == "holdem":
        return {"h": 1, "d": 14, "c": 27, "s": 40}[suit] + ace_first
    if scheme == "uci":
        return {"h": 1, "s": 2, "d": 3, "c": 4}[suit], ace_first + 1
    return {"s": 0, "h": 13, "d": 26, "c": 39}[suit] + ace_first


@pytest.mark.parametrize("scheme", SCHEMES)
def test_other_libraries_numbers(scheme):
    there, back = getattr(interop, f"to_{scheme}"), getattr(interop, f"from_{scheme}")
    numbers = [number_in(scheme, card) for card in new_deck()]
    assert [there(card) for card in new_deck()] == numbers
    assert [back(number) for number in numbers] == new_deck()
    assert there(new_deck()) == numbers and there("2c 3c") == numbers[:2]
    assert back(numbers) == list(range(52)) and there("") == there([]) == back([]) == []
    assert there(np.arange(52)).tolist() == np.array(numbers).tolist()
    assert (back(there(DEALT[:, :7])) == DEALT[:, :7]).all()
    for wrong in 99, -1, [99], [[0, 99]], 1.5, np.array([[1, 99]]), {1: 2}, "1", None:
        for convert in there, back:
            with pytest.raises(PokerError):
                convert(wrong)


def test_scores_on_the_scale_of_treys():
    evaluator, hands = treys.Evaluator(), DEALT[:, :7]
    ranks = [evaluator.evaluate(row[:2], row[2:]) for row in interop.to_treys(hands).tolist()]
    assert interop.to_rank(score_many(hands)).tolist() == ranks
    assert interop.from_rank(1) == score([Card(n) for n in range(8, 13)])
    for wrong in 0, 7463, [1, 0], [1.5], True, [2, True], np.True_, np.array([1, 2.5, 7], object):
        with pytest.raises(PokerError):
            interop.to_rank(wrong)


def test_text_and_lists_go_straight_into_treys_and_phevaluator():
    hand, board = interop.to_treys("As Kd"), interop.to_treys(["Qh", Card("Jc"), np.int8(47)])
    assert hand + board == treys.Card.hand_to_binary(["As", "Kd", "Qh", "Jc", "Ts"])
    assert {type(card) for card in hand + board} == {int}
    assert treys.Evaluator().evaluate(hand, board) == 1600
    assert phevaluator.evaluate_cards(*interop.to_phevaluator("As Kd Qh Jc Ts")) == 1600
    assert interop.to_rank(score(interop.from_treys(hand) + interop.from_treys(board))) == 1600


def test_nested_lists_give_nested_lists():
    assert interop.to_phevaluator([["As", "Kd"], ("2c",), []]) == [[51, 45], [0], []]
    assert interop.from_phevaluator([[51, 45], [0]]) == [[51, 24], [0]]
    assert interop.from_uci([[(2, 1), (3, 13)]]) == [[51, 24]]
    assert interop.to_rank([[7462], [1, 2]]) == [[1], [7462, 7461]]


def test_lists_are_converted_without_numpy():
    code = (
        "import sys; from bestfive import interop;"
        "print(interop.from_treys(interop.to_treys('As Kd')), 'numpy' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "[51, 24] False\n"


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("one", [True, 1.0, np.True_, np.float32(1), np.ma.array(1, mask=True)])
def test_only_integers_are_numbers(scheme, one):
    there, back = getattr(interop, f"to_{scheme}"), getattr(interop, f"from_{scheme}")
    for convert, good in (there, 2), (back, 2 if scheme == "uci" else there(2)):
        for wrong in one, [good, one], (one, good):
            with pytest.raises(PokerError):
                convert(wrong)
        with pytest.raises(PokerError, match="row 1: "):
            convert([[good, good], [good, one]])


def test_a_wrong_number_in_an_array_is_named_by_its_row():
    for convert in interop.to_treys, interop.from_rlcard, interop.from_uci, interop.to_rank:
        with pytest.raises(PokerError, match=r"row 2: .*-7"):
            convert(np.array([[1, 2], [3, 4], [1, -7]]))


class ByRankAndSuit:
    """A card in the manner of RLCard."""

    def __init__(self, name):
        self.rank, self.suit = name.upper()

    def __str__(self):
        return self.rank + self.suit


class Numbered(int):
    """A card that is its own library's number."""

    def __new__(cls, name):
        return super().__new__(cls, phevaluator.Card(name).id_)

    def __str__(self):
        return str(phevaluator.Card(int(self)))


CARD_CLASSES = [phevaluator.Card, lambda name: next(pokerkit.Card.parse(name))]
CARD_CLASSES += [ByRankAndSuit, Numbered]


@pytest.mark.parametrize("make", CARD_CLASSES)
@pytest.mark.parametrize("back", ["objects", "phevaluator", "rlcard"])
def test_card_objects_convert_back(make, back):
    convert, theirs = getattr(interop, f"from_{back}"), [make(name) for name in CARD_NAMES]
    assert [convert(card) for card in theirs] == new_deck()
    assert convert(theirs) == convert(np.array(theirs, object)).tolist() == list(range(52))


@pytest.mark.parametrize("make", CARD_CLASSES)
def test_a_card_object_is_never_taken_for_an_id(make):
    theirs = [make(name) for name in ("As", "Ks", "Qs", "Js", "Ts")]
    with pytest.raises(PokerError, match="from_objects"):
        score(theirs)
    for call in best_hand, score_many, interop.to_treys, lambda hand: equity([hand[:2], "random"]):
        for hand in theirs, [0, *theirs[1:]], ["2c", *theirs[1:]], [Card(0), *theirs[1:]]:
            with pytest.raises(PokerError, match="from_objects"):
                call(hand)


@pytest.mark.parametrize("scheme", ["phevaluator", "rlcard", "holdem", "treys", "objects"])
def test_our_cards_are_never_taken_for_their_numbers(scheme):
    for ours in Card(5), [Card(5)], np.array([Card(5)], object):
        with pytest.raises(PokerError, match="a bestfive card already"):
            getattr(interop, f"from_{scheme}")(ours)


def test_what_is_no_card_object_is_refused():
    for wrong in 51, None, pokerkit.Card.UNKNOWN, [object()], np.array([51]):
        with pytest.raises(PokerError):
            interop.from_objects(wrong)
    for convert, ours in (interop.from_uci, (Card(1), Card(2))), (interop.to_rank, Card(1)):
        with pytest.raises(PokerError):
            convert(ours)
