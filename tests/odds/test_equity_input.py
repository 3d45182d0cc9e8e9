"""How players are given to equity and outs, and the words that come back."""

import json
import pickle
from xml.etree import ElementTree

import pandas as pd
import polars as pl
import pytest
from running import run

from bestfive import Card, PokerError, category_odds, equity, outs
from bestfive.cli import slips
from bestfive.display.equity import show_equity
from bestfive.display.outs import show_outs

FLOP = "2h7h9c"
HI_LO = ["Ah2hKcKd", "As2s9d9c"]


def html_text(result):
    return "|".join(ElementTree.fromstring(result._repr_html_()).itertext())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["equity", "AhKh QsQd"], ["ambiguous", "write AhKh QsQd;", 'write "AhKh,QsQd"']),
        (["equity", "AK QQ"], ["ambiguous", "write AK QQ;", 'write "AK,QQ"']),
        (["equity", "AhKh", "QQ+,", "AKs"], ["in quotes"]),
        (["equity", "AhKh", "QsQd", FLOP], [f"--board {FLOP}"]),
        (["outs", "AhKh", "QsQd", FLOP], [f"--board {FLOP}"]),
        (["odds", "AhKh", FLOP], [f"--board {FLOP}"]),
        (["odds", "QQ+,", "AKs"], ["in quotes"]),
    ],
)
def test_a_slip_is_refused_with_the_way_forward(arguments, words):
    done = run(*arguments)
    assert (done.returncode, done.out) == (2, "")
    assert all(word in done.err for word in words), done.err


@pytest.mark.parametrize(
    ("arguments", "hands"),
    [
        (["AA,KK,", "QQ"], ["KK+", "QQ"]),
        (["AA KK", "--opponents", 1], ["KK+", "random"]),
        (["QQ+, AKs"], ["QQ+,AKs", "random"]),
    ],
)
def test_what_is_not_ambiguous_is_read(arguments, hands):
    done = run("equity", *arguments, "--board", FLOP, "--format", "json")
    assert [player["hand"] for player in json.loads(done.out)["players"]] == hands


@pytest.mark.parametrize(
    ("hand", "game", "refused"),
    [
        ("AhKh\tQQ+,AKs", "holdem", True),
        ("AA KK:0.5 random", "holdem", True),
        ("Ah? Ks?", "holdem", True),
        ("AhKhQsQd 2c2d3c3d", "omaha", True),
        ("AhKh2c QsQd3c", "stud", True),
        ("Ah Kh", "holdem", False),
        ("Ah ?", "holdem", False),
        (" QQ+ ,  AKs ", "holdem", False),
        ("A5s - A2s : 0.5", "holdem", False),
        ("[50]AA KK[/50]", "holdem", False),
        ("AA KK QQ JJ TT 99 88 77 66 55 44", "holdem", False),
        ("AhKh QsQd", "omaha", False),
        ("AhKh 2c", "stud", False),
    ],
)
def test_one_argument_that_could_be_several_players(hand, game, refused):
    try:
        slips.refuse_players_in_one(hand, game)
    except PokerError as error:
        assert refused and "players, write" in str(error)
    else:
        assert not refused


@pytest.mark.parametrize("line", ["QQ+, AKs", "AhKh QQ+ , AKs", "AhKh QQ+ ,AKs", "AA, KK, QQ"])
def test_a_range_that_the_shell_cut_up(line):
    with pytest.raises(PokerError, match="in quotes"):
        slips.refuse_range_in_pieces(line.split())


@pytest.mark.parametrize("line", ["AhKh QQ 2h 7h 9c", "2h7h9c AhKh QQ", "AhKh 2h7h9c Td"])
def test_a_board_among_the_hands(line):
    with pytest.raises(PokerError, match=f"--board {FLOP}"):
        slips.refuse_board_as_hand(line.split(), "", "holdem")


@pytest.mark.parametrize("door", [equity, outs])
@pytest.mark.parametrize(
    "hands",
    [
        {"AA": 1, "KK": 0.5},
        {"AhKh": 1, "QsQd": 0.5},
        {"AhKh", "QsQd"},
        frozenset({"AhKh", "QsQd"}),
        pd.Series({"AhKh": 1, "QsQd": 0.5}),
        pd.DataFrame({"AhKh": [1], "QsQd": [1]}),
        pl.DataFrame({"first": ["Ah", "Kh"], "second": ["Qs", "Qd"]}),
        None,
    ],
)
def test_players_come_in_a_list(door, hands):
    with pytest.raises(PokerError, match="a list of hands"):
        door(hands, FLOP)


@pytest.mark.parametrize(
    "hand",
    [
        {"AA": 1, "KK": 0.5},
        {"Ah": 1, "Kh": 0.5},
        pd.Series({"AA": 1, "KK": 2}),
        pd.Series({"AhKh": 1, "AsKs": 0.5}),
        pd.DataFrame({"Ah": [1], "Kh": [1]}),
    ],
)
def test_weights_by_hand_are_not_a_player(hand):
    for door, players in (equity, [hand, "QsQd"]), (outs, [hand, "QsQd"]), (category_odds, hand):
        with pytest.raises(PokerError, match=r"not a mapping|a table is not"):
            door(players, FLOP)


