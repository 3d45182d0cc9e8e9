import json
import re
import shutil
import sys
from xml.etree import ElementTree

import pytest
from running import ROOT, on_terminal, run, start

import Poker
from bestfive.holdem import deal_rounds

EXAMPLE = """\
2s:5s:4s:3s:6s Straight flush
8c:as:7c:ad:3h Pair
as:4c:5h:ks:9s High card
8c:1s:7c:ax:3h INVALID Hand!
3c:4c:3d:6c:3s Three of a kind
3c:7d:5s:6h:4h Straight
"""
COMMANDS = [
    ["classify", "examples/hands.csv", "--columns", "hole,board"],
    ["classify", "examples/hands.csv", "--columns", "2-3", "--summary"],
    ["showdown", "A♥K♦", "AsQc", "--board", "Ac 7d 2h 9s 4c"],
    ["showdown", "--game", "omaha-hilo", "Ah2hKcKd", "AsTs9d9c", "--board", "3d4h8cQhKs"],
    ["showdown", "--game", "badugi", "8s6d4c3h", "6s5d4h4d"],
    ["showdown", "--game", "big-o", "Ah2hKcKd5c", "AsTs9d9c5d", "--board", "3d4h8c"],
    ["showdown", "--file", "examples/deals.txt"],
    ["showdown", "--file", "examples/deals.txt", "--summary"],
    ["play", "--seed", "1", "--rounds", "2", "--hide", "--odds"],
    ["equity", "AhKh", "--opponents", "3", "--precision", "0.01"],
    ["outs", "AhKh", "QsQd", "--board", "2h7h9c"],
    ["odds", "AKs", "--board", "2h7h9c"],
    ["range", "22+,AKs:0.5"],
    ["range", "22+", "--against", "AK", "--board", "2h7h9c"],
]


def test_classify():
    done = run("classify", "examples/input.txt")
    assert (done.out, done.returncode) == (EXAMPLE, 1)
    assert done.err == "examples/input.txt:4: '1s' is not a card\n1 invalid line\n"
    both = run("classify", "-", "examples/input.txt", "--rules", "aces-high", stdin=b"As2c3c4c5c")
    assert both.out == "As2c3c4c5c High card\n" + EXAMPLE
    assert run("classify", stdin=b"As2c3c4c5c").returncode == 0


def test_only_the_first_twenty_reasons_are_given():
    lines = run("classify", stdin=b"x\n" * 25).err.splitlines()
    assert len(lines) == 21 and lines[19].startswith("<stdin>:20:") and "25 invalid" in lines[20]


def test_summary():
    summary = json.loads(run("classify", "examples/input.txt", "--summary", "--format", "json").out)
    assert (summary["hands"], summary["invalid"]) == (5, 1)
    assert summary["rows"][7] == {
        "category": "Pair",
        "count": 1,
        "share": 0.2,
        "expected": pytest.approx(1098240 / 2598960),
    }
    lines = b"AsAd|2c3c/9h9dKs4c5d\nAsAd|AcAh/9h9dKs4c5d\n@N=2c3c|S=AsAd/9h9dKs\n"
    deals = run("showdown", "--file", "-", "--summary", "--format", "csv", stdin=lines).out
    assert re.findall(r"(.*),(\d+),", deals) == [
        *(("'@N wins", "0"), ("Player 1 wins", "1"), ("Player 2 wins", "0"), ("S wins", "0")),
        ("Split", "1"),
        *(("'@N leads", "0"), ("Player 1 leads", "0"), ("Player 2 leads", "0"), ("S leads", "1")),
        ("Level", "0"),
    ]


def test_tables_with_other_columns_do_not_share_one_csv(tmp_path):
    (tmp_path / "other.csv").write_text("Board,Hole\nQs Js Ts,As Ks\n")
    done = run(
        "classify",
        "examples/hands.csv",
        tmp_path / "other.csv",
        "--columns",
        "hole,board",
        "--format",
        "csv",
    )
    assert done.returncode == 2 and "columns differ" in done.err


def test_many_files_make_one_table_and_one_summary(tmp_path):
    (tmp_path / "empty.csv").touch()
    command = "classify", "examples/hands.csv", "--columns", "2,3", "--format", "csv"
    assert run(*command, tmp_path / "empty.csv").out == run(*command).out
    (tmp_path / "big.txt").write_text("As Ks Qs Js Ts\n" * 50_000)
    summary = run("classify", *[tmp_path / "big.txt"] * 3, "--summary", "--format", "json").out
    assert json.loads(summary)["hands"] == 150_000


