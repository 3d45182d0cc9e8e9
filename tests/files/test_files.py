"""Files as people save them, and what each should give."""

import csv
import gzip
import io
import json
import zipfile

import pytest
from labelling import ROYAL, deals, label

from bestfive import PokerError
from bestfive.files.rows import Status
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
