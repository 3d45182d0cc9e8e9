import pickle
import random
from math import comb

import naive_omaha
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestfive import PokerError, Range
from bestfive.cards.card import card_text, cards_in
from bestfive.cards.spellings import CARD_NAMES
from bestfive.errors import LimitError, RangeError

GAMES = {4: "omaha", 5: "omaha5", 6: "omaha6"}


def plo(text, **options):
    return Range(text, "omaha", **options)


@pytest.mark.parametrize(
    ("text", "count"),
    {
        "AA": 6961,
        "AA!AAA": 6768,
        "AK": 17316,
        "AARR": 432,
        "AxAyxy": 864,
        "RR": 87685,
        "RRON": 82368,
        "RROO": 2808,
        "JRON": 56320,
        "AKQJ-": 2560,
        "xxyy": 36504,
        "xxyz": 158184,
        "wxyz": 28561,
        "ssxx": 18252,
        "Axx": 45880,
        "AA, KK, ([T+][T+][T+][T+]):xxyy": 14300,
        "random": comb(52, 4),
        "": 0,
    }.items(),
)
def test_counts(text, count):
    assert len(plo(text)) == count


@pytest.mark.parametrize("size", GAMES)
@settings(max_examples=40)
@given(st.data())
def test_against_a_naive_matcher(size, data):
    text, holds = data.draw(naive_omaha.ranges(size))
    found = Range(text, GAMES[size])
    rng, hands = random.Random(text), found.weighted.at_least(0).hands
    outside = Range("*", GAMES[size]).weighted.at_least(0).hands - hands
    # Hands from both sides, so that a narrow range is tested as well as a wide one.
    masks = [
        side.nth(rng.randrange(len(side))) for side in (hands, outside) if side for _ in range(6)
    ]
    tried = [card_text(cards_in(mask)).split() for mask in masks]
    for hand in tried + [rng.sample(CARD_NAMES, size) for _ in range(12)]:
        assert (hand in found) == holds(hand), hand
    assert Range(str(found), GAMES[size]) == found


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("AAxx", "AA"),
        ("akqX", "AKQ"),
        ("JT98ds", "JT98:xxyy"),
        ("J1098SS", "JT98:xxyz"),
        ("JT98r", "JT98:wxyz"),
        ("AAxxds", "AA:xxyy"),
        ("AA**ds", "AA:xxyy"),
        ("QJT9ds+", "(QJT9,KQJT,AKQJ):xxyy"),
        ("9876ds-7654ds", "(9876,8765,7654):xxyy"),
        ("AKQds", "AKQd*s"),
        ("TT-77", "TT,99,88,77"),
        ("53 - T8", "T8,97,86,75,64,53"),
        ("AJ+", "AJ"),
        ("AA$ds,KK$s", "AA:xxyy,KK:xx"),
        ("AK$np$ss", "AK!RR:xxyz"),
        ("AA:$nt", "AA!RRR"),
        ("A!$np", "A:RR"),
        ("$op,$tp", "RRON,RROO"),
        ("$1g:$o", "(AKQT-,AKJT-,AQJT-):xy"),
        ("$0g", "AKQJ-"),
        ("!A", "*!A"),
        ("A,K:Q!J", "A,((K:Q)!J)"),
        ("[T+]s[A-Q]", "[Ts+][Q,K,A]"),
        ("A♠ K♠ Q♦ 10♦", "AsKsQdTd"),
        ("AA,\r\nKK\nQQ;", "AA,KK,QQ"),
    ],
)
def test_spellings(typed, meant):
    assert plo(typed) == plo(meant) == plo(str(plo(typed))) != plo("")


def test_five_and_six_cards():
    assert Range("AAxxx", "plo5") == Range("AA", "courchevel") != plo("AA")
    assert len(Range("AAAA", "omaha6")) == comb(48, 2)
    assert len(Range("*", "omaha6")) == comb(52, 6)
    assert Range("AAKKQss", "big-o") == Range("AAKKQ:xx!xxyy!xxxx", "big-o")


def test_weights():
    held = plo("AA@50, [K+][K+], QQ@25%, AAKK@0")
    hands = "AsAh7c2d", "KsKh7c2d", "AsAhQsQh", "AsAhKsKh", "7c2d3h4s"
    assert [held.weight(hand) for hand in hands] == [0.5, 1, 0.25, 0, 0]
    assert plo("(AA,KK)@50") == plo("AA@50,KK@50")
    assert plo(str(plo("AA@0.5%"))).weight("AsAh7c2d") == 0.005


