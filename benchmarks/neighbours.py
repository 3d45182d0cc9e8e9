"""Inputs that nothing was tuned to, each beside the nearest one that was. Times are per item."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from bestfive import (
    Card,
    Range,
    best_hand,
    category_many,
    equity,
    interop,
    parse_many,
    score,
    score_many,
    showdown,
)
from bestfive.cards.masks import ids_in
from bestfive.cards.spellings import CARD_FACES
from bestfive.games import GAMES

from .measure import (
    BESTFIVE,
    RANDOM,
    Row,
    beside,
    best_of,
    deals,
    dealt,
    each,
    process,
    some_range,
    spell,
    write_lines,
)

LINES = 4_000_000


def file_rows(path):
    ids = dealt(200_000, 7).tolist()
    five = [spell(hand[:5], " ") + "\n" for hand in ids]
    table = [
        f'{n},"Lee, Zoë",{spell(h[:2])},{spell(h[2:], " ")},-{n % 99}.5\n'
        for n, h in enumerate(ids)
    ]
    awkward = ["-$40", "@ann", '"a ""b"""']
    escaped = [f"{line.rpartition(',')[0]},{awkward[n % 3]}\n" for n, line in enumerate(table)]
    uci = [
        ",".join(map(str, row)) + ",0\n"
        for row in interop.to_uci(np.array(ids)[:, :5]).reshape(-1, 10).tolist()
    ]
    emoji = [" ".join(CARD_FACES[c] + "\ufe0f" for c in hand[:5]) + "\n" for hand in ids]
    header, columns = "id,name,hole,board,won\n", ("--columns", "hole,board")

    def timed(command, lines, *options, header=""):
        return (
            process(BESTFIVE, *command, write_lines(path, lines, LINES, header), *options, times=2)
            / LINES
        )

    classify, settle = partial(timed, ["classify"]), partial(timed, ["showdown", "--file"])
    tuned = classify(five)
    piped = process(BESTFIVE, "classify", stdin=path.read_bytes(), times=2) / LINES
    yield from beside("plain `classify`", tuned, {
        "from a pipe": piped,
        "seven cards": classify([spell(hand, " ") + "\n" for hand in ids]),
        "emoji suits": classify(emoji),
        "CRLF": classify([line.replace("\n", "\r\n") for line in five]),
        "half invalid": classify([line[RANDOM.integers(2) :] for line in five]),
        "half not UTF-8": process(BESTFIVE, "classify", _latin(path, five), times=2) / LINES,
        "`--format csv`": classify(five, "--format", "csv"),
        "`--format jsonl`": classify(five, "--format", "jsonl"),
        "`--summary`, seven cards": classify([spell(hand) + "\n" for hand in ids], "--summary"),
        "`--rules deuce-to-seven`": classify(five, "--rules", "deuce-to-seven"),
        "`--uci`": classify(uci, "--uci"),
        "`--columns`": classify(table, *columns, header=header),
        "names and comments": classify([f"3. Ann: {line[:-1]} // a note\n" for line in five]),
        "UTF-16": process(BESTFIVE, "classify", _utf16(path, five), times=2) / LINES,
        "`--columns --format csv`, cells to escape": classify(
            escaped, *columns, "--format", "csv", header=header
        ),
        "`--columns --format jsonl`": classify(table, *columns, "--format", "jsonl", header=header),
    })  # fmt: skip

    def lines(game, players=2):
        sizes = GAMES[game].hole_cards[0], GAMES[game].board_cards, ids_in(GAMES[game].deck)
        return [f"{'|'.join(hands)}/{board}\n" for hands, board in deals(100_000, players, *sizes)]

    others = {f"`--game {game}`": settle(lines(game), "--game", game) for game in list(GAMES)[1:]}
    others |= {
        "named players": settle([f"Ann={line.replace('|', ' Bo=')}" for line in lines("holdem")]),
        "nine players": settle(lines("holdem", 9)),
        "`--format jsonl`": settle(lines("holdem"), "--format", "jsonl"),
    }
    yield from beside("plain `showdown --file`", settle(lines("holdem")), others)


