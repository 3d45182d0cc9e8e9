import pickle
import sys

import naive_ranges
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bestfive import Card, PokerError, Range
from bestfive.errors import LimitError, RangeError
from bestfive.ranges.chart import STARTING_HANDS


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
        (",AA,,KK,", 12, "KK+"),
        # A part that lies inside another keeps its weight. Otherwise the last wins.
        ("AA:0.5,QQ+", 18, "KK-QQ,AA:0.5"),
        ("QQ+,AA:0.5", 18, "KK-QQ,AA:0.5"),
        ("AA:0,QQ+", 12, "KK-QQ"),
        ("AA,QQ+:0.5", 18, "AA,KK-QQ:0.5"),
        ("AhKh:0.25,[50]AKs[/50],AK", 16, "AKo,AsKs:0.5,AdKd:0.5,AcKc:0.5,AhKh:0.25"),
        ("AKs:0.5,3%", 40, "99+,AKs:0.5"),
        ("KK+:0.5,AA-KK", 12, "KK+"),
        ("KK+:0.5,KK-QQ", 18, "KK-QQ,AA:0.5"),
        ("KK+:0.5,KK-QQ,KK+:0.5", 18, "QQ,KK+:0.5"),
        ("KK+:0.25,KK-JJ:0.5,QQ+", 24, "QQ,KK:0.5,JJ:0.5,AA:0.25"),
        # Power-Equilab's headings, and the weights that look like them.
        ("{100:TT+,AKs,25:AQs,KQs,60:99}", 48, "TT+,AKs,99:0.6,AQs:0.25,KQs:0.25"),
        ("{75:99}", 6, "99:0.75"),
        ("{33:AA, 22: 55-33, 0.5:76s, 0:KK}", 28, "AA:0.33,55-33:0.22,76s:0.005"),
        ("{100:AA,99,25:76,1:22}", 34, "AA,99,76:0.25,22:0.01"),
        ("{AA,12.5:AhKh,KK},QQ", 19, "AA,QQ,KK:0.125,AhKh:0.125"),
        ("50:QQ+,!KK", 12, "AA:0.5,QQ:0.5"),
        ("{100:AA,22:0.5}", 12, "AA,22:0.5"),
        ("22:0.5,99:50%,33:1,44:55%,55:22e-2", 30, "33,44:0.55,99:0.5,22:0.5,55:0.22"),
        ("KK@50", 6, "KK:0.5"),
        ("22@100, 33 @ 0.5%, 44@12.5, 55@0", 18, "22,44:0.125,33:0.005"),
        # Short ways to name hands.
        ("AsJ", 4, "AsJs,AsJh,AsJd,AsJc"),
        ("J♥A", 4, "AsJh,AhJh,AdJh,AcJh"),
        ("AsA", 3, "AsAh,AsAd,AsAc"),
        ("Axs", 48, "A2s+"),
        ("aXo", 144, "A2o+"),
        ("Ax", 192, "A2+"),
        ("Kxs,3x", 60, "K2s+,32"),
        ("4hxh", 2, "4h3h,4h2h"),
        ("A2s-5s", 16, "A5s-A2s"),
        ("K10-8o", 36, "KTo-K8o"),
        ("Ah2h-3h", 2, "Ah3h,Ah2h"),
        ("AK-T9s", 20, "AKs,KQs,QJs,JTs,T9s"),
        ("A5o-A2", 48, "A5o-A2o"),
        # What ! takes out.
        ("TT+,!AA", 24, "KK-TT"),
        ("TT+ !AA ! QQ,AKs,", 22, "KK,JJ-TT,AKs"),
        ("AA,JJ,!QQ+", 6, "JJ"),
        ("0.5(QQ+),!KK", 12, "AA:0.5,QQ:0.5"),
        ("QQ+,!KK+,AhAs:0.5", 7, "QQ,AsAh:0.5"),
        ("TT+ !1%", 18, "QQ-TT"),
        ("AA,!AA", 0, ""),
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
        ("15%+", 1, "as 15% or 5%-15%"),
        ("AA-15%", 1, "as 15% or 5%-15%"),
        ("5%-101%", 1, "100%"),
        ("KK@0.5", 1, "write KK@50% or KK@0.5%"),
        ("KK@1", 1, "write KK@100% or KK@1%"),
        ("KK@101", 1, "to 100%"),
        ("KK@", 1, "not a weight"),
        ("KK@0,55", 1, "write a weight as 0.55"),
        ("{AA:0,55}", 2, "write a weight as 0.55"),
        ("99:50", 1, "write 99:0.5 or 99:50%"),
        ("99:55", 1, "write 99:55% or 55:99%"),
        ("{99:75}", 2, "write 99:75% or 75:99%"),
        ("QQ+,99:AKs", 5, r"a comma after 99 for the pair, or 99%\(...\)"),
        ("{0.5:AA}", 2, r"write 0.5\(...\) or 0.5%\(...\)"),
        ("{33,3:AA}", 5, "write a weight as 33.3"),
        ("{150:AA}", 2, "to 100%"),
        ("{50:AA@50}", 5, "its own weight"),
        ("[50]25:AA[/50]", 5, "inside another"),
        ("{50:AA,0.5(KK)}", 8, "inside another"),
        ("AJh", 1, "write AhJh for one combo, or JhA"),
        ("KsQ+", 1, "write KsQ for it alone, or AsK-KsQ"),
        ("QsK+", 1, "write QsK for it alone, or KsA-QsK"),
        ("2xs", 1, "x is a lower card"),
        ("Kx+", 1, "cannot read"),
        ("AhKx", 1, "cannot read"),
        ("22-5", 1, "in full"),
        ("KQs-As", 1, "in full"),
        ("A2s-5o", 1, "ends of a run"),
        ("!AA", 1, "write random,!AA for all other hands, or !AA after"),
        ("!AA,TT+", 1, "write random,!AA"),
        ("TT+,!AA:0.5", 5, "write !AA to take it out, or a weight"),
        ("AA,0.5(TT+,!AA)", 12, "after the group"),
        ("AA,TT+!AA", 7, "a comma before !AA"),
        ("TT+,!(AA,KK)", 5, "before each part"),
        ("Ax,!AKs,AQs+", 9, "before the ! to leave them out, or name them alone"),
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


