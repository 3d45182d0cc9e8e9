"""Files as people save them, and what each should give."""

import csv
import io
import json

import numpy as np
import pytest
from labelling import ROYAL, label

from bestfive import Category, PokerError
from bestfive.files.jobs import showdown_job
from bestfive.notation import LINE_LIMIT
from bestfive.referee import referee_for


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
def test_line_files_as_people_save_them(end, bom):
    lines = [
        f"  {ROYAL}\t",
        "",
        ",,,,",
        "# note",
        '"# note",,',
        "2c 2d 5h 9s Kd # mine",
        "2c 2c 5h 9s Kd",
    ]
    out, reports, _ = label(bom + end.join(lines), block_sizes=(1 << 20, 1))
    assert (
        out == f"{ROYAL} Straight flush\n2c 2d 5h 9s Kd # mine Pair\n2c 2c 5h 9s Kd INVALID Hand!\n"
    )
    assert reports == ["f:7: 2c appears twice"]


def test_bytes_that_are_not_utf8():
    out, reports, _ = label(b"# caf\xe9\nAs Ks Qs Js Ts\xa0\n" + ROYAL.encode())
    assert out == f"{ROYAL}\\xa0 INVALID Hand!\n{ROYAL} Straight flush\n"
    assert reports == ["f:2: the line is not UTF-8 text; save the file as UTF-8"]
    assert all("UTF-8" in report for report in label(f"{ROYAL}\n{ROYAL}".encode("utf-16"))[1])
    with pytest.raises(PokerError, match="UTF-8"):
        label(f"hand\n{ROYAL}".encode("utf-16"), columns="hand")


@pytest.mark.parametrize("columns", [None, "1"])
def test_the_line_limit(columns):
    longest = ROYAL.ljust(LINE_LIMIT)
    out, reports, _ = label(
        f"{longest}\n{longest} \n{'x' * 300_000}\n{ROYAL}",
        columns=columns,
        block_sizes=(1 << 20, 5000),
    )
    assert out.split("\n")[:-1] == [
        f"{ROYAL} Straight flush",
        f"{ROYAL}... INVALID Hand!",
        f"{'x' * 80}... INVALID Hand!",
        f"{ROYAL} Straight flush",
    ]
    assert reports == [f"f:{line}: the line is longer than 64 KiB" for line in (2, 3)]


def test_users_text_stays_text():
    lines = ['=cmd|"x"', "+A1", "-2+3", "@SUM(1)", "\x1b[2J\x9b", "-12.5", "a\\b"]
    data = "\n".join(lines)
    shown = [*lines[:4], "\\x1b[2J\\x9b", *lines[5:]]
    assert label(data)[0] == "".join(f"{line} INVALID Hand!\n" for line in shown)
    assert [json.loads(row)["hand"] for row in label(data, "jsonl")[0].splitlines()] == shown
    cells = [row["hand"] for row in csv.DictReader(io.StringIO(label(data, "csv")[0]))]
    assert cells == [f"'{line}" for line in lines[:4]] + shown[4:]
    header = label(f"=1+1,hand,score\nx,{ROYAL},3", "csv", columns="hand")[0].split("\n")[0]
    assert header == '"\'=1+1",hand,score_2,category,score,best_five,description'


CLEAN = "Name,Hole,Board\nAnn,As Ks,Qs Js Ts\nBo,2c 2d,5h 9s Kd\n"


@pytest.mark.parametrize("columns", ["hole,BOARD", "2,3", "2-3", "Hole,3"])
@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace("\n", "\r"),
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
    out, reports, _ = label(data, "jsonl", columns="hand")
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
    assert label("hand,n\n#N/A,1\n#REF!,2\n#note\n", columns="hand")[0].count("INVALID") == 2


@pytest.mark.parametrize(
    ("data", "columns", "message"),
    [
        (CLEAN, "cards", "no header near the top has the columns 'cards'; the file has 'Name'"),
        (CLEAN, "7", "no row near the top has cards in the columns 7"),
        (CLEAN, "uci", "UCI"),
        pytest.param(",,\n" * 100 + CLEAN, "hole", "first 100 lines are all empty", id="blank"),
        ("a,A\n", "a", "two columns are named"),
        (CLEAN, "0", "upward from 1"),
        (CLEAN, "1-999999999", "upward from 1"),
        (CLEAN, "2,2", "once"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(data, columns, message):
    with pytest.raises(PokerError, match=message):
        label(data, columns=columns)


@pytest.mark.parametrize(
    "header", ["", "S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,CLASS\n", "a,b,c,d,e,f,g,h,i,j,k\n"]
)
@pytest.mark.parametrize("answer", ["", ",9"])
def test_uci(header, answer):
    row = f"1,10,1,11,1,13,1,12,1,1{answer}"
    out, reports, _ = label(f"{header}{row}\n5,1,1,2,1,3,1,4,1,5\n", columns="uci")
    assert out == f"{row} Straight flush\n5,1,1,2,1,3,1,4,1,5 INVALID Hand!\n"
    assert "'5,1' is not a UCI card" in reports[0]


def test_uci_as_numpy_saves_it():
    saved = io.BytesIO()
    np.savetxt(saved, [[1, 10, 1, 11, 1, 13, 1, 12, 1, 1, 9]] * 2)
    assert label(saved.getvalue(), "summary", columns="uci")[2] == {(Category.STRAIGHT_FLUSH, 5): 2}


def test_deals():
    data = "5H 5C 6S 7S KD 2C 3S 8S 8D TD\nAh8h|AsQc/Jd7hJcKhKs\nAh8h|Ah2c/Jd7hJc\nAs Ks\n"
    job = showdown_job(referee_for("holdem"))
    out, reports, _ = label(data, job=job)
    assert out.splitlines()[:2] == [
        "5H 5C 6S 7S KD 2C 3S 8S 8D TD Player 2 wins (A pair of Eights): "
        "the pair of Eights beats the pair of Fives",
        "Ah8h|AsQc/Jd7hJcKhKs Players 1 and 2 split (Two pairs, Kings and Jacks): "
        "both play K K J J A",
    ]
    assert reports[0] == "f:3: Ah appears twice" and "ten cards, not 2" in reports[1]
    assert [json.loads(row)["winners"] for row in label(data, "jsonl", job)[0].splitlines()] == [
        [1],
        [0, 1],
        None,
        None,
    ]
    assert label(data, "summary", job)[2] == {(2, 1): 1, (2, None): 1}


def test_summary_tallies():
    assert label(f"{ROYAL}\n{ROYAL} 2c\n{ROYAL}\nx", "summary")[2] == {
        (Category.STRAIGHT_FLUSH, 5): 2,
        (Category.STRAIGHT_FLUSH, 6): 1,
    }
