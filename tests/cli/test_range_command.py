import json
import os
import stat

import pytest
from running import run

from bestfive import Range, equity

posix = pytest.mark.skipif(os.name != "posix", reason="needs file modes and links")


def test_the_game_sets_the_deck_and_the_order(tmp_path):
    picture = tmp_path / "chart.SVG"
    done = run("range", "15%", "--game", "short-deck", "--format", "json", "--svg", picture)
    top = Range("15%", game="short-deck")
    assert json.loads(done.out) == {
        "range": str(top),
        "combos": len(top),
        "weights": top.starting_hands(),
    }
    assert picture.read_text("utf-8") == top._repr_svg_()


def test_equity_is_by_the_rules_of_the_game():
    spot = "JT", "--against", "AA", "--board", "9h8h6c"
    done = run("range", *spot, "--game", "short-deck", "--format", "json")
    expected = equity(["JT", "AA"], "9h8h6c", game="short-deck").players[0].equity
    assert json.loads(done.out)["equity"] == pytest.approx(expected)


def test_a_game_without_ranges_is_refused():
    done = run("range", "AA", "--game", "stud")
    assert done.returncode == 2 and "short-deck" in done.err


@pytest.mark.parametrize("name", ["chart.png", "chart.PDF", "chart.svgz", "chart.txt"])
def test_a_picture_is_not_saved_as_another_kind_of_file(name, tmp_path):
    # The range is never read, or it would be what is refused.
    done = run("range", "nonsense", "--svg", tmp_path / name)
    assert done.returncode == 2 and "name it 'chart.svg'" in done.err
    assert not done.out and not list(tmp_path.iterdir())


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
@pytest.mark.parametrize("name", ["old.svg", "link.svg"])
def test_a_picture_that_is_replaced_keeps_its_mode(name, mode, tmp_path):
    old = tmp_path / "old.svg"
    old.write_text("old")
    old.chmod(mode)
    (tmp_path / "link.svg").symlink_to(old)
    assert run("range", "AA", "--svg", tmp_path / name).returncode == 0
    assert old.read_text("utf-8").startswith("<svg") and stat.S_IMODE(old.stat().st_mode) == mode


def test_the_chart_and_the_opponent_are_of_the_game():
    done = run("range", "AA", "--against", "15%", "--board", "9h8h6c", "--game", "short-deck")
    assert str(Range("15%", game="short-deck")) in done.out.replace("\n", "")
    assert " 66 " in done.out and " 55 " not in done.out