def test_a_player_who_never_wins_is_in_the_summary():
    assert (
        "Player 3 wins"
        in run("showdown", "--file", "-", "--summary", stdin=b"AsAd|2c3c|4c5d/9h9dKsJsTh").out
    )


def test_a_slow_pipe_gets_its_answers_as_lines_arrive():
    with start("classify") as process:
        for line, label in (b"AsKsQsJsTs\n", b"Straight flush"), (b"2c2d5h9sKd\r", b"Pair"):
            process.stdin.write(line)
            process.stdin.flush()
            assert process.stdout.readline() == line.strip() + b" " + label + b"\n"


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_every_command_gives_json_and_fits_an_old_terminal(command):
    assert json.loads(run(*command, "--format", "json").out)
    done = run(*command, env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0 and done.out.isascii() and "\\u" not in done.out
    assert "--file" in command or max(map(len, done.out.splitlines())) <= 80


def test_letters_stand_in_for_suits():
    for encoding in "ascii", "cp850":
        done = run(
            "classify", stdin="A♠\ufe0f K♠ Q♠ J♠ 10♠".encode(), env={"PYTHONIOENCODING": encoding}
        )
        assert done.out == "As Ks Qs Js 10s Straight flush\n"


def test_empty_input_is_an_empty_json_list():
    assert json.loads(run("classify", "--format", "json").out) == []


@pytest.mark.parametrize("command", [*COMMANDS[:8], ["play"], ["range", "22+"]], ids=" ".join)
def test_one_off_commands_import_neither_numpy_nor_numba(command):
    imported = run(*command, program=[sys.executable, "-X", "importtime", "-m", "bestfive"]).err
    assert "bestfive.cards" in imported and "numpy" not in imported and "numba" not in imported


def test_showdown():
    out = run(*COMMANDS[2]).out
    assert "A♣ A♥ K♦ 9♠ 7♦" in out and "Player 1 wins: the King kicker beats the Queen." in out
    done = run("showdown", "7h7h", "3sAd", "--board", "5s6sTd")
    assert (done.returncode, done.err) == (2, "bestfive: 7h appears twice\n")


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("showdown AhKh QsQd 2h7h9c", "--board 2h7h9c"),
        ("showdown Ah Kh Qs Qd --board 2h7h9c", "put vs between"),
        ("showdown AhKd AsQc --board Ac7d2h 9s4c", 'write --board "Ac7d2h 9s4c"'),
        ("showdown AK AQ --board A72 94", 'write --board "A72 94"'),
        ("equity AhKh QsQd --dead As Ad KsKd", "KsKd may be a player, or go with --dead"),
        ("equity AhKh vs QQ+ AKs", "write QQ+,AKs for one range, or QQ+ vs AKs for two"),
        ("equity Hero=AhKh Villain=QQ+ AKs", "write QQ+,AKs for one range"),
        ("showdown AhKh vs --board 2h7h9c", "vs goes between two hands"),
        ("showdown AKs vs QQ --board 2h7h9c", "give both suits, or neither"),
        ("showdown Ann= Bo=AsKs --board 2h7h9c", "'Ann' has no cards"),
        ("equity AsKs QsQd --board Js 10s", "a board has 3, 4 or 5 cards, not 2"),
        ("classify Ah Kh Qh Jh Th", 'echo "Ah Kh Qh Jh Th" | bestfive classify'),
        ("classify --format csv --format json", "--format is given twice"),
        ("equity AA --opponents 2 --opp 3", "--opponents is given twice"),
        ("classify --encoding zip", "no encoding is named 'zip'"),
        ("equity AhKh QQ+, AKs", "in quotes"),
        ("equity AsKs random --game omaha", "it is AsKs??"),
        ("showdown AhKd AsQc", "is the board missing"),
        ("showdown examples/deals.txt", "--file"),
        ("classify examples/hands.csv", "--columns"),
    ],
)
def test_common_slips_get_a_hint(command, hint):
    done = run(*command.split())
    assert done.returncode and hint in done.err


def test_dead_cards_add_up():
    spot = "equity", "AhKh", "QQ+", "--board", "2c3c4d", "--dead"
    assert run(*spot, "As", "--dead", "Ad").out == run(*spot, "AsAd").out != run(*spot, "Ad").out


