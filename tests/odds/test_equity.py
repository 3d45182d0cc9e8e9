import multiprocessing
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import naive
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bestfive import PokerError, Range, equity
from bestfive.errors import DealError


def shares(*arguments, **options):
    return [player.equity for player in equity(*arguments, **options).players]


def figures(result):
    return np.array([player[:3] for player in result.players])


def test_known_answers():
    assert shares(["AdAh", "AcAs"]) == [0.5, 0.5]
    assert shares(["AcQh", "AdQs", "KhJc"], "Ah Kd 7c 4s 2d") == [0.5, 0.5, 0]
    hero = equity(["Kd8d", "random"], "2d 9s 4h Ks Jh").players[0]
    assert (hero.win, hero.tie) == (847 / 990, 6 / 990)
    result = equity(["AcAs", "KhKd"])
    aces, kings = result.players
    assert (aces.win, aces.tie, kings.win) == tuple(n / 1712304 for n in (1388072, 6538, 317694))
    assert result.exact and aces.stderr == 0
    assert shares(["5d Qs Qc 7d", "Kd Kh Ad Ks"], "2d 5c Qh Js", game="omaha") == [35 / 40, 5 / 40]


@pytest.mark.parametrize("hand", ["AA", "AhAs"])
def test_aces_against_a_random_hand(hand):
    aces = equity([hand, "random"]).players[0]
    assert (aces.win, aces.tie) == (1781508418 / 2097572400, 11402312 / 2097572400)


@pytest.mark.parametrize(
    ("villain", "expected"), [("QQ:0.01,22", 200 / 201), ("QQ:0.5,22", 4 / 5), ("QQ,22", 2 / 3)]
)
def test_weights(villain, expected):
    assert shares(["AsAh", villain], "Qc 7d 4h 3s 9c")[0] == pytest.approx(expected, abs=1e-12)


def test_no_answer_depends_on_the_call_before():
    for dead, expected in [("", 0.761347), ("AsTs", 0.734955), ("", 0.761347)]:
        assert shares(["AA", "QQ", "AKo"], dead=dead)[0] == pytest.approx(expected, abs=1e-6)


def test_a_hand_that_is_drawing_dead_has_exactly_nothing():
    dead = "8c Ac 7c 3c 7s 8s Ad 4d Qd Qh 4h Js 3h Kh Ts 8h Jd 3s 5d 6s"
    assert shares(["Tc Jc", "5c 4c", "random"], "Kc 6c Qc", dead)[1] == 0


def test_blocked_combos_do_not_hang():
    spot = ["AA,72o", "KK,QQ:0.7"], "Kc 7d 2h"
    assert shares(*spot, exact=False, seed=1, precision=1e-3) == pytest.approx(
        shares(*spot), abs=5e-3
    )


@pytest.mark.parametrize("mode", [None, True, False])
@pytest.mark.parametrize(
    "hands",
    [
        ["AA"] * 3,
        ["JJ+,AK"] * 9,
        ["A2+"] * 5,
        ["A2+,K2+"] * 9,
        [*["A2+"] * 4, "AA,AK:0.5", "random", "22+"],
    ],
)
def test_an_impossible_deal_is_an_error(hands, mode):
    with pytest.raises(DealError, match="no deal exists"):
        equity(hands, exact=mode)


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        (["AsKs"], {}, "2 to 10 players"),
        (["random"] * 11, {}, "2 to 10 players"),
        (iter(lambda: "random", None), {}, "2 to 10 players"),
        ("AsKs", {}, "a list of hands"),
        (["AsKs", "AsQs"], {}, "As appears twice"),
        (["AsKs", "QQ"], {"dead": "Ks"}, "Ks appears twice"),
        (["AsKs", "QQ"], {"board": "2c3c"}, "3, 4 or 5"),
        (["As Kx", "QQ"], {}, "'Kx' is not a card"),
        (["As", "QQ"], {}, "2 hole cards, not 1"),
        (["", "QQ"], {}, "empty"),
        (["AsKsQsJs", "QQ"], {}, "is the game omaha"),
        (["As Ks Qs Js", "QQ"], {}, "is the game omaha"),
        (["As5s", "QQ"], {"game": "short-deck"}, "5s is not in the 36-card deck"),
        (["AhKh", "AhQh,AhJh"], {}, "no combo"),
        (["55", "QQ"], {"game": "short-deck"}, "no combo"),
        ([Range("AA"), "random"], {"game": "omaha"}, "a range of holdem has no hand of omaha"),
        (["AA", "random"], {"game": "stud"}, "and the Omahas, not stud"),
        (["random"] * 9, {"game": "stud"}, "cannot serve 9 players of stud: they need 55 cards"),
        (["??????"] * 8, {"game": "omaha"}, "cannot serve 8 players"),
        (["AsKs", "QQ"], {"precision": 1e-9}, "precision"),
        (["AsKs", "QQ"], {"precision": float("nan")}, "precision"),
        (["AsKs", "QQ"], {"threads": 0}, "threads"),
        (["random"] * 6, {"exact": True}, r"about \d\.\de\+\d\d deals"),
    ],
)
def test_refusals(hands, options, message):
    with pytest.raises(PokerError, match=message):
        equity(hands, **options)