WEIGHTED = st.lists(
    st.builds(
        "{}{}".format,
        st.sampled_from(["AA", "KK$ds", "A", "AK!Q", "(RROO,ss)", "AsK", "*"]),
        st.sampled_from(["", "", "@50", "@33.3", "@0"]),
    ),
    max_size=3,
).map(lambda parts: plo(",".join(parts)))
HANDS = ["AsAhKsKh", "AsKd7s2c", "AhKdQc2c", "KsKh2s3h", "AcAd7h2s", "9s8s7h2c", "9s8h7d2c"]


@given(WEIGHTED, WEIGHTED, WEIGHTED)
def test_operators_weigh_each_hand_and_their_text_reads_back(a, b, c):
    for made, weigh in [
        (a | b, lambda x, y, z: max(x, y)),
        (a & b, lambda x, y, z: min(x, y)),
        ((a - b) | c, lambda x, y, z: max(x - y, z)),
        (a - (b & str(c)), lambda x, y, z: max(x - min(y, z), 0)),
    ]:
        assert plo(str(made)) == made
        for hand in HANDS:
            assert made.weight(hand) == pytest.approx(weigh(*(r.weight(hand) for r in (a, b, c))))


def test_the_value():
    held = plo("AAKK,QQJJds@50")
    assert [card_text(hand) for hand in held][::41] == ["As Ah Ks Kh", "Qd Qc Jd Jc"]
    assert [row["weight"] for row in held.records()] == [1] * 36 + [0.5] * 6
    assert "AAKKds" in held and plo("AAKK") in held and "AA" not in held and "" not in held
    assert len(held.without("As Ah 2c")) == 12 and "As" not in held.without("As")
    assert pickle.loads(pickle.dumps(held)) == held == eval(repr(held))
    assert len({held, plo(str(held))}) == 1 and held != Range("AA") != held
    assert (
        isinstance(held, Range) and held.summary == "42 combos (39.0 by weight), 0.0144% of hands"
    )


def test_one_hand_has_a_share_above_zero():
    assert Range("AsKsQsJsTs9s", "omaha6").summary == "1 combo, 0.00000491% of hands"


def test_make_up():
    found = plo("*").to_dict()
    assert found["suits"] == {
        "single-suited": 158184,
        "three of a suit": 44616,
        "double-suited": 36504,
        "rainbow": 28561,
        "monotone": 2860,
    }
    assert list(found["pairs"].values()) == [183040, 82368, 2808, 2496, 13]
    six = Range("KK$ds", "omaha6")
    found = six.to_dict()
    assert sum(found["suits"].values()) == sum(found["pairs"].values()) == len(six)
    assert len(set(found["examples"])) == 12 and all(hand in six for hand in found["examples"])


@pytest.mark.parametrize(
    ("text", "words", "character"),
    [
        ("AA,Axxx", r"write A for any .* or Ax\*x\*x for three", 4),
        ("AAKKQ", "more than a hand's four cards", 5),
        ("AA,KKp", "cannot read 'p'", 6),
        ("AA KK", "put , for either, or : for both", 4),
        ("(AA,KK", "never closed", 1),
        ("AA)", "closes nothing", 3),
        ("A[K-Q", "never closed", 2),
        ("A[K-Z]", "in a list such as", 1),
        ("AA:", "hands are missing", 4),
        ("AA:0.5", "a percentage after @", 4),
        ("AA@0.5", "tools disagree", 3),
        ("AA@150", "from 0 to 1, or to 100%", 3),
        ("(AA@50,KK):xxyy", "outside all parentheses", 4),
        ("AA$dss", "no macro is named", 3),
        ("AsAs", "As appears twice", 1),
        ("T8-52", "same gaps and suits", 1),
        ("xx+", "moves plain ranks", 1),
        ("AA,101%", "more than 100%", 4),
    ],
)
def test_unreadable_text_is_pointed_at(text, words, character):
    with pytest.raises(RangeError, match=f"{words}.*at character {character}\n"):
        plo(text)


@settings(max_examples=400)
@given(st.text("AK2T10xsdr*RO[]()+-,:!$@%5. \n{ß", max_size=9))
def test_any_text_is_read_or_refused(text):
    try:
        found = plo(text)
    except PokerError as error:
        assert "at character" in str(error)
    else:
        assert plo(str(found)) == found


@pytest.mark.parametrize(
    ("text", "game", "words"),
    [
        ("AA," * 70_000, "omaha", "200,000 characters"),
        ("(" * 51 + "AA" + ")" * 51, "omaha", "50 levels"),
        ("22+," * 2000, "omaha", "20,000 terms"),
        ("A:" * 250 + "A", "omaha6", "200 clauses, percentages"),
        (",".join(f"A@{n}" for n in range(2, 12)), "omaha6", "8 different weights"),
    ],
    ids=range(5),
)
def test_limits(text, game, words):
    with pytest.raises(LimitError, match=words):
        Range(text, game)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: plo("AA") | Range("AA"), "a range of holdem has no hand of omaha"),
        (lambda: Range("AA") & plo("AA"), "a range of omaha has no hand of holdem"),
        (lambda: plo("AA") - Range("AA", "omaha5"), "a range of omaha5 has no hand"),
        (lambda: Range(plo("AA@50,15%"), "omaha-hilo"), "a percentage of the hands of omaha"),
        (lambda: Range("15%", "omaha5"), "percentages are for four-card Omaha"),
        (lambda: plo("AA").weight("AsAh"), "four cards, not 2"),
        (lambda: Range("*", "omaha6").records(), "iterate instead"),
    ],
)
def test_refusals(make, words):
    with pytest.raises(PokerError, match=words):
        make()


