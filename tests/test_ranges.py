import pickle
import random
import time

import pytest

from bestfive import Card, PokerError, Range, equity
from bestfive.errors import LimitError, RangeError
from bestfive.range_text import STARTING_HANDS


@pytest.mark.parametrize(
    ("text", "combos", "canonical"),
    [
        ("AA", 6, "AA"),
        ("kaS", 4, "AKs"),
        ("AKo;AKs", 16, "AK"),
        ("K♥A♥\ufe0f", 1, "AhKh"),
        ("1010+", 30, "TT+"),
        ("ATs+", 16, "ATs+"),
        ("AJo+", 36, "AJo+"),
        ("AKs+", 4, "AKs"),
        ("T7+", 48, "T7+"),
        ("QQ-88,AKs", 34, "QQ-88,AKs"),
        ("88 - QQ\nA2s-A5s", 46, "QQ-88,A5s-A2s"),
        ("54s-76s", 12, "76s,65s,54s"),
        ("JJ-55,4s4h,98s", 47, "JJ-55,98s,4s4h"),
        ("AhTh+", 4, "AhKh,AhQh,AhJh,AhTh"),
        ("Random", 1326, "random"),
        ("AKs:0.5", 4, "AKs:0.5"),
        ("AcKd: 0.25, QQ:50%", 7, "QQ:0.5,AcKd:0.25"),
        ("[50]AKs,QQ[/50],AA", 16, "AA,QQ:0.5,AKs:0.5"),
        ("0.5(AKs,QQ) [33.3]22[/33.3]", 16, "QQ:0.5,AKs:0.5,22:0.333"),
        ("QQ+,KK:0.25,AA:0", 12, "QQ,KK:0.25"),
        ("{ 22+, A2s+ }", 126, "22+,A2s+"),
        ("", 0, ""),
    ],
)
def test_what_people_paste(text, combos, canonical):
    found = Range(text)
    assert (len(found), str(found)) == (combos, canonical) and Range(canonical) == found


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("QQ+,AKx,22", 5, "cannot read 'AKx'"),
        ("AA T9s+", 4, "write T9s for it alone, or AKs-T9s"),
        ("AKs:50", 1, "write AKs:0.5 or AKs:50%"),
        ("AA:0,55", 1, "write a weight as 0.55"),
        ("AKs 50%", 5, "write :50% for a weight"),
        ("10%-20%", 1, "stands alone"),
        ("TT +", 4, r"cannot read '\+'"),
        ("AA:", 1, "not a weight"),
        ("AA:nan", 1, "not a weight"),
        ("AA:-1", 1, "not a weight"),
        ("AA:200%", 1, "from 0 to 1"),
        ("AAs", 1, "cannot read"),
        ("AhAh", 1, "Ah appears twice"),
        ("A5s-K2s", 1, "ends of a run"),
        ("A5s-A2o", 1, "ends of a run"),
        ("AA-AK", 1, "ends of a run"),
        ("QQ-", 3, "cannot read '-'"),
        ("AA,[50]KK", 4, "never closed"),
        ("[50]KK[/25]", 7, "closes no group"),
        ("KK)", 3, "closes no group"),
        ("0.5(0.5(AA))", 5, "inside another"),
        ("0.5(AA:1)", 5, "its own weight"),
        ("101%", 1, "100%"),
    ],
)
def test_errors_point_at_the_place(text, place, message):
    with pytest.raises(RangeError, match=message) as error:
        Range(text)
    first, shown, pointer = str(error.value).split("\n")
    assert first.endswith(f"character {place}") and shown[len(pointer) - 1] == text[place - 1]


def test_the_top_share_goes_by_equity_against_a_random_hand():
    assert [str(Range(text)) for text in ("0%", "0.1%", "3.5%", "100%")] == [
        "",
        "AA",
        "88+,AKs",
        "random",
    ]
    top = Range("15%")
    assert abs(len(top) - 0.15 * 1326) <= 6
    equities = equity(["random", "random"], exact=True).starting_hands()
    inside = top.starting_hands()
    assert min(map(equities.get, inside)) > max(
        e for hand, e in equities.items() if hand not in inside
    )


def test_ranges_are_values_with_set_operators():
    pairs, strong = Range("22+"), Range("QQ+:0.25,AKs")
    assert pairs | strong == Range("22+,AKs") and pairs & strong == Range("QQ+:0.25")
    assert pairs - strong == Range("JJ-22,QQ+:0.75") and strong - "22+" == Range("AKs")
    assert all(
        hand in strong for hand in ("AhKh", "Kh Ah", (Card("Qs"), Card("Qd")), "KK", Range("AKs"))
    )
    assert not any(hand in strong for hand in ("AhKd", "AK", [0, 1]))
    assert strong.weight("QsQd") == 0.25 and len(set(strong)) == 22
    assert next(iter(strong)) == (Card("As"), Card("Ah"))
    assert {pickle.loads(pickle.dumps(strong)), strong} == {strong}


def random_range_text(rng):
    parts = [
        *"AKQT92so+-:,; .0%()[]/h♠\n\x1b",
        "10",
        "0.5",
        "AhKh",
        "random",
        "[50]",
        "[/50]",
        "1e-9",
    ]
    if rng.random() < 0.5:
        return "".join(rng.choices(parts, k=rng.randint(1, 6)))
    hands = [*STARTING_HANDS, *["AhKh", "2c2d", "A2+", "K2s+", "22+", "random", "Q2o+"] * 8]
    weights = ["", "", ":0.5", ":0", f":{rng.random()}"]
    return ",".join(rng.choice(hands) + rng.choice(weights) for _ in range(rng.randint(1, 60)))


def test_any_text_is_refused_or_survives_a_round_trip():
    rng, read = random.Random(1), 0
    for _ in range(1000):
        try:
            found = Range(random_range_text(rng))
        except PokerError as error:
            assert "\x1b" not in str(error)
        else:
            assert Range(str(found)) == found
            read += 1
    assert 400 < read < 600  # half of the texts are built to be valid


@pytest.mark.parametrize(
    "text",
    [
        "AA," * 40_000,
        "1" * 99_999,
        "[" + "1" * 99_998,
        "A" + " " * 99_998,
        "AA:" + "1" * 99_000 + "x",
    ],
    ids=range(5),
)
def test_long_text_is_refused_without_a_long_search(text):
    began = time.process_time()
    with pytest.raises((LimitError, RangeError)):
        Range(text)
    assert time.process_time() - began < 5
