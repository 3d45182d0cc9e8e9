"""What people type at a command, and where its output may go."""

import errno
import gzip
import io
import json
import os
import runpy
import shlex
import sys

import pytest
from labelling import ROYAL
from running import ROOT, run

from bestfive.cli import main


def answer(capsys, *arguments):
    assert main([*arguments, "--format", "json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [
        ("AhKd vs AsQc --board Ac 7d 2h 9s 4c", "Player 1 wins"),
        ("--board Ac7d2h 9s 4c AsQc AhKd", "Player 2 wins"),
        ("Ah Kd VS. As Qc --board=Ac, 7d, 2h, 9s, 4c", "Player 1 wins"),
        ("Ann=AhKd Bo=AsQc --board Ac7d2h --boa 9s 4c", "Ann wins"),
        ("Ann: Ah Kd v Bo: As Kc --board Ac 7d 2h 9s 4c", "Ann and Bo split"),
        ("'Mary Jo = Ah Kd vs AsKc' --board Ac7d2h9s4c", "Mary Jo and Player 2 split"),
        ("HA DK | SA CQ --board CA D7 H2 S9 C4", "Player 1 wins"),
        ("'AhKd | AsQc / Ac7d2h9s4c'", "Player 1 wins"),
        ("Ann:AhKd Bob:AsQc Flop=Ac7d2h Turn=9s River: 4c", "Ann wins"),
        ("AhKd --board Ac7d2h9s4c AsQc", "Player 1 wins"),
        ("AsKs2c2d AhAd3c3d --game PLO --board QsJsTs 4h 5h", "Player 1 wins"),
        (
            "AhKh QsQd --board 2h 7h 9c 3h 4c --second-board 2h 7h 9c Qc 2c",
            "Player 1 wins the first board, Player 2 wins the second board",
        ),
        ("AK AQ --board A7294", "Player 1 wins"),
        ("AK vs AQ --board A 7 2 10 4", "Player 1 wins"),
        ("AhKh QsQd --board 2h7h9c", "Player 2 leads, with two cards to come"),
    ],
)
def test_an_argument_is_settled_in_one_try(arguments, verdict, capsys):
    assert answer(capsys, "showdown", *shlex.split(arguments))["verdict"] == verdict


def test_a_showdown_says_only_what_is_so():
    early = run("showdown", "AhKh", "QsQd", "--board", "2h7h9c").out
    assert "Player 2 leads, with two cards to come" in early
    assert not any(word in early for word in ("wins", "Pot", "%"))
    suitless = run("showdown", "AK", "AQ", "--board", "A7294").out
    assert "No flush is assumed" in suitless and not set(suitless) & set("♣♦♥♠")


@pytest.mark.parametrize("command", ["equity", "outs"])
def test_every_command_reads_players_alike(command, capsys):
    plain = answer(capsys, command, "AhKh", "QsQd", "--board", "2h7h9c", "--dead", "3c4c")
    loose = "Ann=Ah Kh vs SQ DQ --board 2h 7h 9c --dead 3c 4c"
    named = answer(capsys, command, *loose.split())
    assert [player.pop("name") for player in named["players"]] == ["Ann", ""]
    assert named["players"] == plain["players"]


def test_equity_on_two_boards(capsys):
    typed = "AhKh QsQd --board 2h 7h 9c 3h 4c --second-board 2h 7h 9c Qc"
    players = answer(capsys, "equity", *typed.split())["players"]
    assert [player["equity"] > 0.4 for player in players] == [True, True] and not players[1]["win"]


def test_a_range_may_have_spaces_beside_vs(capsys):
    found = answer(capsys, "equity", "AhKh", "vs", "Bo=QQ+,", "AKs:0.5", "--board", "2h7h9c")
    assert [player["hand"] for player in found["players"]] == ["Ah Kh", "QQ+,AKs:0.5"]
    weighted = answer(capsys, "equity", "AKs: 0.5, QQ", "JJ", "--board", "2h7h9c")
    assert weighted["players"][0]["hand"] == "QQ,AKs:0.5"


def test_repeated_options_add_up():
    table = "classify", "examples/hands.csv", "--columns"
    assert run(*table, "hole", "--columns", "board").out == run(*table, "hole,board").out
    deals = "--file", "examples/deals.txt"
    assert run("showdown", *deals, *deals).out == run("showdown", *deals).out * 2
    assert run("classify", "--game", "stud", "--game", "stud").returncode == 0


