"""The score of a hand in any game. `test_every_game_scores_alike` holds it to Python's."""

from ..cards.masks import SUIT_MASK
from .bits import flush_suit, has_bit, only_lowest, ranks_in, smaller_subset, without_lowest
from .hashing import BUCKETS, SLOTS
from .intrinsics import count_bits, lowest_bit, signed, wrapping_sum
from .jit import helper, subroutine
from .tables import AT_ONCE, BADUGI, BUCKET_SHIFT, BY_PAIRS, HAS_FLUSH, SLOT_SHIFT
from .types import Array, Record


@helper
def score_hand(t: Record, hole: int, board: int) -> int:
    """The score of a legal hand of any game."""
    if t.scoring == AT_ONCE:
        return score_cards(t, hole | board)
    if t.scoring == BY_PAIRS:
        suit = flush_suit(board)
        unsuited = _best_pair(t, t.with_board[shape_of(t, board)], hole)
        return max(unsuited, score_flush(t, ranks_in(hole, suit), ranks_in(board, suit)))
    if t.scoring == BADUGI:
        return _score_badugi(t, hole | board)
    return best_choice(t, hole, board, signed(5))[0]


@helper
def is_legal(t: Record, hole: int, board: int) -> bool:
    shown = count_bits(board)
    fits = shown <= 5 and has_bit(signed(t.hand_sizes[shown]), count_bits(hole))
    return fits and (hole | board) & ~t.deck == 0


@helper
def score_cards(t: Record, cards: int) -> int:
    """The score of the best five in a mask of five to seven cards."""
    key = _sum_of_suit_keys(t, cards)
    if not key & HAS_FLUSH:
        return score_unsuited(t, key)
    if t.flushes_hurt:
        return best_choice(t, cards, signed(0), signed(5))[0]
    return max(score_unsuited(t, key), score_suited(t, cards))


@helper
def _sum_of_suit_keys(t: Record, cards: int) -> int:
    key = 0
    for suit in range(4):
        key = wrapping_sum(key, t.suit_keys[ranks_in(cards, suit)])
    return key


@helper
def slot_of(t: Record, key: int) -> int:
    """Where the perfect hash puts a sum of card keys, or of suit keys."""
    slot, bucket = (key >> SLOT_SHIFT) & (SLOTS - 1), (key >> BUCKET_SHIFT) & (BUCKETS - 1)
    return slot ^ signed(t.displacements[bucket])


@helper
def score_unsuited(t: Record, key: int) -> int:
    return signed(t.unsuited[slot_of(t, key)])


@helper
def score_suited(t: Record, cards: int) -> int:
    """The best flush, or 0. At most one suit has five cards, and the others score 0."""
    score = 0
    for suit in range(4):
        score |= signed(t.suited[ranks_in(cards, suit)])
    return score


@helper
def shape_of(t: Record, cards: int) -> int:
    if count_bits(cards) == 5:  # a full board is found by its hash, and not card by card
        return signed(t.shapes[slot_of(t, _sum_of_suit_keys(t, cards))])
    shape = 0
    while cards:
        rank = t.pair[0, lowest_bit(cards)]  # the pair of a two and a rank has that rank's number
        shape, cards = signed(t.grown[shape, rank]), without_lowest(cards)
    return shape


@helper
def score_flush(t: Record, hole: int, board: int) -> int:
    """The best flush from the hole and board ranks of one suit, or 0. For `has_pair_tables`."""
    if not t.must_play:
        return signed(t.suited[(hole | board) & SUIT_MASK])
    # Both tests make one branch, which is seldom taken and so is seldom guessed wrong.
    if min(count_bits(hole) - 2, count_bits(board) - 3) < 0:
        return 0
    return _best_pair(t, t.flush_with_board[t.unpaired_place[board & SUIT_MASK]], hole)


@helper
def _best_pair(t: Record, scores: Array, cards: int) -> int:
    """The best of some scores by rank pair, over the pairs in a mask."""
    best = 0
    while cards:
        first = lowest_bit(cards)
        cards = others = without_lowest(cards)
        while others:
            best = max(best, signed(scores[t.pair[first, lowest_bit(others)]]))
            others = without_lowest(others)
    return best


@subroutine
def best_choice(t: Record, hole: int, board: int, size: int) -> tuple[int, int]:
    """The best score and its cards, by trying each of `Game.ways_to_play` in the same order."""
    if not t.must_play:
        hole, board = hole | board, 0
    from_hole = signed(t.must_play) if t.must_play else size
    best = best_cards = 0
    own = hole
    while own:
        shared = board
        while count_bits(own) == from_hole:
            if count_bits(own | shared) == size:
                score = _score_as_they_are(t, own | shared)
                if score > best:
                    best, best_cards = score, own | shared
            if not shared:
                break
            shared = smaller_subset(shared, board)
        own = smaller_subset(own, hole)
    return best, best_cards


@helper
def _score_as_they_are(t: Record, cards: int) -> int:
    """The score of cards that leave no choice of which play."""
    if t.scoring == BADUGI:
        return _score_badugi(t, cards)
    return score_suited(t, cards) or score_unsuited(t, _sum_of_suit_keys(t, cards))


@subroutine
def _score_badugi(t: Record, cards: int) -> int:
    """Tries each way to take one card of every suit. A rank that comes twice counts once.

    The suits turn like the wheels of an odometer: each shows the lowest card that it has `left`.
    """
    best, left = 0, cards
    while True:
        ranks = 0
        for suit in range(4):
            ranks |= only_lowest(ranks_in(left, suit))
        best = max(best, signed(t.suited[ranks & SUIT_MASK]))
        for suit in range(4):
            whole_suit = SUIT_MASK << (13 * suit)
            if without_lowest(left & whole_suit):
                left ^= only_lowest(left & whole_suit)
                break
            left |= cards & whole_suit
        else:
            return best


@helper
def mask_of(t: Record, ids: Array, row: int) -> int:
    """The mask of a row of ids. One that is not in the deck adds nothing."""
    cards = 0
    for column in range(ids.shape[1]):
        cards |= t.card_bits[ids[row, column]]
    return cards
