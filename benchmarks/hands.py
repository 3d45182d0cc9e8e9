"""Single hands, showdowns and arrays."""

import ctypes

import pkrbot
import treys
from phevaluator.evaluator import evaluate_cards
from pokerfast import equity as ompeval
from pokerkit import StandardHighHand

from bestfive import Card, best_hand, interop, score, score_many, showdown

from .measure import Row, best_of, deals, dealt, spell


def loop(call, hands):
    return best_of(lambda: [call(hand) for hand in hands], 4) / len(hands)


def rows():
    ids = dealt(100_000, 7)
    strings = [spell(hand, " ").split() for hand in ids.tolist()]
    cards = [list(map(Card, hand)) for hand in strings]
    numbers = interop.to_phevaluator(ids).tolist()
    first = best_of(lambda: [score(hand) for hand in strings], 1) / len(ids)
    theirs = best_of(lambda: [pkrbot.evaluate([pkrbot.Card(c) for c in h]) for h in strings]) / len(
        ids
    )
    yield Row("`score`, 7 strings", loop(score, strings), "pkrbot from strings", theirs, 2.5)
    yield Row("the same, a process's first 100,000", first, "pkrbot from strings", theirs)
    ours = loop(score, cards)
    theirs = best_of(lambda: [evaluate_cards(*hand) for hand in numbers]) / len(ids)
    yield Row("`score`, 7 `Card`s", ours, "phevaluator from ints", theirs, 1.3)
    own_cards = [list(map(pkrbot.Card, hand)) for hand in strings]
    yield Row("`score`, 7 `Card`s", ours, "pkrbot from its cards", loop(pkrbot.evaluate, own_cards))

    spots = deals(3000, 2, board=5)

    def described(spot):
        hand = best_hand(spot[0][0], spot[1])
        return hand.cards, hand.description

    theirs = loop(lambda spot: StandardHighHand.from_game(spot[0][0], spot[1]), spots)
    yield Row("`best_hand`, cards and description", loop(described, spots), "pokerkit", theirs, 20)
    nines, evaluate = dealt(10_000, 9), treys.Evaluator().evaluate
    ours = [
        ([hand[:2], hand[2:4]], hand[4:]) for hand in ([*map(Card, row)] for row in nines.tolist())
    ]
    theirs = [(hand[:2], hand[2:4], hand[4:]) for hand in interop.to_treys(nines).tolist()]
    yield Row(
        "`showdown`, winners of two",
        loop(lambda spot: showdown(*spot).winners, ours),
        "treys",
        loop(lambda spot: evaluate(spot[0], spot[2]) < evaluate(spot[1], spot[2]), theirs),
        3,
    )

    ids = dealt(4_000_000, 7)
    raw, out = (ids % 13 * 4 + ids // 13).tobytes(), (ctypes.c_uint16 * len(ids))()
    theirs = best_of(lambda: ompeval._load().pf_evaluate(raw, len(ids), 7, out), 9)
    for threads, floor in (1, 2), (2, 3.5):
        ours = best_of(lambda threads=threads: score_many(ids, threads=threads), 9)
        yield Row(f"`score_many`, 4 M × 7, threads={threads}", ours, "OMPEval", theirs, floor)
