import json
import pickle
from collections import Counter
from itertools import combinations
from math import comb

import naive_omaha_holdings as twin
import numpy as np
import pytest
from running import run

from bestfive import (
    Category,
    Draw,
    Extra,
    Made,
    PokerError,
    Range,
    blockers,
    breakdown,
    category_odds,
    equity,
    flop_report,
    holding_many,
    hotness,
    outs,
)
from bestfive.cards.masks import ids_in
from bestfive.cards.reading import card_ids
from bestfive.games import GAMES
from bestfive.ranges.omaha import reading

WORDS = [*map(str, [*Made, *Draw, *Extra]), "pocket pair", "top kicker", "nuts"]
FLOP = "Kh 8h 3c"


def live(held, gone=""):
    hands = {tuple(ids_in(mask)): weight for mask, weight in held.by_mask.items()}
    return {hand: w for hand, w in hands.items() if not set(hand) & set(card_ids(gone))}


@pytest.mark.parametrize(
    ("text", "game", "board"),
    [
        ("AhKh2,KKQJ,JT97@50,A234@25", "omaha-hilo", FLOP),
        ("AhKh2,KK88,JT97@50,A234@25", "omaha-hilo", "8h 8d 5h 6c"),
        ("AhKhQJ,7h6h52@50", "omaha5-hilo", "Th 9h 3h 4c 8d"),
        ("AhKhQJTc9d,2c2d2h3cA@50", GAMES["omaha-hilo"]._replace(hole_cards=(6,)), "Ks 5h 4h"),
    ],
)
def test_every_word_of_a_filter_against_the_twin(text, game, board):
    held, dead = Range(text, game), "Kd"
    weights, found = live(held, f"{board} {dead}"), breakdown(held, board, dead)
    spot = tuple(card_ids(board)), tuple(card_ids(dead))
    words = {hand: twin.words(hand, *spot, hi_lo=True) for hand in weights}
    for word in WORDS:
        expected = {hand: w for hand, w in weights.items() if word in words[hand]}
        kept = held.where(word, board, dead)
        assert live(kept) == expected, word
        assert found.combos[word] == pytest.approx(sum(expected.values()))
        assert Range(str(kept), game) == kept


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("straight draw", "wrap, open-ended, gutshot"),
        ("gutshot+", "straight draw"),
        ("open-ended+", "wrap | open-ended"),
        ("top set+", "top set, straight+"),
        ("nut straight+", "nut straight, flush+"),
        ("low draw+", "low draw"),
        (Extra.TOP_SET, "Top Sets"),
    ],
)
def test_omaha_filters_that_stand_for_several(typed, meant):
    every, board = Range("*", "omaha-hilo"), "9h 8h 5c Kh"
    found = every.where(typed, board)
    assert found and found == every.where(meant, board) == Range(str(found), "omaha-hilo")


def test_the_text_of_a_filtered_range_is_short_and_reads_back():
    aces = Range("AA", "omaha")
    kept = aces.where("set,\n nut flush draw", FLOP, dead="2c")
    assert str(kept) == "AA:{set, nut flush draw on Kh8h3c without 2c}"
    assert kept.weighted.named_suits == Range(str(kept), "omaha").weighted.named_suits == 0b0101
    later = (kept | "KK@50").where("flush", f"{FLOP} 2h")
    for made in later, aces - kept, Range("*", "omaha") - later, kept & "AAK", later.without("As"):
        assert made and Range(str(made), "omaha") == made == pickle.loads(pickle.dumps(made))
    assert Range("{set on Kh8h3c}:AA", "omaha") == aces.where("set", FLOP)
    assert Range("AA!{set ON Kh 8h 3c}", "omaha") == aces - aces.where("set", FLOP)
    lows = Range(Range("A2", "omaha-hilo").where("low", "3c4d8h"), "omaha")
    assert lows and Range(str(lows), "omaha") == lows


