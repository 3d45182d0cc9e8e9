"""Equity for many spots on a Dask cluster. The array functions need no wrapping.

Needs `pip install "dask[array,distributed]"`. Give `Client` an address to use other machines.
"""

import dask.array as da
import numpy as np
from dask.distributed import Client, LocalCluster

from bestfive import equity_many


def flop_equities(spots, rows_a_block=500):
    """From a NumPy array whose rows are two hole cards and a flop."""
    blocks = da.from_array(spots, chunks=(rows_a_block, -1))
    holes, boards = blocks[:, :2], blocks[:, 2:]
    found = da.map_blocks(equity_many, holes, boards, threads=1, drop_axis=1, meta=np.empty(0))
    return found.compute()


def local_cluster():
    return LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)


if __name__ == "__main__":
    spots = np.random.default_rng(1).random((10_000, 52)).argsort()[:, :5]
    with local_cluster() as cluster, Client(cluster):
        print(f"mean equity on the flop: {flop_equities(spots).mean():.3f}")
