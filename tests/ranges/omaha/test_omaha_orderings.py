import json
from math import comb

import pytest

from bestfive import PokerError, Range, equity
from bestfive.cards.masks import ids_in
from bestfive.cli import main
from bestfive.games import GAMES
from bestfive.ranges.omaha import percentages

OWN = "Saved 2027, by hand\r\nAAKK is best\r\n\r\n(AJ)(AJ)\r\n(T987)\r\n  kk(q2) \r\n2222\r\n"


@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
def test_percentages_take_whole_classes_and_stop_short(game):
    for percent in 1, 15, 50, 100:
        assert 0 <= comb(52, 4) * percent / 100 - len(Range(f"{percent}%", game)) < 24
    assert Range("5%-10%", game) == Range("10%!5%", game) == Range("10-5%", game)
    assert len({len(Range(f"15%:A{suit}", game)) for suit in "cdhs"}) == 1


def test_each_game_has_its_own_best_hands():
    assert "AAKKds,AATTds" in Range("0.1%", "omaha") and "2222" not in Range("99%", "omaha")
    assert "AA23ds" in Range("0.1%", "plo8") and "A234r" in Range("30%", "plo8") - "AA"
    assert "A234r" not in Range("80%", "omaha")


@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
def test_the_order_is_that_of_equity_against_two_random_hands(game):
    found = [
        equity([ids_in(hand), "random", "random"], game=game, precision=1e-3, seed=1).players[0]
        for hand in percentages._our_classes(percentages.ordering_for(GAMES[game]))[::1500]
    ]
    assert found == sorted(found, reverse=True)


def test_an_ordering_of_ones_own(tmp_path):
    path = tmp_path / "order.txt"
    path.write_bytes(OWN.encode("utf-8-sig"))
    held = Range("0.004%", "omaha", ordering=path)
    assert held == Range("AAJJds,Tx9x8x7x", "omaha") == Range(str(held), "omaha")
    assert Range("0.004-0.0082%", "omaha", ordering=OWN.splitlines()) == Range("KyKzQx2x", "omaha")
    with pytest.raises(PokerError, match=r"has only 0\.01% of the hands"):
        Range("1%", "omaha", ordering=path)


def test_it_serves_holdem_and_the_commands(tmp_path, capsys):
    path = tmp_path / "order.txt"
    path.write_text("Hold'em\n(72)\nAKo\n55\n")
    assert Range("1.2%", ordering=str(path)) == Range("72s,AKo")
    for command in "equity 1.2% QQ", "range 1.2% --against QQ", "outs 1.2% QQ":
        options = "--board", "2c7d9h", "--ordering", str(path), "--format", "json"
        assert main([*command.split(), *options]) == 0
        assert json.loads(capsys.readouterr().out)["players"][0]["hand"] == "AKo,72s"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["AA", "KK"], "has no class of four cards"),
        (["AAKK", "(AA)KK"], r"line 2 of the ordering, '\(AA\)KK', is no class"),
        (["(AK)QJ", "2222", "J(KA)Q"], "lines 1 and 3 of the ordering are one class"),
    ],
)
def test_a_bad_ordering_is_refused(lines, words):
    with pytest.raises(PokerError, match=words):
        Range("AA", "omaha", ordering=lines)