def test_equity_takes_a_clause_and_tells_its_suits_apart():
    text = "AAKK:{nut flush draw on Qh8h3c}"
    listed = ",".join(row["combo"] for row in Range(text, "omaha").records())
    assert category_odds(text, game="omaha") == pytest.approx(category_odds(listed, game="omaha"))
    one, other = (equity([t, "QcQdJsTs"], "Qh8h3c", game="omaha") for t in (text, listed))
    assert one.players[0].equity == pytest.approx(other.players[0].equity)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Range("AA:{set on Kh8h3c", "omaha"), "never closed, at character 4"),
        (lambda: Range("AA:{set}", "omaha"), "a filter and a board"),
        (lambda: Range("AA:{wrapp on Kh8h3c}", "omaha"), "did you mean 'wrap'"),
        (lambda: Range("AA:{set on Kh8h}", "omaha"), "need a board.*at character 4"),
        (lambda: Range("{set on Kh8h3c without Kh}", "omaha"), "Kh appears twice"),
        (lambda: Range("{set on Kh8h3c}," * 5001, "omaha"), "5,000 clauses"),
        (lambda: Range("AA", "omaha").where("low", FLOP), "hi-lo Omaha.*not of omaha"),
        (lambda: Range("AA").where("top set", FLOP), "a word of the Omahas, not of holdem"),
        (lambda: breakdown("AA", FLOP).extras, "extras are for the Omahas"),
        (lambda: breakdown("AA", "Kh", game="courchevel"), "need a board"),
        (lambda: breakdown("*", game="omaha"), "give a board, or a narrower range"),
        (lambda: category_odds("random", game="omaha6"), "give more of the board"),
        (lambda: flop_report(["AA", "KK"], game="omaha"), "for Hold'em and short deck"),
    ],
)
def test_omaha_study_refusals(call, message):
    with pytest.raises(PokerError, match=message):
        call()


def test_clauses_judge_only_the_hands_before_them_and_only_so_many(monkeypatch):
    monkeypatch.setattr(reading, "MOST_JUDGED", 300_000)
    assert Range("AA:{set on Kh8h3c},KK!{set on Kh8h3c},{set on Kh8h3c}", "omaha")
    with pytest.raises(PokerError, match="limited to judging 300,000 hands"):
        Range("{set on Kh8h3c},{wrap on Kh8h3c}", "omaha")


def test_a_wide_breakdown_counts_every_hand():
    found = breakdown("*", FLOP, game="omaha5")
    assert sum(found.combos[made] for made in Made) == comb(49, 5)
    assert found.combos["top set"] == 3 * comb(46, 3) + comb(46, 2)
    assert len(found.range.where("top set", FLOP)) == found.combos["top set"]
    assert list(found.extras) == ["top set", "nut straight", "nut flush"]
    assert found.made["top set"] == found.extras["top set"] and "low draw" not in found.draws
    assert {row["kind"] for row in found.records()} == {"made", "extra", "draw"}
    assert pickle.loads(pickle.dumps(found)).to_dict()["extras"] == found.extras
    assert "top set" in found.svg() and "top set" in repr(found)


@pytest.mark.parametrize(("text", "dead"), [("AA23:xxyy,JT98:xxxx@50", ""), ("AsKs2d3", "3s")])
def test_the_average_omaha_flop(text, dead):
    held, counts = Range(text, "omaha-hilo"), Counter()
    for hand, weight in live(held, dead).items():
        flops = np.array([*combinations(twin.unseen(*hand, *card_ids(dead)), 3)])
        made, draws, extras = holding_many(hand, flops, game="omaha-hilo")
        counts.update({one: weight * np.mean(made == one.value) for one in Made})
        counts.update({one: weight * np.mean(draws & one.value > 0) for one in Draw})
        counts.update({one: weight * np.mean(extras & one.value > 0) for one in Extra})
    assert breakdown(held, dead=dead).combos == pytest.approx(dict(counts))


