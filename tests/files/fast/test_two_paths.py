"""Any file gives the same bytes on the Python path and the compiled one, and loses no row."""

import csv
import io
import json
import random
import re
from itertools import product

import naive
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from labelling import ROYAL, deals, hands, label

import Poker
from bestfive import PokerError, best_hand
from bestfive.cards.spellings import CARD_SPELLINGS, SEPARATORS, SPACES, suit_first_spellings
from bestfive.files import grammar
from bestfive.files.additions import with_additions
from bestfive.files.fast import scan_lines, utf8
from bestfive.files.rows import Status
from bestfive.files.source import decodes
from bestfive.games import GAMES
from bestfive.rules import RULES
from bestfive.text import CONTROLS

UTF8 = b"\n" * 4  # a NUL in the first bytes would be a sign of UTF-16
FORMS = "text", "csv", "jsonl", "summary"
SPELLED = [
    [[text for text, card in spellings.items() if card == n] for n in range(52)]
    for spellings in (CARD_SPELLINGS, suit_first_spellings())
]
BETWEEN = (
    [" "] * 20 + [":", "", ", ", ": "] * 5 + [s for s in SEPARATORS if s not in CONTROLS + "\r\n"]
)
NOISE = [b"\xff", b"\xe2\x99", b"\xc2", b"\0", b"\r", b"\n"] + [
    text.encode()
    for text in (
        *'#|/"\\=-+@ \t,;:.)1Ax\x1b\x9b\ufeff\u3000\xa0\x85\ufe0f♠é•*',
        *("As", "H9", "//", "# ", "#2", "3.", ": ", " vs ", " VS. ", "Bo: ", " 2: ", "board: "),
    )
]
NAMES = ["Ann: ", "Ahmed=", "Player 2: ", "Zoë #1 (BB) = ", '=a"b: ', "Mary Ann: ", "Flop: "]
NAMES += ["AD: ", "AKs: ", "JT=", "SB: "]
NUMBERS = [""] * 8 + ["3. ", "12)", "(4) ", "#1 ", "#7: ", "- ", "• "]
NOTES = [""] * 8 + [" # As: x", "//x", " #1"]
CELLS = [
    *("", "x", "-1.5", "-1e-05", "-$4", "+3%", "-1e", "=1+1", "@ann", "5'10\"", "#7", "# c", " é"),
    *('"a,b;c\td"', '"say ""hi"""', '"two\nlines"', '"two\r\nlines"', '"a" ', ' "b"', 'a""b'),
]