def test_the_game_shows_its_steps_in_order():
    seed = next(s for s in range(999) if next(deal_rounds(1, s)).winner == "tie")
    out = run("play", "--seed", seed).out
    steps = (
        "Your cards",
        "Computer's cards",
        "flop",
        "turn",
        "river",
        "Your seven",
        "Computer's seven",
        "tie",
        "Your best five",
        "Computer's best five",
    )
    assert re.search(".*".join(steps), out, re.DOTALL) and "\x1b" not in out


def test_hidden_cards_and_the_tally():
    deal = next(deal_rounds(1, 3))
    before, after = run("play", "--seed", 3, "--hide").out.split("Your seven cards")
    assert all(repr(card) not in before and repr(card) in after for card in deal.computer)
    tally = re.findall(r"you (\d+), computer (\d+), ties (\d+)", run("play", "--rounds", 5).out)
    assert [sum(map(int, counts)) for counts in tally] == [1, 2, 3, 4, 5]


def test_on_a_terminal_enter_moves_on_and_colour_can_be_turned_off():
    shown = on_terminal("play", "--seed", 3, keys=b"\n" * 6)
    assert shown.count("[Enter]") == 6 and "38;" in shown
    plain = on_terminal("play", "--seed", 3, "--no-pause", env={"NO_COLOR": "1"})
    assert "[Enter]" not in plain and "38;" not in plain and "48;" not in plain


def test_no_escape_or_markup_is_acted_on():
    shown = on_terminal("equity", "[red]\x1b]0;title\x07", "AA") + on_terminal(
        "classify", "\x1b]0;title\x07"
    )
    assert "[red]" in shown and "\x1b" not in shown and "\x07" not in shown


def test_the_heat_map_is_saved(tmp_path):
    done = run(*COMMANDS[-1], "--svg", tmp_path / "heat.svg", "--format", "json")
    texts = list(ElementTree.parse(tmp_path / "heat.svg").getroot().itertext())
    assert (
        texts[texts.index("QQ", texts.index("Equity by hand")) + 1]
        == f"{json.loads(done.out)['equities']['QQ']:.0%}"
    )
    assert [path.name for path in tmp_path.iterdir()] == ["heat.svg"]


def test_the_classroom_files_work_in_a_bare_clone_at_any_size(tmp_path):
    shutil.copytree(ROOT / "bestfive", tmp_path / "bestfive")
    for name in "Poker.py", "Card.py":
        shutil.copy(ROOT / name, tmp_path)
    bare = {"program": [sys.executable, "-S"], "cwd": tmp_path}  # -S hides installed packages
    extra = "As:2c:3c:4c:5c High card\nAs:Ks:Qs:Js:Ts:9s INVALID Hand!\n"
    expected = (EXAMPLE + extra) * 6000
    (tmp_path / "big.txt").write_text(re.sub(" .*", "", expected))
    done = run("Poker.py", "big.txt", **bare)
    assert (done.out == expected, done.err, done.returncode) == (True, "", 0)
    assert run("Poker.py", tmp_path / "big.txt", program=[sys.executable]).out == expected
    assert run("Poker.py", **bare).err == "usage: python3 Poker.py FILE\n"
    assert (
        run("Poker.py", "nothing", **bare).err == "Poker.py: nothing: No such file or directory\n"
    )
    code = "from Card import *; print(Card(35), points(new_deck(BlackjackCard)))"
    assert run("-c", code, **bare).out == "J♥ 380\n"


@pytest.mark.parametrize(
    "line",
    [
        *EXAMPLE.splitlines(),
        "as:2c:3c:4c:5c High card",
        "tc:td:th:2c:2d Full house",
        "tc:td:th:ts:2d Four of a kind",
        "tc:td:3h:2c:2d Two pairs",
        "tc:9c:3c:2c:ac Flush",
    ],
)
def test_the_classroom_steps(line):
    hand, label = line.split(" ", 1)
    assert Poker.valid_input(hand) == (label != "INVALID Hand!")
    if Poker.valid_input(hand):
        ranks, suits = Poker.process_ranks(hand), Poker.process_suits(hand)
        assert ranks[hand[0]] == hand[::3].count(hand[0]) and suits[hand[1]] == hand[1::3].count(
            hand[1]
        )
        checks = Poker.check_fours(ranks), Poker.check_threes(ranks), Poker.check_pairs(ranks)
        assert (
            Poker.hand_type(Poker.check_straight(ranks), Poker.check_flush(suits), *checks) == label
        )
