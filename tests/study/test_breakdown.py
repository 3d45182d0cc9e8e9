import json
import pickle
from collections import Counter
from itertools import combinations

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfive import Card, Draw, Made, PokerError, Range, blockers, breakdown, holding, new_deck
from bestfive.hands.classes import TWO_CARD_DRAWS

OPENS = Range("22+,A2s+,K9s+,76s,ATo+:0.5,KQo:0.25")
FLOP = "Kh 8h 3c"


def live(held, gone):
    cards = {Card(card) for card in gone.split()}
    return {combo: held.weight(combo) for combo in held if not cards & set(combo)}


@pytest.mark.parametrize("board", [FLOP, "Kh 8h 3c 3h", "Ah Kh 8h 3c 9d"])
def test_a_breakdown_adds_up_the_holdings_of_live_combos(board):
    found, weights = breakdown(OPENS, board, dead="As"), live(OPENS, f"{board} As")
    counts, total = Counter(), sum(weights.values())
    for combo, weight in weights.items():
        made, draws = holding(combo, board)
        for key in str(made), *map(str, draws), *((str(made), str(draw)) for draw in draws):
            counts[key] += weight
    assert len(found.live) == len(weights) and list(found.made) == list(Made)
    for trait, share in [*found.made.items(), *found.draws.items()]:
        assert (share, found.combos[trait]) == pytest.approx(
            (counts[str(trait)] / total, counts[str(trait)])
        )
    assert {(str(m), str(d)): s for (m, d), s in found.overlaps.items()} == pytest.approx(
        {key: weight / total for key, weight in counts.items() if isinstance(key, tuple)}
    )


def test_figures_are_found_by_name():
    found = breakdown("AK,A8s,QJs", FLOP)
    assert found.made["Top Pair"] == found.made[Made.TOP_PAIR] == 12 / 19
    assert found.draws["flush draw"] == found.share("flush draw") == 1 / 19
    assert (found.combos["top pair"], found.combos[Draw.OPEN_ENDED]) == (12, 0)
    assert found.overlaps["top pair", "backdoor flush draw"] == 4 / 19
    assert found.summary == "19 live combos of 24 on Kh 8h 3c"
    assert pickle.loads(pickle.dumps(found)).to_dict() == found.to_dict()
    assert pd.DataFrame(found.records()).shape == (20, 4)


@pytest.mark.parametrize(("text", "dead"), [("AKs,77:0.5", ""), ("AhKh,7c6d:0.25", "Qs")])
def test_with_no_board_it_is_the_mean_over_all_flops(text, dead):
    held, made, draws = Range(text, "short-deck"), Counter(), Counter()
    for combo, weight in live(held, dead).items():
        deck = [
            c
            for c in new_deck()
            if c.rank() >= 4 and c not in combo and c is not (dead and Card(dead))
        ]
        for flop in combinations(deck, 3):
            found = holding(combo, flop, game="short-deck")
            made[found.made] += weight
            draws.update(dict.fromkeys(found.draws, weight))
    found = breakdown(held, dead=dead)
    assert found.made == pytest.approx({m: made[m] / made.total() for m in Made})
    assert found.draws == pytest.approx({d: draws[d] / made.total() for d in TWO_CARD_DRAWS})
    assert sum(found.combos[m] for m in Made) == pytest.approx(sum(live(held, dead).values()))


