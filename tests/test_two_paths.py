"""Random, damaged files give the same bytes on the Python path and the compiled one."""

import csv
import io
import json
import random

import naive
import pytest
from labelling import ROYAL, label

from bestfive import PokerError, best_hand
from bestfive.files.jobs import classify_job, showdown_job
from bestfive.games import GAMES
from bestfive.notation import CARD_SPELLINGS, SEPARATORS
from bestfive.referee import referee_for
from bestfive.rules import RULES

FORMS = "text", "csv", "jsonl", "summary"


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
