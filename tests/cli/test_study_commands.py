import csv
import json
from xml.etree import ElementTree

import pytest

from bestfive import Range, equity, flop_report
from bestfive.cli import main


@pytest.fixture
def out(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(*words):
        assert main([*map(str, words)]) == 0
        return capsys.readouterr().out

    return run


def test_a_range_on_a_board_fits_one_screen_and_counts_live_combos(out):
    lines = out("range", "random", "--board", "Kh", "8h", "3c").splitlines()
    assert len(lines) <= 23 and max(map(len, lines)) <= 80
    assert lines[-1] == "1,176 live combos of 1,326 on Kh 8h 3c"
    assert any("AKs" in line and "Made" in line for line in lines)


def test_filters_chain_street_by_street(out):
    filters = "--where", "flush draw", "--where", "pair+"
    found = json.loads(out("range", "30%", "--board", "Kh8h3c9d", *filters, "--format", "json"))
    expected = Range("30%").where("flush draw", "Kh8h3c").where("pair+", "Kh8h3c9d")
    assert Range(found["range"]) == expected and found["combos"] == len(expected)


def test_an_opponent_adds_suits_curves_and_a_headline_that_comes_last(out):
    shown = out("range", "BTN=76s,AA", "--board", "Kh8h3c", "--against", "BB=KQ,99")
    result = equity(["76s,AA", "KQ,99"], "Kh8h3c")
    by_combo = result.combos()
    assert f"{100 * by_combo['7s6s']:.0f}-{100 * by_combo['7h6h']:.0f}" in shown
    assert "Equity curves" in shown
    assert shown.splitlines()[-2] == f"{result.players[0].equity:.2%}  BTN: AA,76s"


def test_a_filtered_range_is_written_without_the_gaps_that_the_board_makes(out):
    shown = out("range", "A8+,KQ", "--board", "Kh8h3c", "--where", "pair", "--against", "QQ")
    assert shown.splitlines()[-2].endswith("%  AK,A8,KQ")


def test_a_filter_says_how_much_goes_on(out):
    shown = out("range", "AK,QQ", "--board", "Kh8h3c", "--where", "top pair")
    assert shown.splitlines()[-1] == "top pair keeps 12 of the range's 18 (66.7%)"


def test_a_narrow_terminal_loses_no_column(out, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    shown = out("range", "random", "--board", "Kh8h3c", "--against", "QQ")
    assert shown.count("A2s") == 2 and "nut flush draw" in shown


def test_several_opponents(out):
    words = "range", "AK,QQ", "--board", "Kh8h3c", "--against", "JJ+", "--against", "T9s"
    found = json.loads(out(*words, "--format", "json"))
    result = equity(["AK,QQ", "JJ+", "T9s"], "Kh8h3c")
    assert found["equities"] == result.starting_hands() and len(found["curves"]) == 3


@pytest.mark.parametrize(
    "command",
    [
        "range <Ann>=20% --board Kh8h3c",
        "range <Ann>=20%",
        "blockers <Ann>=20% pair --board Kh8h3c",
        "range 20% --against <Ann>=QQ+ --board Kh8h3c",
        "outs <Ann>=20% vs QQ+ --board Kh8h3c",
        "outs <Ann>=AhQh QsQd --board Kh8h3c",
        "flops <Ann>=20% Bo=QQ+ --flops Kh8h3c --format csv",
    ],
)
def test_pictures_have_the_title_and_the_names(command, out, tmp_path):
    out(*command.split(), "--svg", tmp_path / "a.svg", "--title", "Lesson <1> & more")
    words = "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert "Lesson <1> & more" in words and "<Ann>" in words


def test_flops_as_csv_from_a_list_and_a_file(out, tmp_path):
    (tmp_path / "flops.txt").write_bytes("\ufeffAs 7d 2c\r\n\r\n9♥ 9♦ 8♥\r\n".encode())
    listed = "--flops", "Kh", "8h", "3c,", "--file", tmp_path / "flops.txt"
    rows = list(csv.DictReader(out("flops", "20%", "QQ+", *listed, "--format", "csv").splitlines()))
    expected = flop_report(["20%", "QQ+"], ["Kh8h3c", "As7d2c", "9h9d8h"]).records()
    assert rows == [{name: str(value) for name, value in row.items()} for row in expected]


def test_flops_sums_up_by_texture(out):
    lines = out("flops", "AA,KQs", "JJ").splitlines()
    assert any(line.startswith("monotone") for line in lines) and max(map(len, lines)) <= 80
    assert lines[-2].startswith(f"{equity(['AA,KQs', 'JJ']).players[0].equity:.2%}")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("range AA --where pair", "--where needs a --board"),
        ("range AA --board Kh8h3c --where pair --where set", "once for each street"),
        ("range AA --board Kh8h3c --where set", "no live combo matches"),
        ("range AA --board Kh8h3c --where overpiar", "did you mean"),
        ("range AA --board Kh8h3c --average", "takes no --board"),
        ("outs AA KK", "board of 3 or 4 cards"),
    ],
)
def test_mistakes_are_named(command, words, capsys):
    assert main(command.split()) != 0
    assert words in capsys.readouterr().err
