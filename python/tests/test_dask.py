"""Chunked arrays, against one grid in memory."""

import pickle
import subprocess
import sys

import dask
import dask.array as da
import numpy as np
import pytest
import rioxarray
import xarray
import zarr
from helpers import EXAMPLES, ROOT, python

import gridwave
from gridwave import Grid
from gridwave.dask import distances

HEIGHTS = np.random.default_rng(9).uniform(0, 2, (17, 23))
SIZES_BY_ROW = np.linspace((2, 1), (2.1, 3), 33)


@pytest.fixture(autouse=True)
def on_one_thread():
    with dask.config.set(scheduler="synchronous", num_workers=2):
        yield


def terrain(seed, shape=(17, 23)):
    random = np.random.default_rng(seed)
    costs = random.choice([0, 0.1, 1, 2.7, 9, np.inf], shape, p=[0.05, 0.2, 0.2, 0.15, 0.15, 0.25])
    return costs, random.permutation(np.argwhere(np.isfinite(costs)))[: 1 + seed % 3]


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"moves": 8},
        {"moves": 8, "corners": "one", "diagonal_cost": 1.3},
        {"moves": 8, "corners": "always", "step_cost": "mean", "sampling": (3, 0.7)},
        {"moves": 16, "step_cost": "mean"},
        {"moves": 16, "elevation": HEIGHTS, "sampling": (3, 2)},
        {"moves": 8, "elevation": HEIGHTS, "slope": [(-1, 3), (0.5, 1)], "sampling": SIZES_BY_ROW},
    ],
)
@pytest.mark.parametrize("query", [{}, {"within": 9.5, "reverse": True}, {"dtype": np.float32}])
def test_the_answer_is_that_of_one_grid(rules, query):
    for seed, chunks in enumerate([(5, 6), (17, 23), ((1, 2, 0, 13, 1), (11, 1, 1, 10)), (17, 4)]):
        costs, sources = terrain(seed)
        got = distances(da.from_array(costs, chunks), sources, **rules, **query)
        expected = Grid(costs=costs, **rules).distances(sources, **query)
        assert isinstance(got, da.Array) and got.dtype == expected.dtype
        np.testing.assert_array_equal(got.compute(), expected, strict=True)


def test_whole_costs_with_diagonals_differ_only_by_rounding():
    costs = np.random.default_rng(1).integers(1, 10, (20, 20), np.uint8)
    got = distances(da.from_array(costs, 6), (3, 3), moves=8).compute()
    np.testing.assert_allclose(got, Grid(costs=costs, moves=8).distances((3, 3)), rtol=1e-13)


def test_true_distances_over_chunks():
    got = distances(da.ones((90, 90), chunks=20), (39, 41), moves="any").compute()
    np.testing.assert_allclose(got, np.hypot(*np.ogrid[-39:51, -41:49]), rtol=0.01)


def test_a_store_keeps_its_chunks(tmp_path):
    costs, sources = terrain(0)
    xarray.DataArray(costs, name="costs").chunk(6).to_zarr(tmp_path, consolidated=False)
    opened = xarray.open_dataarray(tmp_path, engine="zarr", consolidated=False)
    for store in [zarr.open(tmp_path)["costs"], opened]:
        got = distances(store, sources)
        assert got.chunksize == (6, 6)
        np.testing.assert_array_equal(got, Grid(costs=costs).distances(sources))


@pytest.mark.parametrize("crs", ["EPSG:32633", "EPSG:4326"])
def test_a_data_array_brings_its_rules_and_coordinates(crs):
    friction, heights = (
        rioxarray.open_rasterio(EXAMPLES / name, masked=True).rio.reproject(crs)
        for name in ["friction.tif", "elevation.tif"]
    )
    grid = gridwave.load(friction, elevation=heights)
    got = distances(friction.chunk(70), (90, 25), elevation=heights)
    xarray.testing.assert_identical(got.rename(None), grid.to_xarray(grid.distances((90, 25))))


def test_the_whole_globe_needs_its_edges_closed():
    places = {"y": [45.0, -45.0], "x": [-135.0, -45.0, 45.0, 135.0]}
    globe = xarray.DataArray(np.full((2, 4), 2.0), places, ("y", "x")).rio.write_crs("EPSG:4326")
    with pytest.raises(gridwave.FormatError, match='margin="closed"'):
        distances(globe.chunk(2), (0, 0))
    got = distances(globe.chunk(2), (0, 0), margin="closed")
    np.testing.assert_allclose(got, gridwave.load(globe, margin="closed").distances((0, 0)))