class Writer:
    """Draws long files, with many kinds of line in each."""

    def __init__(self, rng, game):
        self.rng, self.game = rng, game

    def shuffle(self):
        rng = self.rng
        deck = [card for card in range(52) if self.game.deck >> card & 1]
        # PotResult the time the cards that come first are mostly clubs, to make flushes.
        inner, bias = random.Random(rng.randrange(1 << 16)), rng.choice([0, 2])
        self.deck = 3 * sorted(deck, key=lambda c: inner.random() * (1 + bias * (c < 13)))
        spellings = SPELLED[rng.choice([0, 0, 1])]
        self.spell = lambda card: inner.choice(spellings[card])

    def cards(self, count):
        return self.rng.choice(BETWEEN).join(self.spell(self.deck.pop()) for _ in range(count))

    def board(self):
        sizes = [5, 5, 5, 4, 3, 2, 1, 0] if self.game.board_cards else [0, 1]
        return self.cards(self.rng.choice(sizes))

    def hand(self):
        self.shuffle()
        name = self.rng.choice([""] * 14 + NAMES)
        if self.rng.choice([self.game.must_play, self.game.must_play, False, True]):
            return f"{name}{self.cards(self.rng.choice(self.game.hole_cards))} / {self.board()}"
        return name + self.cards(self.rng.choice([5, 5, 6, 7, 7, 8, 4, 4, 0]))

    def deal(self):
        self.shuffle()
        rng = self.rng
        size = rng.choice([*self.game.hole_cards] * 4 + [5])
        has_board = size in self.game.hole_cards and self.game.board_cards
        if self.game.common_card and rng.random() < 0.3:
            size, has_board = 6, True
        names = rng.choice([[""], [""], NAMES[:3], NAMES])
        players = [
            rng.choice(names) + self.cards(size)
            for _ in range(rng.choice([2] * 5 + [1, 3, 10, 11]))
        ]
        line = rng.choice(["|", " | ", " vs ", " "]).join(players)
        mark = rng.choice([" / ", "/", " Board: "])
        if not has_board:
            return line
        shared = rng.choice([""] * 3 + [self.cards(2), self.cards(3), self.cards(4)])
        first, second = (f"{shared} {self.cards(rng.choice([0, 1, 1, 2]))}" for _ in "12")
        second = rng.choice([second, second, f"{self.cards(1)} {shared}"])
        streets = f"{self.cards(3)}{rng.choice([' / ', ' TURN: '])}{self.cards(1)}"
        boards = [self.board(), streets, f"{self.board()}/{self.board()}", f"{first} / {second}"]
        return line + mark + rng.choice([self.board()] * 2 + boards + [f"{streets}/{streets}"])

    def line(self, kind):
        return self.rng.choice(NUMBERS) + getattr(self, kind)() + self.rng.choice(NOTES)

    def row(self, delimiter, sizes):
        self.shuffle()
        rng = self.rng
        cards = [f'"{self.cards(rng.choice([size] * 12 + [0, 0, 1, 2, 4]))}"' for size in sizes]
        cards[-1] = rng.choice([cards[-1]] * 15 + ["NA", "n/a", "-", "Null", "nil"])
        cells = [rng.choice(CELLS), *cards, rng.choice(CELLS), "", "y"]
        width = len(sizes) + rng.choice([2] * 8 + [0, 1, 3, 4])
        return delimiter.join(rng.choice([cells[:width]] * 9 + [[""] * 4]))

    def damage(self, lines):
        rng, out = self.rng, b""
        for line in map(str.encode, lines):
            for _ in range(rng.choice([0] * 6 + [1, 1, 2])):
                at = rng.choice([0, len(line), rng.randint(0, len(line))])
                line = line[:at] + rng.choice(NOISE) + line[at + rng.choice([0, 0, 1]) :]
            out += line + rng.choice([b"\n", b"\n", b"\r\n", b"\r", b"\n\n"])
        return out

    def plain_file(self, kind, lines):
        return UTF8 + self.damage([self.line(kind) for _ in range(lines)])

    def table(self, delimiter, sizes, rows):
        header = delimiter.join(["note", *(f"n{place}" for place in range(len(sizes))), "more\n"])
        return header.encode() + self.damage([self.row(delimiter, sizes) for _ in range(rows)])


def seeded(game, *seed):
    return Writer(random.Random(repr(seed)), game)


def mostly_compiled(found, valid):
    """The file had rows of each kind, and the kernels wrote most of them."""
    statuses = found.statuses
    assert statuses[Status.VALID] > valid and statuses[Status.INVALID] > 20
    assert found.by_python < statuses.total() / 3


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("game", "rules"), [*((game, None) for game in GAMES), *(("holdem", r) for r in RULES)]
)
def test_both_paths_classify_alike(form, game, rules):
    job = hands(game, rules)
    data = seeded(job.game, form, game, rules).plain_file("hand", 400)
    mostly_compiled(label(data, form, job, block_sizes=(1 << 20, 997)), 30)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", GAMES)
def test_both_paths_settle_alike(form, game):
    data = seeded(GAMES[game], form, game).plain_file("deal", 400)
    mostly_compiled(label(data, form, deals(game), block_sizes=(997,)), 15)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("game", "delimiter", "sizes"),
    [
        ("holdem", ",", (2, 5)),
        ("holdem", ";", (1,) * 7),
        ("holdem", "\t", (1, 1, 3, 1)),
        ("holdem", ", ", (7,)),
        ("omaha-hilo", "|", (4, 3, 1)),
        ("omaha", ",", (2, 2, 2, 1)),
        ("stud", ",", (3, 4)),
    ],
)
def test_both_paths_read_tables_alike(form, game, delimiter, sizes):
    data = seeded(GAMES[game], form, sizes).table(delimiter, sizes, 400)
    found = label(data, form, hands(game), f"2-{len(sizes) + 1}")
    assert found.statuses[Status.INVALID] > 20 and found.by_python < 200
    assert found.statuses[Status.VALID] > 20 or sizes == (2, 2, 2, 1)
    width = len(sizes) + (7 if game == "omaha-hilo" else 6)
    if form == "csv":
        assert {len(row) for row in csv.reader(io.StringIO(found.out, newline=""))} == {width}
    if form == "jsonl":
        assert {len(json.loads(line)) for line in found.lines} == {width}


