"""Writes the strength features of every flop class to a folder of Parquet files, under Dask.

    python examples/dask_flop_features.py FOLDER

Needs `pip install "dask[distributed]" pyarrow`. Give `Client` an address to use other machines.
"""

import sys
from pathlib import Path

import dask
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from dask.distributed import Client, LocalCluster

from bestfive.features import class_count, strength_many, unindex_many


def write_block(folder, start, end):
    """Neighbouring indices share their flops, and so their work."""
    indices = np.arange(start, end)
    found = strength_many(*unindex_many(indices, 3), threads=1)
    shares = found.histogram.astype(np.float32)
    table = pa.table(
        {
            "index": indices,
            "now": found.now,
            "mean": found.mean,
            "mean_square": found.mean_square,
            "histogram": pa.FixedSizeListArray.from_arrays(shares.ravel(), shares.shape[1]),
        }
    )
    pq.write_table(table, Path(folder, f"{start:07}.parquet"))


def write_features(folder, classes=None, rows_a_file=50_000):
    classes = classes or class_count(3)
    Path(folder).mkdir(exist_ok=True)
    starts = range(0, classes, rows_a_file)
    dask.compute(
        [dask.delayed(write_block)(folder, at, min(at + rows_a_file, classes)) for at in starts]
    )


def local_cluster():
    return LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)


if __name__ == "__main__":
    with local_cluster() as cluster, Client(cluster):
        write_features(sys.argv[1])
