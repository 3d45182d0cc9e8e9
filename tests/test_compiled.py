"""What could differ between the modules as plain Python and as mypyc compiles them.

`scripts/test-compiled` runs these, and all other tests, on the compiled form.
"""

import ast
import copy
import inspect
import os
import pickle
from functools import reduce
from importlib import import_module

import numpy as np
import pytest
from running import ROOT

from bestfive import BlackjackCard, Card, PokerError, best_hand, new_deck, points, score, showdown
from bestfive.cards.reading import as_cards
from bestfive.cli import main
from bestfive.compiled import MODULES, is_compiled
from bestfive.errors import CardError
from bestfive.games import GAMES, HOLDEM
from bestfive.rules import STANDARD

ROYAL = "As Ks Qs Js Ts 2c 3d"
TWO = ["Ah Kd", "As Qc"]
BOARD = "Ac 7d 2h 9s 4c"


class Trump(Card):
    def points(self):
        return 10.5 + super().points()


class Labelled:
    def label(self):
        return f"the {self}"


class Noted(Labelled, BlackjackCard):
    def __init__(self, card):
        object.__setattr__(self, "note", "marked")


def test_the_form_is_the_one_that_was_asked_for(capsys):
    wanted = "NEEDS_COMPILED" in os.environ
    files = [import_module(f"bestfive.{module}").__file__ for module in MODULES]
    assert {not file.endswith(".py") for file in files} == {is_compiled(score)} == {wanted}
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out.endswith("(compiled)\n" if wanted else "(plain Python)\n")


@pytest.mark.parametrize("module", ["cards.card", "hands.score", "hands.showdown_result"])
def test_help_shows_every_docstring(module):
    def docstrings(body, *within):
        for node in body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name[0] != "_":
                yield (*within, node.name), ast.get_docstring(node)
                yield from docstrings(node.body, *within, node.name)

    source = (ROOT / "bestfive" / f"{module.replace('.', '/')}.py").read_text("utf-8")
    written = {names: text for names, text in docstrings(ast.parse(source).body) if text}
    loaded = import_module(f"bestfive.{module}")
    shown = {names: inspect.getdoc(reduce(getattr, names, loaded)) for names in written}
    assert written
    assert shown == written