def test_skipped_lines_are_counted_on_standard_error():
    table = f"Friday\n\nname,hand\n# a\n# b\n,\nAnn,{ROYAL}".encode()
    done = run("classify", "--columns", "hand", stdin=table)
    assert (done.returncode, done.out) == (0, f"Ann,{ROYAL} Straight flush\n")
    assert done.err == "skipped 1 title, 1 header, 2 comments and 1 empty row\n"


def test_a_summary_of_a_game():
    table = b"hole,board\nAs Ks Qs Js,Ts 2d 3c\n2c 3c 4c 5c,"
    options = "classify", "--columns", "hole,board", "--game", "omaha", "--summary"
    summary = json.loads(run(*options, "--format", "json", stdin=table).out)
    assert summary["hands"] == 2 and summary["rows"][-2:] == [
        {"category": "High card", "count": 1, "share": 1},
        {"category": "No category yet", "count": 1, "share": None},
    ]
    assert "No category yet" in run(*options, stdin=table).out


def test_json_is_closed_when_a_later_file_fails(tmp_path):
    (tmp_path / "hands.gz").write_bytes(gzip.compress(ROYAL.encode()))
    done = run("classify", "examples/input.txt", tmp_path / "hands.gz", "--format", "json")
    assert (done.returncode, len(json.loads(done.out))) == (2, 6)
    assert done.err.count("hands.gz: this is not a text file") == 1


def test_the_classroom_takes_no_comment(tmp_path):
    lines = ["as:ks:qs:js:ts#x", "#s:ks:qs:js:ts", ":::", "Ann: as:ks:qs:js:ts"]
    (tmp_path / "hands").write_text("\n".join(lines))
    done = run("Poker.py", tmp_path / "hands", program=[sys.executable])
    assert done.out == "".join(f"{line} INVALID Hand!\n" for line in lines)


@pytest.mark.parametrize("lines", [1, 60_000])
def test_output_with_no_buffer_as_in_a_notebook(lines, tmp_path, monkeypatch):
    (tmp_path / "hands").write_text("A♠ K♠ Q♠ J♠ 10♠\n" * lines, "utf-8")
    monkeypatch.setattr(sys, "argv", ["Poker.py", str(tmp_path / "hands")])
    monkeypatch.setattr(sys, "stdout", out := io.StringIO())
    with pytest.raises(SystemExit, match="0"):
        runpy.run_path(ROOT / "Poker.py", run_name="__main__")
    monkeypatch.setattr(sys, "stdin", io.StringIO(ROYAL))
    assert main(["classify"]) == 0
    expected = ["A♠ K♠ Q♠ J♠ 10♠ Straight flush"] * lines + [f"{ROYAL} Straight flush"]
    assert out.getvalue().splitlines() == expected


@pytest.mark.parametrize(
    ("error", "status"), [(OSError(errno.EINVAL, "Invalid"), 141), (KeyboardInterrupt(), 130)]
)
def test_a_closed_pipe_on_windows_or_an_interrupted_notebook(error, status, monkeypatch, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise error

    monkeypatch.setattr(sys, "stdout", Closed())
    assert (
        main(["classify", str(ROOT / "examples/hands.csv"), "--columns", "2,3", "--format=csv"])
        == status
    )
    assert capsys.readouterr().err == ""


def test_a_numba_that_fails_to_import_is_named(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('Numba needs an older NumPy')")
    (tmp_path / "hands").write_text(f"{ROYAL}\n" * 41_000)
    done = run("classify", tmp_path / "hands", env={"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.out.count("Straight flush")) == (0, 41_000)
    assert done.err.count("\n") == 1 and "slower" in done.err and "an older NumPy" in done.err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux sizes its pipes")
def test_a_pipe_is_widened(capsys, monkeypatch):
    import fcntl

    reading, writing = os.pipe()
    os.write(writing, f"{ROYAL}\n".encode())
    os.close(writing)
    with open(reading) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)
        before = fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ)
        assert main(["classify"]) == 0
        assert fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ) > before
    assert "Straight flush" in capsys.readouterr().out
