"""Files of deals."""

import csv
import io
import json

import pytest
from labelling import ROYAL, deals, label

from bestfive import Category
from bestfive.files.showdowns import Outcome


def test_deals():
    data = "5H 5C 6S 7S KD 2C 3S 8S 8D TD\nAh8h|AsQc/Jd7hJcKhKs\nAh8h|Ah2c/Jd7hJc\nAs Ks\n"
    out, reports, *_ = label(data, job=deals())
    assert out.splitlines()[:2] == [
        "5H 5C 6S 7S KD 2C 3S 8S 8D TD Player 2 wins (A pair of Eights): "
        "the pair of Eights beats the pair of Fives",
        "Ah8h|AsQc/Jd7hJcKhKs Players 1 and 2 split (Two pairs, Kings and Jacks): "
        "both play K K J J A",
    ]
    assert reports[0] == "f:3: Ah appears twice" and "put | between the hands" in reports[1]
    rows = map(json.loads, label(data, "jsonl", deals()).lines)
    assert [row["winners"] for row in rows] == [[1], [0, 1], None, None]
    names = "Player 1", "Player 2"
    assert label(data, "summary", deals()).tallies == {
        Outcome(names, 1, True): 1,
        Outcome(names, None, True): 1,
    }


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("North: 2h 4d 6s 9c Kd South: 2c 4h 6d 8c Ah", "South wins"),
        ("Player 1: 2h 4d 6s 9c Kd Ahmed 2: 2c 4h 6d 8c Ah", "Ahmed 2 wins"),
        ("3. Ann=AhKd vs. Mary Jo=AsKc / Ac 7d 2h 9s 4c // close", "Ann and Mary Jo split"),
        ("Board: Ac 7d 2h 9s 4c Ann: AhKd Bo: AsQc", "Ann wins"),
        ("Game 7: AhKd VS AsQc / Ac 7d 2h 9s 4c", "Player 1 wins"),
        ("2h 4d 6s 9c Kd, 2c 4h 6d 8c Ah", "Player 2 wins"),
        ("2♥\ufe0f 4♦\ufe0f 6♠ 9♣ K♦\ufe0f  2♣ 4♥\ufe0f 6♦\ufe0f 8♣ A♥", "Player 2 wins"),
        ("H2H4S6C9DK C2D4D6C8HA", "Player 2 wins"),
        ("Ann: Ah Kd, Bo: As Qc, Flop: Ac 7d 2h Turn: 9s River: 4c", "Ann wins"),
        (
            "AhKh | QsQd / 2h7h9c 3h 4c / 9c7h2h Qc 2c",
            "Player 1 wins the first board, Player 2 wins the second board",
        ),
        ("AhKh | QsQd / 2h7h9c3h4c / AcKc5d5s6d", "Player 1 scoops"),
        ("AhKh | QsQd / 2h7h9c / 2h7h9c", "Player 2 leads, with four cards to come"),
        ("AhKh | QsQd / 2h7h9c", "Player 2 leads, with two cards to come"),
        ("AhKh | AsKs / 2d7d9cJc", "Players 1 and 2 are level, with one card to come"),
    ],
)
def test_deals_as_people_type_them(line, verdict):
    found = label(line, job=deals())
    assert found.out.startswith(f"{line} {verdict} (") and found.by_python == 0
    assert json.loads(label(line, "jsonl", deals()).out)["verdict"] == verdict


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Ah Kh, Qs Qd, 9d 9s, 2c 7d 9h Ts", "put | between the hands and / before the board"),
        ("AhKh QsQd 9d9s 2c7d9hTs", "put | between"),
        ("[Ah Kh] [Qs Qd] [9d 9s] [2c 7d 9h Ts]", "put | between"),
        ("Ah Kh  Qs Qd  9d 9s  2c 7d 9h Ts", "put | between"),
        ("North: 2h 4d 6s 9c Kd 7x South: 2c 4h 6d 8c Ah", "put | before '7x South'"),
        ("AhKh / 2c7d9h | QsQd", "the board comes last"),
        ("AhKh | QsQd / 2h7h9c / 3c7h2h", "two boards share only the cards that both begin with"),
        ("AhKh | QsQd / 2h7h9c / 3c4c5c / 6c7c8c", "one board or two, not 3"),
        ("Ah Kd | As Qc | Ac 7d 2h 9s 4c", "a board goes last, after a /"),
        ("Ann: Ah Kd 2c 3c 9d Flop: Ac 7d 2h 9s 4c", "2 hole cards, not 5"),
        ("AhKh | | QsQd / 2c7d9h", "a hand is empty"),
        ("AK | AQ / A7294", "give each card a suit"),
    ],
)
def test_lines_that_are_no_deal(line, reason):
    found = label(line, job=deals())
    assert found.out == f"{line} INVALID Hand!\n" and reason in found.reports[0]
    assert found.by_python == 0


def test_a_name_stays_text():
    line = '@"x": 2c 4h 6d 8c Ah Bo: 2h 4d 6s 9c Kd'
    assert json.loads(label(line, "jsonl", deals()).out)["verdict"] == '@"x" wins'
    row = next(csv.DictReader(io.StringIO(label(line, "csv", deals()).out)))
    assert row["verdict"] == '\'@"x" wins'


def test_summary_tallies():
    assert label(f"{ROYAL}\n{ROYAL} 2c\n{ROYAL}\nx", "summary")[2] == {
        (Category.STRAIGHT_FLUSH, 5): 2,
        (Category.STRAIGHT_FLUSH, 6): 1,
    }