def text(cards):
    return "".join(naive.NAMES[card] for card in cards)


def ranks_of(combo):
    return sorted(card % 13 for card in combo)


@st.composite
def small_spots(draw, known, ranges):
    """A spot whose deck is cut down by dead cards, so that the naive count is quick."""
    size = 2 * (known + ranges) + 5 + draw(st.integers(2, 4))
    symmetric = known + ranges < 4 and draw(st.booleans())
    if symmetric:  # whole ranks, so that suits can swap
        ranks = draw(st.permutations(range(13)))[: -(-size // 4)]
        deck = sorted((13 * suit + rank for rank in ranks for suit in range(4)), reverse=True)
    else:  # few suits make many flushes
        deck = draw(st.permutations(range(max(size, draw(st.sampled_from([16, 26, 52]))))))[:size]
    dead = sorted(set(range(52)) - set(deck))
    board = tuple(deck.pop() for _ in range(draw(st.sampled_from([5, 4, 3, 0]))))
    combos, weights = list(combinations(deck, 2)), st.sampled_from([1, 0.5, 0.01, 1e-7, 1e-18])
    players = [{tuple(deck[2 * p : 2 * p + 2]): 1} for p in range(known)]
    for _ in range(ranges):
        if symmetric:
            pair, offsuit = ranks_of(draw(st.sampled_from(combos))), draw(weights)
            alike = [c for c in combos if ranks_of(c) == pair]
            players.append({c: 1 if c[0] // 13 == c[1] // 13 else offsuit for c in alike})
        else:
            held = st.dictionaries(
                st.sampled_from(combos), weights, min_size=4, max_size=10 - ranges
            )
            players.append(draw(held))
    return draw(st.permutations(players)), board, deck, dead


def as_text(player):
    return (
        text(*player) if len(player) == 1 else ",".join(f"{text(c)}:{w}" for c, w in player.items())
    )


@pytest.mark.parametrize(
    ("known", "ranges"), [(2, 0), (5, 0), (1, 1), (3, 1), (0, 2), (2, 2), (0, 3), (1, 3), (0, 4)]
)
@settings(max_examples=30)
@given(data=st.data())
def test_holdem_against_the_naive_count(known, ranges, data):
    players, board, deck, dead = data.draw(small_spots(known, ranges))
    expected = naive.equity(players, board, deck, naive.holdem_shares)
    spot = [as_text(player) for player in players], board, dead
    if expected is None:
        with pytest.raises(DealError):
            equity(*spot, exact=True)
        return
    counted = figures(equity(*spot, exact=True))
    assert counted == pytest.approx(np.array(expected), abs=1e-9)
    assert counted == pytest.approx(np.array(expected), rel=1e-6, abs=0)  # the tiny ones too
    sampled = equity(*spot, exact=False, seed=0, precision=2e-3)
    assert figures(sampled)[:, 0] == pytest.approx(np.array(expected)[:, 0], abs=0.01)


def test_hi_lo_shows_each_half_and_scoops():
    result = equity(["Ah 2h Kc Kd", "As 2s 9d 9c"], "3d 4h 8c Qh Ks", game="omaha-hilo")
    assert [(p.high, p.low, p.scoop) for p in result.players] == [(0.5, 0.25, 0), (0, 0.25, 0)]
    assert "Scoop" in str(result)


def test_cards_still_to_come_in_stud_are_dealt():
    assert shares(["As2s3s4s5s", "KdKcQd9h9c8d"], game="razz") == [1, 0]
    assert shares(["AsAd2c7h9d", "KdKcQd9h9c8d"], game="stud") == shares(
        ["AsAd2c7h9d??", "KdKcQd9h9c8d?"], game="stud"
    )


def test_range_text_in_short_deck():
    assert shares(["22+", "A2s+"], game="short-deck") == shares(["66+", "A6s+"], game="short-deck")


@pytest.mark.parametrize(
    ("hands", "board", "precision"),
    [
        (["QQ+,AK", "QQ+:0.3,AK,72o:0.05", "KK+,AQs+"], "", 3e-3),
        (["AA,KK:0.01", "AA,AK:0.5", "AA,22:0.001", "AK,KK"], "Kc7d2h", 2e-3),
        (["AsAh,72o:0.00001", "AsAd,KK:0.00001"], "", 3e-3),
        ([f"AA,AK,{rank * 2}:0.001" for rank in "23456"], "7c9dJhQs", 3e-3),
        (["AhKh", "random", "random"], "2h7h9c", 3e-3),
        (["TT+,AQ+", "99+,AJs+:0.4,KQs", "JJ+,AK"], "Ah7h9cQd", 4e-4),
    ],
)
def test_sampling_is_unbiased_and_its_error_bars_are_honest(hands, board, precision):
    truth = np.array(shares(hands, board, exact=True))
    runs = np.array(
        [
            equity(hands, board, exact=False, precision=precision, seed=seed).players
            for seed in range(150)
        ]
    )
    assert (runs[:, :, 3] < precision).all()
    misses = (runs[:, :, 0] - truth) / runs[:, :, 3]
    assert (abs(misses.mean(axis=0)) < 4 / 150**0.5).all()
    assert ((misses.std(axis=0) > 0.8) & (misses.std(axis=0) < 1.2)).all()


def test_the_choice_of_method_rests_on_the_spot():
    assert equity(["22+,AJ+", "55+,KTs+", "random"], "2c7d9h").exact
    result = equity(["AhKh", *["random"] * 4], precision=1e-3)
    assert not result.exact and all(0 < player.stderr < 1e-3 for player in result.players)
    assert len(set(result.players[1:])) == 1


def test_threads_do_not_change_the_answer():
    for hands, options in [
        (["22+", "AT+", "KQs", "random"], {"seed": 7, "precision": 3e-4}),
        (["22+:0.3,AK", "A2+"], {}),
    ]:
        assert (
            len({equity(hands, threads=threads, **options).players for threads in (1, 2, 5)}) == 1
        )
    seeds = None, None, 0, -1, 2**70
    assert (
        len({equity(["AA", "KK"], exact=False, precision=0.01, seed=s).players for s in seeds}) == 5
    )


def _work(seed):
    return shares(["22+", "AT+"], "2c7d9h") + shares(
        ["AA", "random", "random"], seed=seed, precision=5e-4
    )


def test_safe_from_many_threads_and_after_a_fork():
    expected = list(map(_work, range(8)))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(_work, range(8))) == expected
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(_work, range(8)).get(60) == expected


@pytest.mark.parametrize("mode", [True, False])
def test_progress_can_be_followed_and_can_stop_the_run(mode):
    seen, threads = [], threading.active_count()
    equity(["22+", "A2+"], dead="2c", exact=mode, progress=seen.append)
    assert len(seen) > 3 and seen == sorted(seen) and seen[0] >= 0 and seen[-1] == 1

    def stop(done):
        seen.append(done)
        if len(seen) % 5 == 0:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        equity(["random"] * 3, exact=mode, precision=1e-6, progress=stop)
    assert threading.active_count() == threads


def test_results_print_and_pickle():
    result = equity(["Kh Ah", Range("QQ,KK,AA:0.5")], "2c7d9h")
    assert str(result).splitlines()[2].startswith("KK-QQ,AA:0.5") and str(result).endswith(
        "(exact)"
    )
    saved = pickle.dumps(result)
    assert pickle.loads(saved).records() == result.records() and len(saved) < 5000