def test_one_suit_holds_along_a_run():
    assert Range("AsJ+") == Range("AsJ,AsQ,AsK") == Range("AsK-AsJ") == Range("AsJ-K")
    assert len(Range("AsJ+")) == 12 and Range("JsA+") == Range("JsA,QsA,KsA")


def test_the_size_in_words():
    found = Range("{100:TT+,AKs,25:AQs,KQs,60:99}")
    assert found.summary == "48 combos (39.6 by weight), 3.0% of hands"


PIECES = [*"AKQT92sox+-:@!,; .0%()[]{}/h♠\n\x1b", "10", "0.5", "50", "AhKh", "QQ", "random"]
PIECES += ["[50]", "[/50]", "1e-9", "25:", "15%"]
games = st.sampled_from(["holdem", "short-deck"])


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=7).map("".join), min_size=10), games)
@example(["\x1b:9", "\x1b@1", "AA,!\x1b:1"], "holdem")
def test_any_text_is_refused_or_survives_a_round_trip(texts, game):
    for text in texts:
        try:
            found = Range(text, game)
        except RangeError as error:
            assert "\x1b" not in str(error)
        else:
            assert Range(str(found), game) == found


@given(
    st.lists(
        st.tuples(
            st.sampled_from(list(STARTING_HANDS))
            | st.sampled_from(["AhKh", "2c2d", "A2+", "K2s+", "22+", "random", "Q2o+", "TsT"]),
            st.sampled_from([1, 0.5, 0]) | st.floats(0, 1).map(abs),
        ),
        max_size=60,
    ),
    games,
)
def test_any_range_survives_a_round_trip(parts, game):
    found = Range(",".join(["AA", *(f"{hands}:{weight}" for hands, weight in parts)]), game)
    assert Range(str(found), game) == found == eval(repr(found))


@given(naive_ranges.ranges())
def test_text_is_read_as_a_naive_reader_would(written):
    text, game, weights = written
    found = Range(text, game)
    assert {frozenset(card.id for card in combo): found.weight(combo) for combo in found} == weights


def steps(text):
    """How many lines of Python it takes to read text, or to refuse it."""
    count = 0

    def tracer(frame, event, argument):
        nonlocal count
        count += 1
        return tracer

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        Range(text)
    except PokerError:
        pass
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize(
    ("text", "refusal", "message"),
    [
        ("AA," * 40_000, LimitError, "100,000 characters"),
        ("1" * 99_999, RangeError, "cannot read '111"),
        ("[" + "1" * 99_998, RangeError, r"cannot read '\['"),
        ("A" + " " * 99_998, RangeError, "cannot read 'A'"),
        ("AA:" + "1" * 99_000 + "x", RangeError, "not a weight"),
        ("1" * 50_000 + ":" + "1" * 49_000, RangeError, "cannot read"),
        ("1" * 99_000 + "%x", RangeError, "as 15%"),
        ("!" * 99_999, RangeError, "before each part"),
    ],
    ids=range(8),
)
def test_long_text_is_refused_at_its_first_fault(text, refusal, message):
    with pytest.raises(refusal, match=message) as error:
        Range(text)
    assert len(str(error.value)) < 300 and steps(text) < 500


def test_parts_that_overlap_are_not_compared_two_by_two():
    combos = [row["combo"] for row in Range("random").records()]
    some, all_of_them = (
        ",".join(f"{combo}:0.5" for combo in combos[:count]) + ",random" for count in (663, 1326)
    )
    assert Range(all_of_them) == Range("random:0.5")
    assert steps(all_of_them) < 2.1 * steps(some)
