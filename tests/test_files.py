"""Every test here reads its file on both paths, and in blocks of several sizes."""

import csv
import io
import json
import random

import naive
import numpy as np
import pytest

from bestfive import Category, PokerError, best_hand
from bestfive.files import blocks, labeller
from bestfive.files.header import find_table, parse_columns
from bestfive.files.jobs import classify_job, showdown_job
from bestfive.games import GAMES
from bestfive.notation import CARD_SPELLINGS, LINE_LIMIT, SEPARATORS
from bestfive.referee import referee_for
from bestfive.rules import RULES

FORMS = "text", "csv", "jsonl", "summary"
ROYAL = "As Ks Qs Js Ts"


def label(data, form="text", job=None, columns=None, block_sizes=(1 << 20, 61)):
    """The output, reports and tallies, once they are seen to be the same by every route."""
    data = data.encode() if isinstance(data, str) else data
    wanted = parse_columns(columns) if columns not in (None, "uci") else None
    layout = columns and (lambda head, final: find_table(head, wanted, final))
    results = []
    with pytest.MonkeyPatch.context() as patch:
        for threshold, size in [
            (10**12, block_sizes[0]),
            *((0, s) for s in block_sizes),
            (10**12, block_sizes[-1]),
        ]:
            patch.setattr(labeller, "COMPILE_FROM", threshold)
            patch.setattr(blocks, "BLOCK_SIZE", size)
            out, reports = io.BytesIO(), []
            run = labeller.Labeller(
                job or classify_job(referee_for("holdem")), form, out.write, reports.append, layout
            )
            list(run.run(io.BytesIO(data), "f"))
            results.append((out.getvalue().decode().split("\n"), reports, run.tallies, run.invalid))
    for other in results[1:]:
        assert other == results[0]
    return "\n".join(results[0][0]), *results[0][1:3]


def scruffy(rng, deck, count):
    """Cards in any spelling, with any separators."""
    cards = [deck.pop() for _ in range(count)]
    between = rng.choice([" ", ":", "", ", ", rng.choice(SEPARATORS).strip("\r\n")])
    return between.join(rng.choice(SPELLED[card]) for card in cards)


SPELLED = [[text for text, card in CARD_SPELLINGS.items() if card == n] for n in range(52)]
NOISE = [
    b"\xff",
    b"\xe2\x99",
    b"\xc2",
    b"\x1b",
    b"\0",
    b"\r",
    b"\n",
    "é".encode(),
    "\x9b\ufeff\u3000".encode(),
    b"As",
]
NOISE += [bytes([byte]) for byte in b'#|/"\\=-+@ \t,;1Ax'] + [c.encode() for c in "\xa0\x85\ufe0f♠"]


def damaged(rng, lines):
    out = []
    for line in lines:
        line = line.encode()
        while rng.random() < 0.3:
            at = rng.choice([0, len(line), rng.randint(0, len(line))])
            line = line[:at] + rng.choice(NOISE) + line[at + (rng.random() < 0.2) :]
        out.append(line + rng.choice([b"\n", b"\n", b"\r\n", b"\r", b"\n\n"]))
    return b"".join(out)


def shuffled(rng, deck=(1 << 52) - 1):
    cards = [card for card in range(52) if deck >> card & 1]
    # Half the time the cards that come first are mostly clubs, to make flushes.
    bias = rng.choice([0, 2])
    return sorted(cards, key=lambda card: rng.random() + bias * rng.random() * (card < 13))


def random_hands(rng, count, deck=(1 << 52) - 1):
    return damaged(
        rng,
        [
            scruffy(rng, shuffled(rng, deck), rng.choice([0, 4, 5, 5, 6, 7, 7, 8]))
            for _ in range(count)
        ],
    )


def random_deals(rng, count, game):
    lines = []
    for _ in range(count):
        deck, size = shuffled(rng, game.deck) * 2, rng.choice([*game.hole_cards] * 4 + [5])
        players = rng.choice([1, 2, 2, 2, 3, 4, 9, 10, 11])
        line = rng.choice(["|", " | ", "|", " "]).join(
            scruffy(rng, deck, size) for _ in range(players)
        )
        lines.append(
            line
            + (
                f" / {scruffy(rng, deck, rng.choice([0, 2, 3, 4, 5, 5, 5]))}"
                if game.board_cards and size != 5
                else ""
            )
        )
    return damaged(rng, lines)