def test_help_shows_the_arguments():
    assert list(inspect.signature(score).parameters) == ["cards", "rules"]
    assert inspect.signature(new_deck).parameters["cls"].default is Card
    assert inspect.signature(showdown).parameters["game"].default == "holdem"


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: score(ROYAL, rules=5), PokerError, "no rules are named 5"),
        (lambda: score("Ah Kd", BOARD), PokerError, "takes no board"),
        (lambda: score([0, 1], [2, 3, 4]), PokerError, "takes no board"),
        (lambda: score([0, 1], np.arange(2, 5)), PokerError, "takes no board"),
        (lambda: score(None), CardError, "not None"),
        (lambda: score([Card(0), None, 2, 3, 4, 5, 6]), CardError, "missing"),
        (lambda: score([Card(0), 1.0, 2, 3, 4]), CardError, "1.0 is not a card"),
        (lambda: score([0, 1, 2, 3, 2**70]), CardError, "not a card"),
        (lambda: score([0, 1, 2, 3, -1]), CardError, "-1 is not a card"),
        (lambda: score([]), PokerError, "not 0"),
        (lambda: score(range(52)), PokerError, "not 52"),
        (lambda: showdown(TWO, BOARD, game=5), PokerError, "no game is named 5"),
        (lambda: showdown(TWO, BOARD, rules=5), PokerError, "no rules are named 5"),
        (lambda: showdown(TWO, 5), CardError, "not 5"),
        (lambda: showdown(5), PokerError, "a list of hands"),
        (lambda: showdown(TWO, BOARD, names=5), PokerError, "not 5"),
        (lambda: showdown(TWO, BOARD, second_board=5), CardError, "not 5"),
        (lambda: Card("A", 5), CardError, "not a card"),
        (lambda: Card(5.0), CardError, "not a card"),
        (lambda: Card(5) < 6, TypeError, "not supported"),
        (lambda: Card(5) >= BlackjackCard(6), TypeError, "not supported"),
        (lambda: setattr(Card(5), "id", 6), AttributeError, "cannot be changed"),
        (lambda: setattr(Trump(5), "_bit", 6), AttributeError, "cannot be changed"),
        (lambda: delattr(BlackjackCard(5), "id"), AttributeError, "cannot be changed"),
    ],
)
def test_mistakes_get_the_same_errors(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_two_letters_in_a_list_are_read_as_a_card_is():
    letters = [*map(chr, range(128)), "♠", "♡", chr(128 + ord("s")), chr(128 + ord("A"))]
    for name in (one + other for one in letters for other in letters):
        try:
            card = Card(name)
        except CardError:
            with pytest.raises(CardError):
                as_cards([name])
        else:
            assert as_cards([name]) == [card]


def test_numpys_integers_serve_as_pythons_do():
    rules = STANDARD._replace(lowest_rank=np.int64(4), lowest_wins=np.False_)
    assert score("As Ks Qs Js Ts", rules) == score("As Ks Qs Js Ts", rules._replace(lowest_rank=4))
    assert Card(np.uint8(51)) is Card(51)
    game = HOLDEM._replace(board_cards=np.int64(5), hole_cards=(np.int64(2),), boards=np.int8(1))
    assert showdown(TWO, BOARD, game=game._replace(name="mine")).shares == (1, 0)
    omaha = GAMES["omaha-hilo"]._replace(name="mine", must_play=np.int64(2), qualifier=np.int64(6))
    assert showdown(["Ah Kd 3c 3d", "As Ad Qc Qd"], BOARD, game=omaha).shares == (0.5, 0.5)


def test_cards_compare_every_way():
    low, high = Card(3), Card(4)
    assert (low < high, low <= high, low > high, low >= high) == (True, True, False, False)
    assert (high > low, high >= high, low != high, low == Card(3)) == (True, True, True, True)
    assert (Card(3) == 3, Card(3) == Trump(3), Card(3) < Trump(4)) == (False, False, True)


def test_subclasses_of_card():
    assert (Trump("As").points(), Trump("As") is Trump(51), type(Trump(51))) == (14.5, True, Trump)
    assert points(new_deck(Trump)) == 586
    assert (Noted("Kd").label(), Noted("Kd").note, Noted("Kd").points()) == ("the K♦", "marked", 10)
    cards = ROYAL.split()
    assert score([*map(Trump, cards)]) == score([Card(cards[0]), *map(Noted, cards[1:])]) == 7462
    with pytest.raises(PokerError, match="As appears twice"):
        score([*map(Card, cards[:6]), Trump("As")])


def test_a_subclass_that_says_what_is_equal_also_says_what_is_not():
    class ByRank(Card):
        def __eq__(self, other):
            return self.rank() == other.rank()

    assert (ByRank("As") != ByRank("Ah"), ByRank("As") != ByRank("Ks")) == (False, True)
    assert (Card("As") != Card("As"), Card("As") != 51) == (False, True)


def test_a_showdown_is_pickled_as_its_arguments_which_either_form_can_load():
    kind, arguments = showdown(TWO, BOARD).__reduce_ex__(pickle.HIGHEST_PROTOCOL)
    assert str(kind(*arguments)) == "Player 1 wins: the King kicker beats the Queen"


@pytest.mark.parametrize("protocol", range(2, pickle.HIGHEST_PROTOCOL + 1))
def test_pickling(protocol):
    def again(value):
        return pickle.loads(pickle.dumps(value, protocol))

    for same in Card(7), BlackjackCard(7), Trump(7), score, showdown, Card:
        assert again(same) is same
    result = showdown(TWO, BOARD, names=["Ann", "Bo"])
    assert again(result).to_dict() == result.to_dict() == again(result).to_dict()
    assert again(best_hand(ROYAL)) == best_hand(ROYAL)


def test_copying():
    assert copy.copy(Card(7)) is copy.deepcopy(Card(7)) is Card(7)
    result = showdown(TWO, BOARD)
    assert str(copy.copy(result)) == str(copy.deepcopy(result)) == str(result)