@pytest.mark.parametrize(
    ("text", "weight"),
    [
        ("AA,KK@50", 0.5),
        ("AA,KK@50,QQ", 0.5),
        ("KK@50,AA,QQ@50", 1),
        ("AAKK@50,7222@50,15%", 0.5),
        ("AA@50,15%", 0.5),
        ("(AA,QQ)@50,KK@25,A", 0.25),
    ],
)
def test_the_narrowest_part_gives_the_weight(text, weight):
    assert plo(text).weight("AsAhKsKh") == weight


PARTS = st.tuples(
    st.sampled_from(["AA", "KK", "A", "K", "AK!Q", "(RROO,ss)", "AsK", "*", "9", "15%"]),
    st.sampled_from([100, 50, 25, 0]),
)


@given(st.lists(PARTS, max_size=8))
def test_weights_go_part_by_part(parts):
    held = plo(",".join(f"{text}@{weight}" for text, weight in parts))
    assert plo(str(held)) == held == plo(str(held | ""))
    for hand in HANDS:
        naming = [(len(plo(text)), weight) for text, weight in parts[::-1] if hand in plo(text)]
        assert held.weight(hand) * 100 == min(naming, key=lambda n: n[0], default=(0, 0))[1]


def test_only_overlapping_weights_limit_the_parts():
    assert len(Range("AAAA@50," * 200 + "KKKK", "omaha5")) == 96
    with pytest.raises(LimitError, match="200 parts"):
        Range("AAAA@50," * 200 + "K", "omaha5")


def test_many_overlapping_parts_read_back():
    words = [rank + more for rank in "AKQJT98765432" for more in ("", "s", rank)]
    held = Range(",".join(f"{word}@{10 + n % 8}" for n, word in enumerate(words)), "omaha6")
    assert Range(str(held), "omaha6") == held


def test_players_spellings():
    assert len(plo("Any")) == comb(52, 4)
    assert len(plo("AhKhxx")) == len(plo("AhKdxx")) == comb(50, 2)
    assert plo("AKhxx") == plo("AKh") and plo("AhKdxxds") == plo("AhKd$ds")
    assert len(Range("AhKhxxx", "omaha5")) == comb(50, 3)
    for text, in_full in ("AhKxx", "AhKx*x"), ("AhKhx", "AhKh*x"), ("AAss", "AAs*s"):
        assert plo(text) == plo(in_full) != plo(text.rstrip("xs"))


@pytest.mark.parametrize(
    ("text", "game", "words"),
    [
        ("AAxx", "omaha5", r"write AA as .* or AAx\*x "),
        ("AAxxx", "omaha6", r"write AA as .* or AAx\*x\*x "),
        ("AAKKds", "omaha6", r"write AAKK\$ds as .* or AAKKd\*s "),
        ("AAxx ds", "omaha", "write AAxxds,"),
        ("AA ds", "omaha", r"write AA\$ds,"),
    ],
)
def test_doubtful_idioms_are_refused_with_their_spellings(text, game, words):
    with pytest.raises(RangeError, match=words):
        Range(text, game)


def test_lists_and_mappings_of_text():
    assert plo(["AA", "KK"]) == plo("AA,KK")
    assert plo({"AA": 1, "KK": 0.5}) == plo("AA,KK@50")
    held = plo({"AsAhKsKh": 0, "AsAhQsQh": 0.1, "AA@50,KK": 0.5, "A": 1})
    assert held == plo("AsAhKsKh@0,AsAhQsQh@10,AA@25,KK@50,A") == plo(str(held))
    with pytest.raises(LimitError, match="300 texts"):
        Range(["A"] * 301, "omaha6")


def test_a_result_with_too_many_weights_is_refused():
    high, low = (Range(text, "omaha6") for text in ("A@70,K@80,Q@90", "2@2,3@3,4@4"))
    with pytest.raises(LimitError, match="8 different weights"):
        high - low


@pytest.mark.parametrize("text", ["AAxx", "JT98ds", "AA$ds", "AhKhQsJs"])
def test_holdem_points_to_omaha(text):
    with pytest.raises(RangeError, match='--game omaha or game="omaha"'):
        Range(text)
