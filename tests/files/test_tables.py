"""Tables, as spreadsheets and other programs save them."""

import csv
import io
import json

import numpy as np
import pytest
from labelling import ROYAL, hands, label

from bestfive import Category, PokerError
from bestfive.files.rows import Status

CLEAN = "Name,Hole,Board\nAnn,As Ks,Qs Js Ts\nBo,2c 2d,5h 9s Kd\n"


@pytest.mark.parametrize("columns", ["hole,BOARD", "2,3", "2-3", "Hole,3"])
@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace("\n", "\r"),
        CLEAN.replace(",", "|"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("Ann,", '"Ann" ,'),
        '"' + CLEAN.replace(",", '","').replace("\n", '"\n"')[:-1],
        "Friday game,,\nExported 1 May\n\n" + CLEAN,
        "# hands, boards, and names\n" + CLEAN.replace("\nBo", "\n,,\n\n# break\nBo"),
    ],
)
def test_tables_as_spreadsheets_save_them(saved, columns):
    assert label(saved, "csv", columns=columns)[:2] == (
        "Name,Hole,Board,category,score,best_five,description\n"
        '"Ann","As Ks","Qs Js Ts","Straight flush",7462,"As Ks Qs Js Ts","Royal flush"\n'
        '"Bo","2c 2d","5h 9s Kd","Pair",1415,"2d 2c Kd 9s 5h","A pair of Twos"\n',
        [],
    )


def test_a_name_may_have_a_card_in_it():
    assert label(f"id,cards as dealt\n1,{ROYAL}", columns="2")[:2] == (
        f"1,{ROYAL} Straight flush\n",
        [],
    )


def test_the_widest_rows_fit_the_output():
    data = "hand" + ",\x1b" * 16_000 + "\n" + f"{ROYAL}\n" * 5 + ROYAL + "," + "\x1b" * 65_000
    rows = label(data, "jsonl", columns="hand", block_sizes=(1 << 20,))[0].splitlines()
    assert [len(json.loads(row)) for row in rows] == [16_005] * 6


def test_no_row_of_a_table_is_lost():
    data = (
        f'#,hand,note\n#1,{ROYAL},"big\n#2,{ROYAL},"two\nlines"\n#3,As Kx,\n4,{ROYAL},a,b\n5,,c\n'
    )
    out, reports, *_ = label(data, "jsonl", columns="hand")
    rows = [json.loads(line) for line in out.splitlines()]
    assert [(row["#"], row["note"], row["score"]) for row in rows] == [
        ("#1", '"big', 7462),
        ("#2", "two\nlines", 7462),
        ("#3", "", None),
        ("4", "a,b", None),
        ("5", "c", None),
    ]
    assert [report[:4] for report in reports] == ["f:5:", "f:6:", "f:7:"]
    for first in "a,As Kx Qs Js Ts", "a,AKQJT", "1,folded", "0,n/a", "a,AsKdQhJcTx":
        assert label(f"{first}\nb,{ROYAL}\n", columns="2")[0].startswith(f"{first} INVALID")
    assert label("hand,n\n#N/A,1\n#REF!,2\n# note\n", columns="hand").out.count("INVALID") == 2