def _utf16(path, lines):
    path.write_text("".join(lines) * (LINES // len(lines)), "utf-16")
    return path


def _latin(path, lines):
    data = "".join(line if RANDOM.integers(2) else f"é{line}" for line in lines).encode("latin-1")
    path.write_bytes(data * (LINES // len(lines)))
    return path


def call_rows():
    ids = dealt(20_000, 9).tolist()
    cards = [[Card(c) for c in hand[:7]] for hand in ids]
    strings = [spell(hand[:7], " ").split() for hand in ids]
    yield from beside("`score` from strings", each(score, strings)[0], {
        "`score` from ids": each(score, [hand[:7] for hand in ids])[0],
        "`score` from text": each(score, list(map(" ".join, strings)))[0],
        "`score` from symbols": each(score, ["".join(map(repr, hand)) for hand in cards])[0],
        "`score` from a NumPy row": each(score, list(np.array(ids)[:, :7]))[0],
    })  # fmt: skip

    def settled(game, hole, board):
        return each(lambda spot: showdown(*spot, game=game), deals(10_000, 2, hole, board))[0]

    yield from beside("Hold'em `showdown`", settled("holdem", 2, 5), {
        "`showdown`, omaha": settled("omaha", 4, 5),
        "`showdown`, omaha-hilo": settled("omaha-hilo", 4, 5),
        "`showdown`, stud-hilo": settled("stud-hilo", 7, 0),
    })  # fmt: skip

    def best(game, hole):
        spots = deals(3000, 1, hole, 5)
        return each(lambda spot: best_hand(spot[0][0], spot[1], game=game).cards, spots)[0]

    yield from beside("Hold'em's", best("holdem", 2), {"`best_hand`, omaha": best("omaha", 4)})

    nines = dealt(1_000_000, 9)
    sevens = nines[:, :7].copy()
    twos, fours, boards = nines[:, :2].copy(), nines[:, :4].copy(), nines[:, 4:].copy()
    texts = [spell(hand) for hand in sevens.tolist()]
    calls = {
        "`score_many`, int64": partial(score_many, sevens.astype(np.int64), threads=1),
        "`score_many`, int32 in Fortran order": partial(
            score_many, np.asfortranarray(sevens, np.int32), threads=1
        ),
        "`score_many`, deuce-to-seven": partial(
            score_many, sevens, rules="deuce-to-seven", threads=1
        ),
        "`score_many`, holes and boards": partial(score_many, twos, boards, threads=1),
        "`category_many`": partial(category_many, sevens, threads=1),
    }
    tuned = best_of(partial(score_many, sevens, threads=1)) / 1e6
    others = {job: best_of(call) / 1e6 for job, call in calls.items()}
    yield from beside("`score_many`, bytes", tuned, others)
    omaha = best_of(partial(score_many, fours, boards, game="omaha", threads=1)) / 1e6
    holdem = others["`score_many`, holes and boards"]
    yield from beside("Hold'em holes and boards", holdem, {"`score_many`, omaha": omaha})
    yield Row("`parse_many`, seven cards", best_of(partial(parse_many, texts)) / 1e6)


def equity_rows():
    def timed(hands, **options):
        return best_of(partial(equity, hands, threads=1, **options), 2)

    two = [some_range(), some_range()]
    weighted = [
        ",".join(f"{label}:{RANDOM.random():.2f}" for label in text.split(",")) for text in two
    ]
    by_suit = [
        ",".join(f"{row['combo']}:{RANDOM.random():.2f}" for row in Range(text).records())
        for text in two
    ]
    yield from beside("two plain ranges, flop", timed(two, board="2c7h9h"), {
        "weighted ranges, flop": timed(weighted, board="2c7h9h"),
        "a weight for each combo, flop": timed(by_suit, board="2c7h9h"),
        "dead cards, flop": timed(two, board="2c7h9h", dead="AsKd"),
    })  # fmt: skip
    yield from beside("two plain ranges, preflop", timed(two), {
        "weighted ranges, preflop": timed(weighted),
        "a weight for each combo, preflop": timed(by_suit),
        "a dead card, preflop": timed(two, dead="4c"),
        "two dead cards, preflop": timed(two, dead="AsKd"),
        "short deck, preflop": timed(["TT+,AJ+,KQ", "99+,A9+,KJ+,QJs"], game="short-deck"),
    })  # fmt: skip
    two, nine = (timed(deals(1, players)[0][0]) for players in (2, 9))
    yield from beside("two known hands", two, {"nine known hands": nine})
    yield from beside("six ranges", timed([some_range() for _ in range(6)]), {
        "nine ranges": timed([some_range() for _ in range(9)]),
    })  # fmt: skip
    yield from beside("hand v five `random`", timed(["AhKh", *["random"] * 5]), {
        "hand v eight `random`": timed(["AhKh", *["random"] * 8]),
        "omaha-hilo, hand v five `random`": timed(["Ah2h3cKd", *["random"] * 5], game="omaha-hilo"),
        "stud-hilo, seven players": timed(deals(1, 7, 3)[0][0], game="stud-hilo"),
    })  # fmt: skip


def rows():
    with tempfile.TemporaryDirectory() as folder:
        yield from file_rows(Path(folder, "input"))
    yield from call_rows()
    yield from equity_rows()
