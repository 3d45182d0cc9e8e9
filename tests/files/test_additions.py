import json
import random
import subprocess
import sys

import naive
import polars as pl
import pytest
from labelling import ROYAL, hands, label

from bestfive import PokerError, annotate
from bestfive.files.additions import with_additions


@pytest.mark.parametrize(
    ("game", "size", "added"),
    [("holdem", 2, "made,draws,equity"), ("omaha-hilo", 4, "made,draws,extras")],
)
def test_a_table_gets_the_words_of_a_frame(game, size, added):
    rng = random.Random(game)
    deals = [rng.choices(naive.NAMES, k=size + rng.choice([0, 2, 3, 4, 5])) for _ in range(200)]
    rows = [(" ".join(cards[:size]), " ".join(cards[size:])) for cards in deals]
    frame = pl.DataFrame(rows, ["hole", "board"], orient="row")
    found = label(frame.write_csv(), "jsonl", with_additions(hands(game), added), "hole,board")
    expected = annotate(frame, game=game, equity="equity" in added)
    assert found.by_python == 0
    for name in "score", *added.split(","):
        values = [json.loads(line)[name] for line in found.lines]
        assert values == pytest.approx(expected[name].to_list(), abs=5.1e-7)


def test_text():
    lines = f"Ad Qc / 3h 4c Jh\nAhAd /\nAsKs / QsJsTs\n{ROYAL}\n"
    found = label(lines, job=with_additions(hands(), "equity, Draws,made"))
    assert found.lines == [
        "Ad Qc / 3h 4c Jh High card; ace high; overcards; equity 0.511399",
        "AhAd / No category yet; equity 0.852037",
        "AsKs / QsJsTs Straight flush; straight flush; equity 1.000000",
        f"{ROYAL} INVALID Hand!",
    ]
    assert "apart from the board" in found.reports[0]


@pytest.mark.parametrize(
    ("game", "added", "message"),
    [
        ("holdem", "outs", "takes made, draws, extras and equity, not 'outs'"),
        ("holdem", "extras", "for the Omahas"),
        ("stud", "made", "not stud"),
        ("omaha", "equity", "not omaha"),
    ],
)
def test_refusals(game, added, message):
    with pytest.raises(PokerError, match=message):
        with_additions(hands(game), added)


def test_the_option_adds_up():
    options = ["--columns", "hole,board", "--add", "draws", "--add", "made", "--format", "json"]
    command = [sys.executable, "-m", "bestfive", "classify", *options]
    out = subprocess.check_output(command, input=b"hole,board,made\nAhKd,Ac7d2s,x\n")
    assert json.loads(out)[0].items() >= {"made_2": "x", "made": "top pair", "draws": ""}.items()