@pytest.mark.parametrize(
    ("header", "row", "game", "outcome"),
    [
        ("hole,board", ",3s Kd Qh 3c 4c", "holdem", "the hole cards are missing: 'hole' is empty"),
        ("hole,board", "As Ks Qs Js,Ts 2d 3c", "holdem", "not 4; is the game omaha?"),
        ("hole,board", "As Ks Qs Js,Ts 2d 3c", "omaha", "High card"),
        ("hole,board", "As 2s 3d Kd,4c 5h 8c", "omaha-hilo", "High card; 8-5-4-2-A low"),
        ("hole,board", "As Ks,", "holdem", "No category yet"),
        ("hole,board", "As Ks Qs Js,", "omaha", "No category yet"),
        ("hole,board", "As As,", "holdem", "As appears twice"),
        ("hole,board", "As 2s,", "short-deck", "2s is not in the 36-card deck"),
        ("hole,board", f"{ROYAL},", "holdem", "2 hole cards, not 5"),
        ("hole,board", "As,Ks Qs Js Ts", "holdem", "2 hole cards, not 1"),
        ("hole,board", "As Ks,Qs Js", "holdem", "3, 4 or 5 cards, not 2"),
        ("hole,board", "As Ks", "holdem", "the row has 1 cell and the table 2"),
        ("hole,board", "SA SK,Qs Js Ts", "holdem", "write all the cards one way"),
        ("board,hole", "Qs Js Ts,As Ks", "holdem", "Straight flush"),
        ("board,hole", f"{ROYAL},", "holdem", "the hole cards are missing"),
        ("hole,flop,turn,river", "As Ks,Qs Js Ts,,", "holdem", "Straight flush"),
        ("hole,flop,turn,river", "As Ks,Qs Js Ts,,2c", "holdem", "missing: 'turn' is empty"),
        ("h1,h2,board", "As,,Ks Qs Js Ts", "holdem", "missing: 'h2' is empty"),
        ("h1,h2,h3,h4,board", "As,Ks,Qs,Js,Ts 2d 3c", "holdem", "is the game omaha?"),
        ("h1,h2,h3,h4,board", "As,Ks,Qs,Js,Ts 2d 3c", "omaha", "High card"),
        ("hero,villain,board", "As Ks,Qs Js,Ts 2d 3c", "holdem", "2 hole cards, not 4"),
        ("a,b,c,d,e", "As,Ks,Qs,Js,Ts", "holdem", "Straight flush"),
        ("a,b,c,d,e,f,g", "As,Ks,Qs,Js,Ts,,", "holdem", "Straight flush"),
        ("a,b,c,d,e,f,g", ",As,Ks,Qs,Js,Ts,2c", "holdem", "the hole cards are missing"),
        ("a,b,c,d,e,f,g,h,i", "As,Ks,Qs,Js,Ts,2d,3c,,", "holdem", "is the game omaha?"),
        ("a,b,c,d,e,f,g,h,i", "As,Ks,Qs,Js,Ts,2d,3c,,", "omaha", "High card"),
        ("h1,h2,h3,h4,f1,f2,f3", "As,Ks,Qs,Js,Ts,2d,3c", "holdem", "is the game omaha?"),
        ("h1,h2,h3,h4,h5,f1,f2,f3", "As,2c,3d,7h,Ks,Qs,Js,Ts", "omaha", "Straight flush"),
        ("hole,flop,turn,river", "As Ks,Qs Js Ts,NA,-", "holdem", "Straight flush"),
        ("flop,turn,river", "As Ks Qs,Js,Ts", "holdem", "Straight flush"),
        ("hole,board", "As Ks Qs Js 2c,Ts", "courchevel", "No category yet"),
        ("hand", "8s 6d 4c 3h", "badugi", "Four cards"),
        ("down,up", "As Ks Qs,Js Ts", "stud", "Straight flush"),
        ("down,up", f",{ROYAL}", "stud", "the cards are missing: 'down' is empty"),
        ("name,hole,board", "#main,Ah Kx,Qh Jh Th", "holdem", "'Kx' is not a card"),
    ],
)
def test_a_table_is_scored_by_its_game(header, row, game, outcome):
    found = label(f"{header}\n{row}\n", job=hands(game), columns=header.removeprefix("name,"))
    if outcome[0].isupper() and "twice" not in outcome:
        assert found[:2] == (f"{row} {outcome}\n", [])
    else:
        assert found.out == f"{row} INVALID Hand!\n" and outcome in found.reports[0]
    assert found.by_python == 0


def test_hole_cards_alone_are_valid_with_no_score():
    assert json.loads(label("hole,board\nAs Ks,", "jsonl", columns="hole,board").out) == {
        "hole": "As Ks",
        "board": "",
        "category": None,
        "score": None,
        "best_five": None,
        "description": "No category yet",
    }


def test_rows_above_the_first_hand_are_kept():
    assert label(f"Ann,\nBob,\nCy,{ROYAL}", columns="2").lines == [
        "Ann, INVALID Hand!",
        "Bob, INVALID Hand!",
        f"Cy,{ROYAL} Straight flush",
    ]
    found = label(f"name,hand\nAnn,folded,left early\nCy,{ROYAL}", "csv", columns="2")
    assert [row[:3] for row in csv.reader(found.lines)] == [
        ["name", "hand", "category"],
        ["Ann", "folded,left early", "INVALID Hand!"],
        ["Cy", ROYAL, "Straight flush"],
    ]


@pytest.mark.parametrize(
    "above", ["Ann,\nBob,\nDi,folded", "Ann,As-Ks-Qs-Js-Ts", "Ann,Ax Kx Qx Jx Tx"]
)
def test_a_row_of_data_is_not_taken_for_a_header(above):
    found = label(f"{above}\nCy,{ROYAL}", "jsonl", columns="2")
    assert [json.loads(row)["column1"] for row in found.lines] == [
        line.split(",")[0] for line in [*above.split("\n"), "Cy"]
    ]


