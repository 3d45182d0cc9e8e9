"""How the players of an Omaha game are read."""

import pytest

from bestfive import PokerError, Range, equity, hotness
from bestfive.cli import main
from bestfive.odds.reading import read_spot

RIVER = "2c 7d 9h Js 3s"


@pytest.mark.parametrize(
    ("player", "label"),
    [
        ("As Ks Qd Jd", "As Ks Qd Jd"),
        ("As,Ks,Qd,Jd", "As Ks Qd Jd"),
        ("AsKs??", "As Ks ? ?"),
        ("AsKs**", "AsKs**"),
        ("AsKsQdJd, AhKhQcJc", "AsKsQdJd,AhKhQcJc"),
        ("As:KK", "As:KK"),
        ("aaxx", "AA"),
        ("*", "random"),
        (Range("AAKK", "omaha"), "AAKK"),
    ],
)
def test_a_player_is_cards_or_a_range(player, label):
    assert equity([player, "Th8h4d4c"], RIVER, game="omaha").labels[0] == label


def test_a_range_has_as_many_cards_as_the_known_hands():
    five = equity(["5h6h4d4c4h", "AAKK"], RIVER, game="omaha")
    assert five.players == equity(["5h6h4d4c4h", "AAKK"], RIVER, game="omaha5").players


def test_a_range_brings_its_game():
    hands = [Range("AA23", "plo8"), "KK45ds"]
    found = hotness(hands, "2c7d9hJs")
    assert found.now[0] == pytest.approx(equity(hands, "2c7d9hJs", game="plo8").players[0].equity)


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        (["AsKs", "AA"], r"not 2; .* it is AsKs\?\?"),
        (["AsKs,QdJd", "AA"], r"write AsKsQdJd or AsKs\*,QdJd\*"),
        (["2c2d", "AA"], "2c appears twice"),
        (["2222", "AA"], "no combo among the cards that are left"),
        (["AAKKp", "AA"], "at character 5"),
    ],
)
def test_mistakes(hands, words):
    with pytest.raises(PokerError, match=words):
        equity(hands, RIVER, game="omaha")


def test_the_commands_read_the_dialect(capsys):
    assert main(["range", "BTN=aaxx$ds", "--game", "plo"]) == 0
    shown = capsys.readouterr().out
    assert shown.endswith("BTN: AA:xxyy\n864 combos, 0.3% of hands\n") and "two pairs" in shown
    assert main(["equity", "AAKK:AsKs", "JT98ds", "--game", "plo8", "--board", RIVER]) == 0
    shown = capsys.readouterr().out
    assert "AAKK:AsKs" in shown and "Quartered" in shown


def test_no_share_is_rounded_past_one():
    for weight in range(11, 31):
        players = ["As2s3d4d", f"A2@{weight},A3@70"]
        for player in equity(players, "5c6h8hKd", game="omaha-hilo").players:
            assert player.makes_low == pytest.approx(1)
            assert all(0 <= share <= 1 for share in player)


def test_equal_ranges_count_once_toward_the_limit_of_a_table():
    mine, other = (
        ",".join(f"{rank}@{n + 50}" for n, rank in enumerate(r)) for r in ("AKQJT9", "765432")
    )
    spot = read_spot([mine, mine, Range(mine, "omaha6")], RIVER, "", "omaha6")
    assert len({id(own.layers[1].hands) for own in spot.omaha_ranges.values()}) == 1
    with pytest.raises(PokerError, match="10 weights in all"):
        equity([mine, other], game="omaha6")
