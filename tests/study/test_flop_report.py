from math import comb

import pytest

from bestfive import PokerError, breakdown, equity, flop_report

HANDS = ["TT+,AK,76s:0.5", "99-77,AQ,KQs"]


@pytest.fixture(scope="module")
def report():
    return flop_report(HANDS)


def check_rows(rows, hands, **options):
    for row in rows:
        true = equity(hands, row["flop"], **options).players
        assert row["equity"] == pytest.approx(true[0].equity, abs=1e-9)
        if len(hands) > 2:
            assert row["equity_3"] == pytest.approx(true[2].equity, abs=1e-9)
        dead = options.get("dead", "") + "AhKh" * (hands[0] == "AhKh")
        strong = breakdown(hands[1], row["flop"], dead, game=options.get("game")).share("top pair+")
        assert row["top_pair_2"] == pytest.approx(strong)


def test_every_flop_has_its_equity_and_they_average_to_the_whole(report):
    rows = report.records()
    assert len(rows) == 1755 and sum(row["weight"] for row in rows) == pytest.approx(1)
    check_rows(rows[::13], HANDS)
    whole = equity(HANDS).players[0].equity
    assert sum(row["weight"] * row["equity"] for row in rows) == pytest.approx(whole)
    assert report.equities == pytest.approx((whole, 1 - whole))


def test_weights_allow_for_the_players_cards():
    weights = {row["flop"]: row["weight"] for row in flop_report(["AA", "KK"]).records()}
    assert weights["Qh Qd Qc"] == pytest.approx(4 / comb(48, 3))
    assert "Ah Ad Ac" not in weights
    with_an_ace = sum(weight for flop, weight in weights.items() if "A" in flop)
    assert with_an_ace == pytest.approx(1 - comb(46, 3) / comb(48, 3))


def test_ranges_that_name_suits_have_all_the_flops():
    hands = ["AhKh,QQ,JJ,TT", "AsKs,99,88,77"]
    rows = flop_report(hands).records()
    assert len({row["flop"] for row in rows}) == 22100
    check_rows(rows[::499], hands)


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        (["AA,KQs", "JJ,AK", "T9s"], {"game": "short-deck"}),
        (["AhKh", "QsQd"], {"game": "short-deck", "dead": "6c"}),
        (["AhKh", "QQ+,T9s"], {"game": "short-deck"}),
    ],
)
def test_other_tables(hands, options):
    rows = flop_report(hands, **options).records()
    assert sum(row["weight"] for row in rows) == pytest.approx(1)
    check_rows(rows[::97], hands, **options)


def test_a_list_of_flops_has_the_rows_of_the_whole_report(report):
    whole = {row["flop"]: row for row in report.records()}
    for flops in list(whole)[::400], list(whole)[::3]:  # one by one, and in one sweep
        for row in flop_report(HANDS, flops).records():
            assert row == pytest.approx(whole[row["flop"]])
    twice = flop_report(HANDS, ["3c 8h Kh", "Ks 8s 3d"]).records()
    assert [row["flop"] for row in twice] == ["Kh 8h 3c", "Ks 8s 3d"]
    assert twice[0]["weight"] == pytest.approx(whole["Kc 8c 3d"]["weight"] / 2)


@pytest.mark.parametrize(
    ("flop", "texture"),
    [
        ("Kh 8h 3c", "two-tone unpaired K disconnected"),
        ("9h 8h 5h", "monotone unpaired 9 connected"),
        ("Ah 4d 2c", "rainbow unpaired A connected"),
        ("Qh Jd 4c", "rainbow unpaired Q semi-connected"),
        ("9h 9d 8h", "two-tone paired 9 semi-connected"),
        ("Ah Kd 7c", "rainbow unpaired A disconnected"),
        ("2h 2d 2c", "rainbow trips 2 disconnected"),
    ],
)
def test_textures(flop, texture):
    (row,) = flop_report(HANDS, [flop]).records()
    parts = "suits", "pairing", "high_card", "connectedness"
    assert [row[part] for part in parts] == texture.split()


def test_each_part_of_the_texture_sums_up_the_whole(report):
    rows = report.by_texture()
    for part in "suits", "pairing", "high_card", "connectedness":
        own = [row for row in rows if row["texture"] == part]
        assert sum(row["flops"] for row in own) == 1755
        assert sum(row["weight"] * row["equity"] for row in own) == pytest.approx(
            report.equities[0]
        )
    assert [row["flops"] for row in rows[:6]] == [455, 1014, 286, 1430, 312, 13]


@pytest.mark.parametrize(
    ("hands", "flops", "words"),
    [
        (["AA", "KK", "QQ", "JJ"], None, "up to three ranges"),
        (HANDS, "Kh8h3c", "are a list"),
        (HANDS, [], "1 to 22,100"),
        (HANDS, ["Kh8h"], "three cards, unlike Kh 8h"),
        (["AhKh", "QQ"], ["Kh8h3c"], "Kh appears twice"),
        (["AA", "QQ"], ["AhAdAc"], "leaves a range no hand"),
    ],
)
def test_bad_input_is_refused(hands, flops, words):
    with pytest.raises(PokerError, match=words):
        flop_report(hands, flops)
