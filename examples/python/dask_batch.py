"""Spread a batch of maps over Dask workers: how far is each cell of each map from its nearest exit?

    pip install "dask[distributed]"
    python dask_batch.py              on a cluster of local processes
    python dask_batch.py ADDRESS      on a running cluster whose workers have gridwave installed

Grids and results pickle, so they travel to the workers and back like any other value.
"""

import sys

import numpy as np
from dask.distributed import Client, LocalCluster

import gridwave

SIDE = 200
EXITS = [(0, 0), (SIDE - 1, SIDE - 1)]


def make_map(seed: int) -> gridwave.Grid:
    """Stands in for `gridwave.load(file)`."""
    passable = np.random.default_rng(seed).random((SIDE, SIDE)) < 0.8
    passable[:3, :3] = passable[-3:, -3:] = True
    return gridwave.Grid(passable)


def longest_escape(grid: gridwave.Grid) -> gridwave.Path | None:
    """The way out from the cell that is farthest from an exit."""
    distances = grid.distances(EXITS)
    distances[distances == gridwave.UNREACHED] = 0
    return grid.path(divmod(int(distances.argmax()), SIDE), EXITS)


def run(client: Client) -> None:
    grids = [make_map(seed) for seed in range(8)]
    for number, path in enumerate(client.gather(client.map(longest_escape, grids))):
        print(f"map {number}: {path}")


def main() -> None:
    if len(sys.argv) > 1:
        with Client(sys.argv[1]) as client:
            run(client)
        return
    # Searches release the GIL, so a worker's threads run side by side. Everything listens on loopback only.
    local = LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0")
    with local, Client(local) as client:
        run(client)


if __name__ == "__main__":
    main()