def test_a_round_sends_only_its_own_chunks():
    sent = []

    def scheduler(graph, keys, **options):
        sent.append(len(pickle.dumps(graph)))
        return dask.get(graph, keys)

    def last_round(chunks):
        with dask.config.set(scheduler=scheduler, num_workers=1):
            distances(da.from_array(np.ones((20, 20 * chunks)), 20), (0, 0), within=50)
        return sent[-1]

    assert last_round(100) < 1.1 * last_round(4)


def test_every_way_to_give_walls_and_sources():
    costs, sources = terrain(2)
    sources, initial = np.array(sorted(sources.tolist())), [4, -2.5, 0]
    expected = Grid(costs=costs).distances(sources, initial=initial)
    walls, mask = np.isinf(costs), np.zeros(costs.shape, bool)
    mask[tuple(sources.T)] = True
    gaps = np.where(walls, np.nan, costs)
    for array, starts, options in [
        (da.from_array(gaps, 7), mask, {"passable": da.from_array(~walls, 5)}),
        (da.from_array(np.ma.masked_invalid(gaps), 7), da.from_array(mask, 4), {}),
        (costs, map(tuple, sources), {}),
    ]:
        np.testing.assert_array_equal(distances(array, starts, initial=initial, **options), expected)


@pytest.mark.parametrize(
    "query",
    [{"initial": [-9, 0], "within": -3}, {"initial": np.ma.masked_array([0, 1], [True, False])}],
    ids=["a negative limit", "a masked value"],
)
def test_starting_values_mean_what_they_do_on_a_grid(query):
    costs, sources = np.ones((8, 8)), [(0, 0), (7, 7)]
    expected = Grid(costs=costs).distances(sources, **query)
    np.testing.assert_array_equal(distances(da.from_array(costs, 3), sources, **query), expected)


def test_only_chunks_that_improve_are_solved_again():
    reads = []

    def block(block_id=None):
        reads.append(block_id)
        return np.ones((4, 4))

    costs = da.map_blocks(block, chunks=((4,), (4,) * 6), meta=np.empty((0, 0)))
    distances(costs, (0, 0), within=9)
    # Each is read once for its border. The wave then passes through three, and never turns back.
    assert [reads.count((0, col)) for col in range(6)] == [2, 2, 2, 1, 1, 1]


@pytest.mark.parametrize(
    ("cost", "sources", "options", "error", "words"),
    [
        (np.nan, (0, 0), {}, gridwave.ArgumentError, r"`costs` is nan at cell \(5, 7\)"),
        (-1, (0, 0), {}, gridwave.ArgumentError, r"-1.0 at cell \(5, 7\)"),
        (np.inf, (5, 7), {}, gridwave.CellError, r"source \(5, 7\) is a wall"),
        (1, (8, 0), {}, gridwave.CellError, r"source \(8, 0\) is outside"),
        (1, (-1, 0), {}, gridwave.CellError, "-1"),
        (1, 5, {}, gridwave.CellError, "5"),
        (1, (0, 0), {"moves": 5}, gridwave.ArgumentError, "`moves`"),
        (1, (0, 0), {"initial": [1, 2]}, gridwave.ArgumentError, "`initial`"),
        (1, (0, 0), {"passable": np.ones((2, 2))}, gridwave.ArgumentError, "`passable` has shape"),
    ],
)
def test_errors_name_the_cell_in_the_whole_array(cost, sources, options, error, words):
    costs = np.ones((8, 8))
    costs[5, 7] = cost
    with pytest.raises(error, match=words):
        distances(da.from_array(costs, 3), sources, **options)


def test_dask_is_imported_only_when_asked_for():
    code = "import sys, gridwave; assert 'dask' not in sys.modules; sys.modules['dask'] = None; gridwave.dask"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install "dask[array]"' in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="the script is for Linux and macOS")
def test_a_winding_way_on_a_cluster_that_loses_a_worker():
    done = python(ROOT / "bench/python/large_raster.py", "120", "--chunk", "40", "--winding", "--kill")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "workers killed: 1\ncells that differ: 0\n" in done.stdout
    # More solves than the nine chunks: the way comes back to each.
    assert int(done.stdout.split("in the search: ")[1].split()[0]) >= 18