def test_a_header_that_is_only_a_guess_is_reported():
    assert label(f"Di,folded\nCy,{ROYAL}", "csv", columns="2").statuses[Status.HEADER] == 1
    assert not label(f"name,hand\nCy,{ROYAL}", "csv", columns="2").statuses[Status.HEADER]


def test_uci_is_read_by_its_header():
    table = "id,S1,C1,S2,C2,S3,C3,S4,C4,S5,C5\n1,1,10,1,11,1,13,1,12,1,1"
    assert label(table, columns="uci").out.endswith("Straight flush\n")


def test_headings_that_look_like_cards():
    found = label("c1,c2,c3,c4,c5\nAs,Ks,Qs,Js,Ts", columns="1-5")
    assert found.statuses == {Status.HEADER: 1, Status.VALID: 1}


def test_titles_and_the_header_are_counted():
    found = label(f"Friday game,,\n\n# by Ann\n{CLEAN},,\n# end", columns="2,3")
    assert found.statuses == {
        Status.TITLE: 2,
        Status.HEADER: 1,
        Status.VALID: 2,
        Status.EMPTY_ROW: 1,
        Status.COMMENT: 1,
    }


CELLS = [" lead", "trail ", "two\r\nlines", "a\rb", "a\nb", 'a "b"', "a\tb", "a\\b", "-1e-05"]
FORMULAS = ["-$40", "@ann", "=1+1", "-1e", "+"]


@pytest.mark.parametrize("end", ["\r\n", "\n"])
def test_cells_pass_through_unchanged_and_compiled(end):
    saved = io.StringIO()
    csv.writer(saved).writerows([("note", "hand"), *((cell, ROYAL) for cell in CELLS + FORMULAS)])
    data = saved.getvalue().replace(f"{ROYAL}\r\n", ROYAL + end)
    as_json = label(data, "jsonl", columns="hand", block_sizes=(1 << 20, 1))
    assert [json.loads(line)["note"] for line in as_json.lines] == CELLS + FORMULAS
    as_csv = label(data, "csv", columns="hand")
    notes = [row["note"] for row in csv.DictReader(io.StringIO(as_csv.out, newline=""))]
    assert notes == CELLS + [f"'{cell}" for cell in FORMULAS]
    assert as_json.by_python == as_csv.by_python == 0


@pytest.mark.parametrize(
    ("data", "columns", "message"),
    [
        (
            CLEAN,
            "cards",
            "no header in the first 100 lines has the columns 'cards'; the file has 'Name'",
        ),
        (CLEAN, "7", "no row in the first 100 lines has cards in the columns 7"),
        (CLEAN, "uci", "UCI"),
        pytest.param(",,\n" * 100 + CLEAN, "hole", "the file has no names", id="blank"),
        ("a,A\n", "a", "two columns are named"),
        (CLEAN, "0", "upward from 1"),
        (CLEAN, "1-999999999", "upward from 1"),
        (CLEAN, "2,2", "once"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(data, columns, message):
    with pytest.raises(PokerError, match=message):
        label(data, columns=columns)


@pytest.mark.parametrize("header", ["", "S1,C1,S2,C2,S3,C3,S4,C4,S5,C5", "a,b,c,d,e,f,g,h,i,j"])
@pytest.mark.parametrize("answer", ["", ",9"])
def test_uci(header, answer):
    good, bad = f"1,10,1,11,1,13,1,12,1,1{answer}", f"5,1,1,2,1,3,1,4,1,5{answer}"
    header += ",CLASS" if header and answer else ""
    out, reports, *_ = label(f"{header}\n{good}\n{bad}\n", columns="uci")
    assert out == f"{good} Straight flush\n{bad} INVALID Hand!\n"
    assert "'5,1' is not a UCI card" in reports[0]


@pytest.mark.parametrize("step", [1, -1])
def test_the_rows_of_uci_have_one_width(step):
    first, second = ["1,10,1,11,1,13,1,12,1,1,9", "2,12,3,5,1,9,4,2,2,1"][::step]
    found = label(f"{first}\n{second}", columns="uci")
    assert found.lines[1] == f"{second} INVALID Hand!" and "one width" in found.reports[0]


def test_uci_as_numpy_saves_it():
    saved = io.BytesIO()
    np.savetxt(saved, [[1, 10, 1, 11, 1, 13, 1, 12, 1, 1, 9]] * 2)
    assert label(saved.getvalue(), "summary", columns="uci")[2] == {(Category.STRAIGHT_FLUSH, 5): 2}