def test_omaha_blockers():
    held = Range("AAK,KKQ@50", "omaha")
    part = live(held.where("top set, flush draw", FLOP, "2c"))
    found = blockers(held, "top set, flush draw", FLOP, "2c")
    assert len(found) == 48 and found.to_dict()["combos"] == sum(part.values())
    for card, share in found.items():
        removed = sum(weight for hand, weight in part.items() if card.id in hand)
        assert share == pytest.approx(removed / sum(part.values()))


@pytest.mark.parametrize(
    ("hand", "text", "game", "board"),
    [
        ("AhKhQdJd", "AhKhQdJd", "omaha", "Th 9h 2d"),
        ("AhKhQd?", "AhKhQd", "omaha-hilo", "Th 9h 2h 2d"),
        ("AhAdKK,9h8h7c6@25", "AhAdKK,9h8h7c6@25", "omaha", "Th 7h 2d 2h"),
        ("AhKhQdJd2c?", "AhKhQdJd2c", "omaha6", "Th 9h 2d Qh 3c"),
    ],
)
def test_omaha_category_odds_against_the_twin(hand, text, game, board):
    counts, shared = Counter(), tuple(card_ids(board))
    for hole, weight in live(Range(text, game), f"{board} As").items():
        for rest in combinations(twin.unseen(*hole, *shared, 51), 5 - len(shared)):
            counts[twin.best(hole, shared + rest)[0][0]] += weight
    expected = {category: counts[category] / counts.total() for category in Category}
    assert category_odds(hand, board, "As", game=game) == pytest.approx(expected)


def test_category_odds_agree_with_a_breakdown_of_the_river_and_add_up_over_streets():
    river = "Th 9h 2d Qh 2c"
    odds, found = category_odds("????", river, game="omaha"), breakdown("*", river, game="omaha")
    assert odds[Category.FLUSH] == pytest.approx(found.made["flush"])
    # Four aces play as two, and have a full house when the board has trips.
    boards = 12 * (4 * comb(44, 2) + 44)
    odds = category_odds("AsAhAdAc", game="omaha")
    assert odds[Category.FULL_HOUSE] == pytest.approx(boards / comb(48, 5))


@pytest.mark.parametrize(
    ("hands", "game"),
    [
        (["AsKs??", "QhQdJhTd"], "omaha"),
        (["Ah?", "QsQd"], "holdem"),
        ([["Ah", "?"], "QQ+"], "holdem"),
    ],
)
def test_outs_with_unknown_cards_are_hot_cards(hands, game):
    found = outs(iter(hands), "2s 7s 9c Kd", "3c", game=game, names=["Ann", "Bo"])
    expected = hotness(hands, "2s 7s 9c Kd", "3c", game=game, names=["Ann", "Bo"])
    assert found.exact and found.to_dict() == expected.to_dict()


def test_the_commands_study_omaha():
    spot = "--game", "omaha-hilo", "--board", "Kh8h3c"
    lines = run("range", "AA,KK", *spot, "--where", "top set, nut low draw").out.splitlines()
    assert any("Made" in line and "Draws" in line for line in lines)
    assert max(map(len, lines)) <= 80 and any(line.startswith("top set") for line in lines)
    widest = run("range", "*", "--game", "omaha5", "--board", "9h8h3c").out.splitlines()
    assert any(line.rstrip().endswith("19.4%") and "& straight draw" in line for line in widest)
    answer = json.loads(run("range", "AA:{set on Kh8h3c}", *spot, "--format", "json").out)
    assert answer["made"]["set"] == 1 and "nut low" in answer["extras"]
    assert "combos match nut flush draw" in run("blockers", "AA", "nut flush draw", *spot).out
    assert "Flush" in run("odds", "AhQh??", *spot).out


def test_a_clause_reads_back_in_omaha_with_a_short_deck():
    game = GAMES["omaha"]._replace(high=GAMES["short-deck"].high)
    kept = Range("AK", game).where("full house & flush draw", "Kh8h8c")  # a flush is better here
    assert kept and Range(str(kept), game) == kept