def random_table(rng, count, delimiter):
    notes = [
        "",
        "x",
        "-1.5",
        "-1e-05",
        "=1+1",
        '"a,b;c\td"',
        '"say ""hi"""',
        '"two\nlines"',
        "5'10\"",
        "#7",
        "# c",
        '"a" ',
        " é",
    ]
    lines = []
    for _ in range(count):
        deck = shuffled(rng)
        cells = [
            rng.choice(notes),
            *(f'"{scruffy(rng, deck, n)}"' for n in (2, rng.randint(2, 5))),
            rng.choice(notes),
            "",
            "y",
        ]
        lines.append(
            delimiter.join(
                rng.choice([cells[: rng.choice([2, 3, 4, 4, 4, 5, 6])]] * 9 + [[""] * 4])
            )
        )
    return delimiter.join(["note", "hole", "board", "more\n"]).encode() + damaged(rng, lines)


def random_uci(rng, count):
    ranks = [*range(1, 14)] * 5 + [0, 14, 17, "01"]
    cards = [f"{rng.randint(1, 4)},{rng.choice(ranks)}," for _ in range(5 * count)]
    rows = ["".join(cards[row::count]) + "0" for row in range(count)]
    return b"1,1,1,2,1,3,1,4,1,5,8\n" + damaged(rng, rows)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rules", RULES)
def test_both_paths_classify_alike(form, rules):
    data = random_hands(random.Random(form + rules), 500, RULES[rules].deck)
    out, reports, tallies = label(data, form, classify_job(referee_for("holdem", rules)))
    assert len(reports) == 20 and (tallies.total() > 100 or out.count("\n") > 400)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", GAMES)
def test_both_paths_settle_alike(form, game):
    data = random_deals(random.Random(form + game), 200, GAMES[game])
    out, _, tallies = label(data, form, showdown_job(referee_for(game)), block_sizes=(997,))
    assert tallies.total() > 10 or out.count("\n") - out.count("INVALID") > 10


@pytest.mark.parametrize("game", ["holdem", "stud-hilo", "razz"])
def test_rows_with_the_same_keys_have_the_same_words(game):
    rng, size = random.Random(1), GAMES[game].hole_cards[0]
    lines = []
    for _ in range(6000):
        cards = [naive.NAMES[card] for card in rng.sample(range(52), 26)]
        hands = ["".join(cards[p * size : (p + 1) * size]) for p in range(rng.choice([2, 3]))]
        lines.append("|".join(hands) + "/" + "".join(cards[26 - GAMES[game].board_cards :]))
    out, reports, _ = label(
        "\n".join(lines), job=showdown_job(referee_for(game)), block_sizes=(1 << 20,)
    )
    assert out.count("\n") == 6000 and not reports


def test_many_batches_in_a_block():
    out, reports, _ = label(f"{ROYAL}\n" * 31_000 + "x\n", block_sizes=(1 << 20,))
    assert out.count("Straight flush") == 31_000 and reports == ["f:31001: 'x' is not a card"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_both_paths_read_tables_alike(form, delimiter):
    out, _, tallies = label(
        random_table(random.Random(form + delimiter), 400, delimiter), form, columns="hole,board"
    )
    assert tallies.total() > 50 or out.count("\n") - out.count("INVALID") > 50
    if form == "csv":
        assert {len(row) for row in csv.reader(io.StringIO(out))} == {8}
    if form == "jsonl":
        assert {len(json.loads(line)) for line in out.split("\n")[:-1]} == {8}


@pytest.mark.parametrize("form", FORMS)
def test_both_paths_read_uci_alike(form):
    out, _, tallies = label(random_uci(random.Random(form), 400), form, columns="uci")
    assert tallies.total() > 50 or out.count("\n") - out.count("INVALID") > 50


def test_files_read_cards_as_the_library_does():
    for line in label(random_hands(random.Random(2), 1500), "jsonl")[0].split("\n")[:-1]:
        row = json.loads(line)
        if "\\x" not in row["hand"]:
            try:
                expected = best_hand(row["hand"].partition("#")[0]).score
            except PokerError:
                expected = None
            assert row["score"] == expected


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
