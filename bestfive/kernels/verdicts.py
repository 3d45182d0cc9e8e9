"""From scanned rows to *keys*: numbers such that rows with equal keys get the same words."""

from .jit import helper, kernel
from .machine import count_bits, signed
from .pots import contest
from .scan import INVALID
from .scores import is_legal, score_cards, score_hand
from .tables import Array, Record

# The rows of `keys`, each with the bound of its values. The first stays 0, for fixed text.
HAND_KEYS = {"": 1, "score": 7463, "kind": 72} | {f"card{place}": 52 for place in range(5)}
DEAL_KEYS = {"": 1, "winners": 1 << 20} | {
    f"{half}_{key}": 40_000 for half in ("high", "low") for key in ("hand", "reason")
}


@kernel
def judge_hands(tables: Array, rows: int, flags: Array, hands: Array, keys: Array) -> None:
    t = tables[0]
    for row in range(rows):
        cards = hands[row, 1]
        score = 0
        if not flags[row] & INVALID and is_legal(t, cards, signed(0)):
            score = score_cards(t, cards)
        else:
            flags[row] |= INVALID
        keys[1, row] = score
        keys[2, row] = t.category[score] * 8 + (count_bits(cards) & 7)


@helper
def _why_it_wins(t: Record, best: int, second: int) -> int:
    """All that `words.why_it_wins` looks at, as a number from 2 to 8,000."""
    category = signed(t.category[best])
    if category != t.category[second]:
        return 2 + category * 9 + signed(t.category[second])
    place = 0
    while place < 4 and t.ranks[best, place] == t.ranks[second, place]:
        place += 1
    ranks = signed(t.ranks[best, place]) * 13 + signed(t.ranks[second, place])
    return 100 + (category * 5 + place) * 169 + ranks


@kernel
def judge_deals(tables: Array, rows: int, flags: Array, hands: Array, keys: Array) -> None:
    for row in range(rows):
        board = hands[row, 0]
        players = 0
        while players + 1 < hands.shape[1] and hands[row, players + 1]:
            players += 1
            if not is_legal(tables[0], hands[row, players], board):
                flags[row] |= INVALID
        if players < 2 or flags[row] & INVALID:
            flags[row] |= INVALID
            continue
        keys[1, row] = 0
        for half in range(len(tables)):
            t = tables[half]
            best = second = winners = 0
            for player in range(players):
                score = score_hand(t, hands[row, player + 1], board)
                second = max(second, min(best, score))
                best, winners = contest(best, winners, score, player)
            if not second:
                winners, reason = winners * (best > 0), signed(best > 0)
            elif best > second:
                reason = _why_it_wins(t, best, second)
            else:
                could_play = count_bits(board) == 5 and not t.must_play
                board_plays = could_play and score_cards(t, board) == best
                reason = 8000 + (0 if board_plays else best) * 2 + (count_bits(winners) > 2)
            keys[1, row] |= winners << 10 * half
            keys[2 + 2 * half, row], keys[3 + 2 * half, row] = t.described[best], reason