def test_a_column_of_hands_and_a_row_of_cards_are_read():
    expected = equity(["AhKh", "QsQd"], FLOP).players
    row = pd.Series({"first": Card("Ah").id, "second": Card("Kh").id})
    for hands in pd.Series({"Ann": "AhKh", "Bo": "QsQd"}), (row, {"Qs", "Qd"}):
        assert equity(hands, FLOP).players == expected


def test_any_spelling_finds_a_figure():
    result = equity(["AA,AKs,ATs", "KK,AQo"], "Ah7h2c")
    combos, hands = result.combos(), result.starting_hands()
    cards = Card("Kd"), Card("Ad")
    after = outs(["AhKh", "QsQd"], FLOP).equities()
    for figures, usual, spellings in [
        (combos, "AdKd", ["KdAd", "kd ad", "A♦K♦", cards, list(cards), frozenset(cards)]),
        (combos, "AdTd", ["10dAd"]),
        (hands, "AKs", ["kas", "KAs", "AKS"]),
        (hands, "ATs", ["A10s"]),
        (after, Card("As"), ["As", "a♠"]),
    ]:
        for key in spellings:
            assert key in figures and figures[key] == figures.get(key) == dict(figures)[usual]
        for key in "7c7d", "AdAd", "AK", "", None, 1.5:
            assert key not in figures and figures.get(key, "none") == "none"
            with pytest.raises(KeyError):
                figures[key]
    for figures in combos, hands:
        assert json.loads(json.dumps(figures)) == pd.Series(figures).to_dict() == figures
    assert pickle.loads(pickle.dumps(combos))["KdAd"] == combos["AdKd"]


def test_hi_lo_tables_say_what_is_a_share_and_what_a_frequency(capsys):
    result = equity(HI_LO, "3d4h8c", game="omaha-hilo")
    show_equity(result)
    for text in capsys.readouterr().out, repr(result), html_text(result):
        assert "High and Low are shares of the pot; Scoop is how often" in text


@pytest.mark.parametrize(
    ("hands", "board", "game", "said", "results"),
    [
        (["AhKh", "QsQd"], FLOP, "holdem", ["15 take the lead", "30 keep the lead"], {"lead"}),
        (["AhKh", "QsQd"], FLOP + "3c", "holdem", ["15 win the pot"], {"win"}),
        (["AhKh", "AsKs"], FLOP, "holdem", ["level", "36 share it", "50% of"], {"lead", "tie"}),
        (HI_LO, "3d4h8c", "omaha-hilo", ["in line for 75%", "(75% of the pot)"], {"lead", "part"}),
        (HI_LO, "3d4h8cQh", "omaha-hilo", ["win part of it", "(25% of the pot)"], {"part"}),
    ],
)
def test_the_words_of_outs(capsys, hands, board, game, said, results):
    found = outs(hands, board, game=game)
    show_outs(found)
    shown = capsys.readouterr().out
    assert all(words in shown for words in said), shown
    assert {record["result"] for record in found.records()} <= results
    for text in shown.lower(), html_text(found).lower():
        assert " tie" not in text and ("win" in text) == (len(board) == 8)


def test_outs_give_their_share_of_the_pot():
    found = outs(HI_LO, "3d4h8cQh", game="omaha-hilo")
    assert Card("Ks") in found[0].ties and "(75%)" in html_text(found)
    assert (found.shares(0)["Ks"], found.shares(1)["Ks"]) == (0.75, 0.25)
    done = run("outs", *HI_LO, "--board", "3d4h8cQh", "--game", "omaha-hilo", "--format", "json")
    answer = json.loads(done.out)
    assert answer["players"][0]["shares"]["Ks"] == 0.75
    assert [row["share"] for row in answer["outs"] if row["card"] == "Ks"] == [0.75, 0.25]


@pytest.mark.parametrize(("door", "show"), [(equity, show_equity), (outs, show_outs)])
def test_names_show_and_stay_text(capsys, door, show):
    name = "<b>[red]\x1b\nZoë"
    result = door(["AhKh", "QsQd"], FLOP, names=[name, ""])
    show(result)
    for text in capsys.readouterr().out, html_text(result):
        assert "<b>[red]\\x1b\\x0aZoë" in text and "Player 2" in text and "Player 1" not in text
    assert "\x1b" not in repr(result)
    records = pickle.loads(pickle.dumps(result)).records()
    assert {(record["player"], record["name"]) for record in records} == {(0, name), (1, "")}
    assert "name" not in door(["AhKh", "QsQd"], FLOP).records()[0]
    for names in "AB", ["Ann"], ["Ann", "Bo", "Cy"], ["Ann", None], {"Ann", "Bo"}, 2:
        with pytest.raises(PokerError, match="each of the 2 players"):
            door(["AhKh", "QsQd"], FLOP, names=names)