@pytest.mark.parametrize("form", FORMS)
def test_both_paths_read_uci_alike(form):
    writer = seeded(None, form)
    ranks = [*range(1, 14)] * 5 + [0, 14, 17, "01", " 2"]
    cards = [f"{writer.rng.randint(1, 4)},{writer.rng.choice(ranks)}," for _ in range(2000)]
    rows = ["".join(cards[row::400]) + "0" for row in range(400)]
    mostly_compiled(label(b"1,1,1,2,1,3,1,4,1,5,8\n" + writer.damage(rows), form, None, "uci"), 50)


@pytest.mark.parametrize("game", ["holdem", "stud-hilo", "razz"])
def test_rows_with_the_same_keys_have_the_same_words(game):
    rng, size = random.Random(1), GAMES[game].hole_cards[0]
    lines = []
    for _ in range(4000):
        cards = [naive.NAMES[card] for card in rng.sample(range(52), 26)]
        names = rng.choice([["", "", ""], ["a=", "b=", "c="], ["b=", "a=", "c="]])
        players = [n + "".join(cards[p * size : (p + 1) * size]) for p, n in enumerate(names)]
        board = rng.choice([3, 4, 5]) if GAMES[game].board_cards else 0
        lines.append("|".join(players[: rng.choice([2, 3])]) + "/" + "".join(cards[26 - board :]))
    found = label("\n".join(lines), job=deals(game), block_sizes=(1 << 20,))
    assert (len(found.lines), found.reports, found.by_python) == (4000, [], 0)


def test_many_batches_in_a_block():
    found = label(f"{ROYAL}\r\n" * 31_000 + "x\n", block_sizes=(1 << 20,))
    assert found.out.count("Straight flush") == 31_000
    assert found.reports == ["f:31001: 'x' is not a card"]


@pytest.mark.parametrize(
    ("job", "lines"),
    [
        (hands, f" {ROYAL} \r\n\n2c:3c:4c:5c:7d\n10♠\ufe0f 2♦ 3♦ 4♦ 9♣\n"),
        (deals, "AhKd | AsQc | 2c 2d / Ac7d2h\n2c3c4c5c7d|8h9hThJh2d\n"),
    ],
)
def test_plain_lines_do_without_the_whole_grammar(job, lines, monkeypatch):
    monkeypatch.delattr(scan_lines, "scan_lines")
    found = label(lines, job=job())
    assert (found.reports, found.by_python) == ([], 0)


@pytest.mark.parametrize("job", [hands, deals])
@pytest.mark.parametrize(
    "line",
    [
        *("AD: 9d 9c 2c 3c", "AhKd | AD: 9d / 2c3c4c", "AhKd / 2c3c4c", "AhKd | AhQc / 2c3c4c"),
        *("AhKd || AsQc / 2c3c4c", "AhKd | AsQc /", "AhKd | AsQc // 2c3c4c", "| AhKd2c3c4c"),
        *("AhKd / 2c3c4c | AsQc", "AhKd | AsQc / 2c3c4c / 5c", "2c3c4c5c7d 8h9hThJh2d", " ", ","),
        pytest.param("AhKd2c3c4c" + " " * 70_000, id="long"),
    ],
)
def test_a_first_line_that_is_nearly_plain(job, line):
    label(f"{line}\n{ROYAL}\n", "jsonl", job(), block_sizes=(1 << 20,))


@pytest.mark.parametrize("line", ["AhKd | AsQc / Ac7d2h", "Ah Kd|As Qc|2c/Ac", "AhAh |Kd /2c 3c"])
def test_the_shortcut_for_a_plain_deal_follows_the_grammar(line, monkeypatch):
    assert grammar._plain_deal().fullmatch(line)
    quickly = grammar.read_deal(line)
    monkeypatch.setattr(grammar, "_plain_deal", lambda: re.compile("never"))
    assert quickly == grammar.read_deal(line)


def test_both_paths_know_utf8_alike():
    edges = b"\x7f\x80\x8f\x90\x9f\xa0\xbf\xc1\xc2\xdf\xe0\xed\xef\xf0\xf4\xf5"
    for four in product(edges, repeat=4):
        block = b" " * (sum(four) % 5) ** 3 + bytes(four) + b"\n"
        assert utf8.is_utf8(block) == decodes(block), block


