"""From scanned rows to *keys*: numbers such that rows with equal keys get the same words."""

from ..games import MOST_PLAYERS
from .jit import helper, kernel
from .machine import count_bits, highest_bit, signed
from .pots import contest
from .scan import INVALID
from .scores import is_legal, score_cards, score_hand
from .tables import Array, Record

# The rows of `keys`, each with the bound of its values. The first stays 0, for fixed text.
HAND_KEYS = {"": 1, "score": 7463, "kind": 72} | {f"card{place}": 52 for place in range(5)}
DEAL_KEYS = {"": 1, "winners": 1 << 2 * MOST_PLAYERS} | {
    f"{half}_{key}": 40_000 for half in ("high", "low") for key in ("hand", "reason")
}
DEAL_KEYS["outcome"] = (MOST_PLAYERS + 1) ** 2  # how many play, and who takes all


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
    """All that `words.why_it_wins` looks at, as a number from 2 to 14,000."""
    ours, theirs = signed(t.digits[best]), signed(t.digits[second])
    place = highest_bit(ours ^ theirs) >> 2
    differing = (ours >> 4 * place & 15) << 4 | theirs >> 4 * place & 15
    return 2 + (((ours >> 20) * 6 + place) << 8 | differing)


@helper
def _score_players(t: Record, rows: int, flags: Array, hands: Array, scores: Array) -> None:
    """Each row's scores, after the number of its players."""
    for row in range(rows):
        board, players = hands[row, 0], 0
        legal = not flags[row] & INVALID
        while legal and players < MOST_PLAYERS and hands[row, players + 1]:
            players += 1
            legal = is_legal(t, hands[row, players], board)
            if legal:
                scores[row, players] = score_hand(t, hands[row, players], board)
        if not legal or players < 2:
            flags[row] |= INVALID
            players = 0
        scores[row, 0] = players


@kernel
def judge_deals(
    tables: Array, rows: int, flags: Array, hands: Array, scores: Array, keys: Array
) -> None:
    for half in range(len(tables)):
        t = tables[half]
        _score_players(t, rows, flags, hands, scores)  # first, so that nothing waits for a score
        for row in range(rows):
            best = second = winners = 0
            for player in range(scores[row, 0]):
                score = signed(scores[row, player + 1])
                second = max(second, min(best, score))
                best, winners = contest(best, winners, score, player)
            if not second:
                winners, reason = winners * (best > 0), signed(best > 0)
            elif best > second:
                reason = _why_it_wins(t, best, second)
            else:
                could_play = count_bits(hands[row, 0]) == 5 and not t.must_play
                board_plays = could_play and score_cards(t, hands[row, 0]) == best
                reason = 14_000 + (0 if board_plays else best) * 2 + (count_bits(winners) > 2)
            keys[1, row] = keys[1, row] | winners << MOST_PLAYERS if half else winners
            keys[2 + 2 * half, row], keys[3 + 2 * half, row] = t.described[best], reason
            paid = signed(keys[1, row] | keys[1, row] >> MOST_PLAYERS) & (1 << MOST_PLAYERS) - 1
            scoop = highest_bit(2 * paid + 1) * (not paid & paid - 1)
            keys[6, row] = scores[row, 0] * (MOST_PLAYERS + 1) + scoop
