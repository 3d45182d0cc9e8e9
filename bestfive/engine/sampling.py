"""Sampling until every player's standard error is small enough."""

from contextlib import closing
from hashlib import blake2b

import numpy as np

from ..errors import DealError, LimitError
from ..kernels import sample
from ..kernels.tables import Array
from ..threads import in_order
from .exact import Progress
from .spot import Holdings, Spot, pots_won

# Irrational parts of a turn, so that no two drums keep in step.
_STRIDES = [int((n**0.5 % 1 - 0.5) * 2**64) for n in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29)]
_FEWEST_BATCHES = 150  # before an error bar is believed
_DEALS_TO_FIND_ONE = 500_000
_MOST_WASTED_DEALS = 1e9


def _drums(spot: Spot) -> Array:
    """A drum for each range, the narrowest first, since it has the fewest ways around the others.

    A combo's tickets follow its weight and the room that it leaves the later ranges, which keeps
    the deals' weights even. They are rounded up, so a rare combo that alone fits is still drawn.
    """
    drums = np.zeros(len(spot.ranges), sample.DRUM)
    room = np.ones(52)
    for place, player in reversed([*enumerate(sorted(spot.ranges, key=spot.choices))]):
        masks, weights, high, low = _in_walking_order(spot.ranges[player])
        wanted = weights * room[high] * room[low]
        tickets = np.ceil(wanted / wanted.mean() * sample.TICKETS_A_COMBO).astype(int)
        drum = drums[place]
        drum["player"], drum["stride"], drum["size"] = player, _STRIDES[place], tickets.sum()
        drum["tickets"][: tickets.sum()] = np.repeat(masks, tickets)
        drum["by_combo"][low, high] = drum["by_combo"][high, low] = tickets
        drum["by_card"] = drum["by_combo"].sum(axis=1)
        drum["weight"][low, high] = weights / weights.sum() / tickets
        needed = (np.bincount(high, weights, 52) + np.bincount(low, weights, 52)) / weights.sum()
        room *= np.maximum(1 - needed, 0.01)
    return drums


def _in_walking_order(held: Holdings) -> list[Array]:
    """Masks, weights and both ids, like hands together: an even walk meets each in its turn."""
    high, low = (np.log2(cards).astype(int) for cards in (held.masks, held.masks & -held.masks))
    a, b = high % 13, low % 13
    order = np.lexsort((np.minimum(a, b), np.maximum(a, b), a == b))
    return [part[order] for part in (*held, high, low)]


def _picks(spot: Spot) -> Array:
    """Where in the shuffled deck each board of a deal takes its cards.

    The cards lie in a row for each card to come. Boards read down the columns, and before the flop
    down the diagonals too, so all cards are used equally and no two boards share more than one.
    """
    if not spot.game.board_cards:
        return np.zeros((0, 5), np.uint8)
    # The more is still to come, the less the hole cards decide, and the more boards pay off.
    width = min(spot.spare // spot.to_come, 8 if spot.to_come == 5 else 6) if spot.to_come else 1
    slopes = 2 if spot.to_come == 5 and width >= 5 else 1
    slope, column, row = np.ogrid[:slopes, :width, :5]
    places = np.where(
        row < spot.to_come, row * width + (column + slope * row) % width, sample.SHOWN + 4 - row
    )
    return np.asarray(places.reshape(-1, 5), np.uint8)


def sample_spot(
    spot: Spot, precision: float, seed: object, threads: int | None, progress: Progress
) -> tuple[Array, Array]:
    """The tally, and each player's standard error. A `seed` is anything with a stable `repr`."""
    drums = _drums(spot)
    holes, unknown, picks = np.array(spot.holes), np.array(spot.unknown), _picks(spot)
    # Players who are dealt alike pool their results, which makes them equal and more precise.
    firsts = np.array([spot.first_alike(player) for player in range(len(holes))])
    pools = (firsts[:, None] == firsts) / np.bincount(firsts)[firsts]
    for_boards = len(np.unique(picks[picks < sample.SHOWN]))
    # Longer batches even out the ranges better, but there must be enough to measure their spread.
    batch = int(min(max(1e-5 / precision**2, 4), 1000))
    showdowns = min(max(0.03 / precision**2, 20_000), 500_000 / len(holes))
    batches = max(1, int(showdowns / max(len(picks), 1) / batch))

    def sample_chunk(number: int) -> Array:
        state = blake2b(repr((seed, number)).encode(), digest_size=8).digest()
        work, tally = np.zeros(1, sample.SAMPLE_WORK), np.zeros((len(holes), 8))
        sample.sample_deals(
            spot.tables, holes, unknown, pools, drums, spot.board, spot.live, picks, for_boards,
            batches, batch, int.from_bytes(state, signed=True), work, tally,
        )  # fmt: skip
        tally[:, :4] = (pools[:, :, None] * tally[:, :4]).sum(axis=1)
        tally[:, 4], tally[:, 5] = work["xx"][0, : len(holes)], work["xw"][0, : len(holes)]
        tally[:, 6], tally[:, 7] = work["ww"], work["squares"] * max(len(picks), 1) ** 2
        return tally

    sums = np.zeros((len(holes), 8))
    done = 0.0
    with closing(in_order(sample_chunk, range(1 << 40), threads)) as chunks:
        for count, chunk in enumerate(chunks, 1):
            sums += chunk
            errors, worth, deals_worth = _errors(sums)
            ready = min((precision / errors.max()) ** 2, worth / _FEWEST_BATCHES)
            if ready > 1:
                break
            _check_hope(count * batches * batch, deals_worth, ready)
            done = max(done, ready)
            if progress:
                progress(done)
    if progress:
        progress(1.0)
    return sums[:, :4], errors


def _errors(sums: Array) -> tuple[Array, float, float]:
    """The standard errors, and how many batches, and deals, of equal weight would tell as much."""
    won = pots_won(sums)
    xx, xw, ww, squares = sums[:, 4:].T
    total = won.sum()
    if not squares[0]:
        return np.ones(len(sums)), 0.0, 0.0
    share, deals = won / total, total**2 / squares[0]
    spread = np.maximum(xx - 2 * share * xw + share**2 * ww, 0) / total**2
    # An outcome that was never seen may yet come once in so many deals.
    return np.sqrt(spread + 1 / deals**2), total**2 / ww[0], deals


def _check_hope(deals: int, effective: float, ready: float) -> None:
    if deals < _DEALS_TO_FIND_ONE or effective > deals / 1000:
        return
    if not effective:
        raise DealError(f"the ranges block each other: none of {deals:,} tries dealt them all")
    if deals / ready > _MOST_WASTED_DEALS:
        raise LimitError("the ranges block each other too often to be sampled to this precision")
