"""Single hands, showdowns and arrays."""

import ctypes
from time import perf_counter

import pkrbot
import treys
from phevaluator.evaluator import evaluate_cards
from pokerfast import equity as ompeval
from pokerkit import StandardHighHand

from bestfive import Card, best_hand, interop, score, score_many, showdown

from .measure import CHECKOUT, Row, best_of, deals, dealt, spell, timed_in_process

HANDS = 100_000


def on_fresh(call, deal, rounds=7):
    """Seconds for a call, in the best of some rounds. Each has items of its own."""
    best = float("inf")
    for _ in range(rounds):
        items = deal()
        began = perf_counter()
        for item in items:
            call(item)
        best = min(best, (perf_counter() - began) / len(items))
    return best


def strings():
    return [spell(hand, " ").split() for hand in dealt(HANDS, 7).tolist()]


def cards_of(kind):
    """As a bot has them: 52 cards made once, and dealt into hands."""
    deck = [kind(spell([card])) for card in range(52)]
    return lambda: [[deck[card] for card in hand] for hand in dealt(HANDS, 7).tolist()]


def pkrbot_from_strings(hand, evaluate=pkrbot.evaluate, card=pkrbot.Card):
    return evaluate([card(name) for name in hand])


def beside_phevaluator():
    """Our seconds from `Card`s, and phevaluator's from its ints."""

    def theirs(hands):
        for hand in hands:
            evaluate_cards(*hand)

    batches = on_fresh(theirs, lambda: [interop.to_phevaluator(dealt(HANDS, 7)).tolist()])
    return on_fresh(score, cards_of(Card)), batches / HANDS


def score_rows():
    first, theirs = on_fresh(score, strings, 1), on_fresh(pkrbot_from_strings, strings)
    yield Row("`score`, 7 strings", on_fresh(score, strings), "pkrbot from strings", theirs, 8)
    yield Row("the same, a process's first 100,000", first, "pkrbot from strings", theirs, 2)
    ours, theirs = on_fresh(score, cards_of(Card)), on_fresh(pkrbot.evaluate, cards_of(pkrbot.Card))
    yield Row("`score`, 7 `Card`s", ours, "pkrbot from its cards", theirs, 2)
    ours, theirs = beside_phevaluator()
    yield Row("`score`, 7 `Card`s", ours, "phevaluator from ints", theirs, 2)
    code = "import benchmarks.hands as hands; print(*hands.beside_phevaluator())"
    ours, theirs = timed_in_process(code, PYTHONPATH=str(CHECKOUT))
    yield Row("the same in plain Python", ours, "phevaluator from ints", theirs, 1)


def showdown_rows():
    def described(spot):
        hand = best_hand(spot[0][0], spot[1])
        return hand.cards, hand.description

    def spots():
        return deals(3000, 1, board=5)

    theirs = on_fresh(lambda spot: StandardHighHand.from_game(spot[0][0], spot[1]), spots, 3)
    ours = on_fresh(described, spots, 20)  # its rankings are worked out as they are first met
    yield Row("`best_hand`, cards and description", ours, "pokerkit", theirs, 20)

    def our_deals():
        nines = [[*map(Card, ids)] for ids in dealt(10_000, 9).tolist()]
        return [([cards[:2], cards[2:4]], cards[4:]) for cards in nines]

    def their_deals():
        nines = interop.to_treys(dealt(10_000, 9)).tolist()
        return [(cards[:2], cards[2:4], cards[4:]) for cards in nines]

    rank = treys.Evaluator().evaluate
    ours = on_fresh(lambda spot: showdown(*spot).winners, our_deals)
    theirs = on_fresh(lambda spot: rank(spot[0], spot[2]) < rank(spot[1], spot[2]), their_deals)
    yield Row("`showdown`, winners of two", ours, "treys", theirs, 15)


def array_rows():
    ids = dealt(4_000_000, 7)
    raw, out = (ids % 13 * 4 + ids // 13).tobytes(), (ctypes.c_uint16 * len(ids))()
    theirs = best_of(lambda: ompeval._load().pf_evaluate(raw, len(ids), 7, out), 9)
    for threads, floor in (1, 2), (2, 3.5):
        ours = best_of(lambda threads=threads: score_many(ids, threads=threads), 9)
        yield Row(f"`score_many`, 4 M × 7, threads={threads}", ours, "OMPEval", theirs, floor)


def rows():
    yield from score_rows()
    yield from showdown_rows()
    yield from array_rows()