def test_a_pocket_pair_flops_a_set_as_often_as_is_known():
    # Of C(50, 3) flops, two eights times two cards of different ranks.
    assert breakdown("88").made["set"] == pytest.approx(2 * (48 * 44 // 2) / 19600)


@pytest.mark.parametrize(
    ("filter", "board", "expected"),
    [
        ("top pair+", FLOP, "AA,KK,88,33,AK,KQ,KJs-K9s"),
        ("set, nut flush draw", FLOP, "KK,88,33,AhQh,AhJh,AhTh,Ah9h,Ah7h-Ah2h"),
        ("top pair & top kicker", FLOP, "AK"),
        ("pair & flush draw", FLOP, "Ah3h"),
        ("pocket pair & !overpair+", FLOP, "QQ-99,77-44,22"),
        ("pocket pair ! (Sets, overpair) ! weak-pair", FLOP, "QQ-99"),
        ("nuts", FLOP, "KK"),
        ("nuts", "Ah Kh 8h", ""),
        ("gutshot+ & !pair+", "9c 8d 2s", "76s"),
        ("top kicker", "Ac Kd 2s", "AQ,KQ"),
    ],
)
def test_filters(filter, board, expected):
    assert OPENS.where(filter, board) == (OPENS & expected).without(board)


def test_or_better_follows_the_order_of_the_game():
    spot = "AhQh,99", "9h 8h 8c 6h"
    assert str(Range(spot[0], "short-deck").where("flush+", spot[1])) == "AhQh"
    assert len(Range(spot[0]).where("flush+", spot[1])) == 4
    assert list(breakdown(*spot, game="short-deck").made)[2:4] == [Made.FLUSH, Made.FULL_HOUSE]


def test_filters_chain_street_by_street():
    called = OPENS.where("top pair+, flush draw", FLOP)
    assert called.where("flush", f"{FLOP} 2h") == OPENS.where("flush draw", FLOP).without("2h")
    assert called.where("set", FLOP, dead="Ks 8s") == Range("KdKc,8d8c,33").without("3c")


NAMES = st.sampled_from([*map(str, Made), *map(str, TWO_CARD_DRAWS)])
TREES = st.recursive(
    NAMES,
    lambda tree: st.tuples(st.just("!"), tree) | st.tuples(st.sampled_from(",&"), tree, tree),
    max_leaves=6,
)


def spelled(tree):
    if isinstance(tree, str):
        return tree
    mark, *parts = tree
    return f"!{spelled(parts[0])}" if mark == "!" else f"({f' {mark} '.join(map(spelled, parts))})"


def matches(tree, found):
    if isinstance(tree, str):
        return found.made == tree or tree in found.draws
    results = [matches(part, found) for part in tree[1:]]
    return {"!": not results[0], ",": any(results), "&": all(results)}[tree[0]]


@given(TREES)
def test_any_filter_means_what_its_names_do(tree):
    board = "Jh 9h 8c"
    weights = live(OPENS, board)
    expected = {combo: w for combo, w in weights.items() if matches(tree, holding(combo, board))}
    assert live(OPENS.where(spelled(tree), board), "") == expected


@pytest.mark.parametrize(
    ("filter", "message"),
    [
        ("top piar+", "named 'top piar'; did you mean 'top pair'"),
        ("flush drw", "did you mean 'flush draw'"),
        ("xyz", "choose from straight flush, quads"),
        ("", "needs a name"),
        ("set,", "needs a name.*before the end"),
        ("(set", r"needs a \)"),
        ("set)", "join the names"),
        ("overcards+", "leave out the"),
        ("!" * 30 + "set", "20 levels"),
        ("set," * 300, "1,000 characters"),
        (None, "a filter is text"),
    ],
    ids=range(11),
)
def test_filters_that_cannot_be_read(filter, message):
    with pytest.raises(PokerError, match=message):
        OPENS.where(filter, FLOP)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: OPENS.where("set", ""), "need a board"),
        (lambda: breakdown("AA", "AhAd"), "need a board"),
        (lambda: breakdown("AA", "AhAdAc"), "no combo among the cards that are left"),
        (lambda: breakdown("AA", FLOP, dead="Kh"), "Kh appears twice"),
        (lambda: blockers("AA", "set", FLOP), "no live combo of the range matches 'set'"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(PokerError, match=message):
        call()


def test_a_blocker_removes_the_weight_of_the_combos_that_hold_it():
    part = live(OPENS.where("top pair+, flush draw", FLOP, "2c"), "")
    found = blockers(OPENS, "top pair+, flush draw", FLOP, dead="2c")
    assert len(found) == 48 and list(found.values()) == sorted(found.values(), reverse=True)
    for card, share in found.items():
        removed = sum(weight for combo, weight in part.items() if card in combo)
        assert share == pytest.approx(removed / sum(part.values()))
    assert blockers("A2s+", "flush draw", FLOP)["Ah"] == 1
    assert pickle.loads(pickle.dumps(found)).records() == found.records()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("top pair and flush draw", "top pair & flush draw"),
        ("set or overpair | gutshot", "set, overpair, gutshot"),
        ("not top pair or better", "!top pair+"),
        ("second pair-", "second pair, weak pair, ace high, nothing"),
        ("pair or worse", "!two pair+"),
        ("open-ended+", "open-ended"),
        ("gutshot+", "straight draw"),
        ("backdoor flush draw+", "backdoor flush draw, flush draw"),
        (Made.TOP_PAIR, "top pair"),
    ],
)
def test_filters_as_players_say_them(typed, meant):
    found = Range("random").where(typed, "Kd9h7h")
    assert found and found == Range("random").where(meant, "Kd9h7h")


def test_classes_stand_for_their_names():
    held, found = holding("AhQh", "Kh8h3c"), breakdown("43%", "Kh8h3c")
    assert held.draws >= {"flush draw"} and held.made in {"ace high"} and Made("set") is Made.SET
    assert json.loads(json.dumps(found.made))["top pair"] == found.made[Made.TOP_PAIR]
    assert found.overlaps["pair", "flush draw"] == found.share("pair & flush draw") > 0
    assert found.overlaps["set", "gutshot"] == 0
    assert found.to_dict()["weights"]["KK"] == 1  # of the three that are live