# Short lines that Hypothesis can shrink: words of the grammar, in any order.
WORDS = st.sampled_from(
    [*NOISE, *(word.encode() for word in (*NAMES, *NUMBERS, *NOTES, "vs", "♠\ufe0fA", "0H", " "))]
    + [b"2c 3c 4c 5c 7d", b" 8h 9h Th Jh 2d", b"AhKd", b"QsQd ", b"/6c6d7s", b"C2C3C4C5D7"] * 8
)
PLAIN_FILES = st.lists(st.lists(WORDS, max_size=7).map(b"".join), max_size=12).map(
    lambda lines: UTF8 + b"\n".join(lines)
)
TABLES = st.lists(
    st.lists(
        st.sampled_from(
            ["", "", "hand", "Ann", "folded", "1", "#main", "# note", ROYAL, ROYAL, "As Kx", " "]
        ),
        max_size=4,
    ).map(",".join),
    max_size=8,
)


def filled_lines(data):
    lines = (line.decode(errors="backslashreplace").strip(SPACES) for line in data.splitlines())
    return [line for line in lines if line]


@settings(max_examples=150)
@given(PLAIN_FILES, st.sampled_from([hands(), deals()]))
def test_every_line_of_a_plain_file_is_written_or_counted(data, job):
    found = label(data, job=job)
    skipped = found.statuses[Status.COMMENT] + found.statuses[Status.EMPTY_ROW]
    assert len(found.lines) + skipped == len(filled_lines(data))
    # Only a line with nothing before a comment may go unwritten.
    must_be_written = [
        line for line in filled_lines(data) if not re.match(r"\Z|#|//", line.lstrip(SEPARATORS))
    ]
    assert len(found.lines) >= len(must_be_written)
    assert len(found.reports) == min(found.out.count("INVALID Hand!"), 20)


@settings(max_examples=300)
@given(TABLES, st.sampled_from(["hand", "1", "2", "2,3"]))
def test_every_row_of_a_table_is_written_or_counted(rows, columns):
    data = "\n".join([*rows, ",".join([ROYAL] * 3), "hand"]).encode()  # so that there is a table
    try:
        found = label(data, columns=columns)
    except PokerError as error:
        assert "two columns are named" in str(error)
        return
    lines, statuses = filled_lines(data), found.statuses
    above = statuses[Status.TITLE] + statuses[Status.HEADER]
    below = [line for line in lines[above:] if line.strip(", ")]
    assert statuses[Status.EMPTY_ROW] == len(lines) - above - len(below)
    written = [re.sub(" (INVALID Hand!|Straight flush)$", "", line) for line in found.lines]
    assert [line for line in below if line in written] == written
    unwritten = [line[:2] for line in below if line not in written]
    assert unwritten == ["# "] * statuses[Status.COMMENT]
    if columns == "1":  # a position never lets a hand be taken for a title
        assert not any(line.startswith(ROYAL) for line in lines[:above])


@settings(max_examples=100)
@given(PLAIN_FILES)
def test_the_classroom_labels_a_line_just_if_it_is_valid_input(data):
    expected = [Poker.valid_input(line) for line in filled_lines(data)]
    found = label(data, job=Poker.JOB).lines
    assert [not line.endswith("INVALID Hand!") for line in found] == expected


def test_files_read_cards_as_the_library_does():
    writer, lines = seeded(GAMES["holdem"]), []
    for _ in range(1500):
        writer.shuffle()
        lines.append(writer.cards(writer.rng.choice([4, 5, 6, 7, 8])))
    rows = [json.loads(line) for line in label(writer.damage(lines), "jsonl").lines]
    bare = [row for row in rows if not re.search(r"[\\#/=.)*•-]|:\s", row["hand"])]
    assert len(bare) > 800
    for row in bare:
        try:
            expected = best_hand(row["hand"]).score
        except PokerError:
            expected = None
        assert row["score"] == expected


@pytest.mark.parametrize("form", FORMS[:3])
@pytest.mark.parametrize(
    ("game", "added"),
    [
        ("holdem", "made,draws,equity"),
        ("holdem", "equity"),
        ("short-deck", "draws"),
        ("omaha-hilo", "made,draws,extras"),
        ("courchevel", "made,extras"),
    ],
)
def test_both_paths_add_columns_alike(form, game, added):
    job, writer = with_additions(hands(game), added), seeded(GAMES[game], form, added)
    mostly_compiled(label(writer.plain_file("hand", 400), form, job, block_sizes=(997,)), 15)
    table = writer.table(",", (job.game.hole_cards[0], 3, 1), 200)
    found = label(table, form, job, "2-4", block_sizes=(997,))
    assert found.statuses[Status.VALID] > 20 and found.by_python < 100
