"""Files as people save them, and what each should give."""

import csv
import gzip
import io
import json
import zipfile

import numpy as np
import pytest
from labelling import ROYAL, deals, hands, label

from bestfive import Category, PokerError
from bestfive.files.rows import Status
from bestfive.files.showdowns import Outcome
from bestfive.files.source import LINE_LIMIT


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
    out, reports, _, statuses, _ = label(bom + end.join(lines), block_sizes=(1 << 20, 1))
    assert (statuses[Status.COMMENT], statuses[Status.EMPTY_ROW]) == (2, 1)
    assert (
        out == f"{ROYAL} Straight flush\n2c 2d 5h 9s Kd # mine Pair\n2c 2c 5h 9s Kd INVALID Hand!\n"
    )
    assert reports == ["f:7: 2c appears twice"]


@pytest.mark.parametrize(
    ("line", "category"),
    [
        (f"#1 {ROYAL}", "Straight flush"),
        (f"#12: {ROYAL} #3", "Straight flush"),
        ("9d 9c 2s 5h Kc // a note", "Pair"),
        ("9d9c2s5hKc//As", "Pair"),
        ("Ann: 9d 9c 2s 5h Kc", "Pair"),
        ("Ahmed=9d:9c:2s:5h:Kc", "Pair"),
        ("Hand #7 (Zoë, 12:30): 9d 9c 2s 5h Kc", "Pair"),
        ("3. 9d 9c 2s 5h Kc", "Pair"),
        ("10) Thomas: 9d 9c 2s 5h Kc", "Pair"),
        ("- 9d 9c 2s 5h Kc", "Pair"),
        ("9d 9c / 2s 5h Kc", "Pair"),
        ("(1) Hero: As Ks Flop: Qs Js 2d Turn: Ts", "Straight flush"),
        ("As Ks / Qs Js 2d / 3c / Ts", "Straight flush"),
        ("H9 D9 C3 S10 DK", "Pair"),
        ("♥\ufe0f9♦9c3S0dk", "Pair"),
        ("0H JH QH KH AH", "Straight flush"),
        ("9d 9c /", "No category yet"),
    ],
)
def test_lines_as_people_type_them(line, category):
    assert label(line)[:2] == (f"{line} {category}\n", [])
    assert label(line).by_python == 0


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("H9 9D C3 S10 DK", "'9D' has its rank first and 'H9' its suit"),
        ("9H 9D / C3 S10 DK", "'9H' has its rank first and 'C3' its suit"),
        # A mistyped first card is never taken for a name or a number.
        ("1s:as:ks:qs:js:ts", "'1s' is not a card"),
        (f"3 {ROYAL}", "'3' is not a card; give each card a suit"),
        (f"2c Kx: {ROYAL}", "one hand, not 2"),
        (f"Ann: Kx {ROYAL}", "'Kx' is not a card"),
        (f"Ann:{ROYAL}", "if it is a name, put a space after its :"),
        ("As Ks / Qs Js Ts / 2c 3c 4c", "classified on one board"),
        ("Board: Qs Js Ts 2d 3c", "a hand is empty"),
        ("Ann:", "a hand is empty"),
        ("#1", "a hand is empty"),
        ("As Ks Qs Js / Ts 2d 3c", "is the game omaha"),
        ("/ As Ks Qs Js Ts", "a hand is empty"),
        ("AhKd | AsQc / 2c3c4c", "showdown --file settles deals"),
    ],
)
def test_lines_that_are_no_hand(line, reason):
    found = label(line)
    assert found.out == f"{line} INVALID Hand!\n" and reason in found.reports[0]
    assert found.by_python == 0


def test_initials_are_neither_a_name_nor_cards():
    lines = "AD: 9d 9c 2s 5h Ac", "QQ: Qs Js Ts 2d 3c", "AKs: Qs Js Ts 2d 3c", "Ad: 9c: 2s: 5h: Ac"
    found = label("\n".join(lines))
    assert ["could be a name or cards" in report for report in found.reports] == [True] * 3
    assert found.lines[3].endswith("Pair")
    deal = "KC: Kd 9c 2s 5h 7c | JD: Ad 8c 3s 4h 6c"
    assert "'KC' could be a name or cards" in label(deal, job=deals()).reports[0]


@pytest.mark.parametrize("line", [f"# {ROYAL}", "#2c 3c 4c 5c 6c", f"// Ann: {ROYAL}", "#note"])
def test_a_comment_is_counted(line):
    found = label(line)
    assert (found.out, found.statuses, found.by_python) == ("", {Status.COMMENT: 1}, 0)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig"])
@pytest.mark.parametrize("columns", [None, "hand"])
def test_other_encodings_of_unicode(encoding, columns):
    text = f"hand\r\nZoë\r\n{ROYAL}\r\n9♠ 8♠ A♦ K♣ 4♥"
    found = label(text.encode(encoding), "csv", columns=columns, block_sizes=(1 << 20, 3))
    assert found == label(text, "csv", columns=columns) and found.statuses[Status.VALID] == 2


def test_bytes_that_are_not_utf8_lose_neither_a_hand_nor_a_name():
    data = f"name,hand\nZoë,{ROYAL}\nBo,{ROYAL}\xa0\n".encode("cp1252")
    found = label(data, columns="hand")
    assert found.lines == [f"Zo\\xeb,{ROYAL} Straight flush", f"Bo,{ROYAL}\\xa0 INVALID Hand!"]
    assert "--encoding cp1252" in found.reports[0] and len(found.reports) == 1
    assert found.by_python == 0
    assert label(data, columns="hand", encoding="cp1252").lines == [
        f"Zoë,{ROYAL} Straight flush",
        f"Bo,{ROYAL} Straight flush",
    ]


def zipped(data):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", data)
    return saved.getvalue()


@pytest.mark.parametrize("pack", [gzip.compress, zipped])
@pytest.mark.parametrize("columns", [None, "hand"])
def test_a_file_that_is_not_text(pack, columns):
    with pytest.raises(PokerError, match="f: this is not a text file"):
        label(pack(f"hand\n{ROYAL}\n".encode()), columns=columns)


@pytest.mark.parametrize("columns", [None, "1"])
def test_the_line_limit(columns):
    longest = ROYAL.ljust(LINE_LIMIT)
    out, reports, *_ = label(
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
