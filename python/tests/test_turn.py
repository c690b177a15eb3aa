"""A turn of a game: routes and blocked cells against scipy, and the other calls as Python shapes them."""

import pickle
import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from helpers import ROOM, ROOM_COSTS, python
from scipy import ndimage
from test_scipy import Case

import gridwave
from gridwave import Grid


@pytest.mark.parametrize("seed", range(30))
def test_routes_and_truncation(seed):
    case = Case(seed)
    fresh = case.grid.routes(case.sources, within=5.01)
    for routes in [fresh, pickle.loads(pickle.dumps(fresh))]:
        assert np.array_equal(routes.cells, np.argwhere(case.best <= 5.01)) and routes == fresh
        np.testing.assert_allclose(routes.costs, case.best[routes.mask])
        for cell in [*np.ndindex(case.shape), (-1, 0), case.shape]:
            assert routes.path_to(cell) == fresh.path_to(cell)
            if cell in routes:
                assert routes.cost(cell) == pytest.approx(case.best[cell])
                case.check_path(routes.path_to(cell), case.sources, [cell], case.best[cell])
            else:
                assert routes.cost(cell) is routes.path_to(cell) is None
    path = routes.path_to(routes.cells[routes.costs.argmax()])
    turn = case.grid.truncate(path, 2.01)
    kept = [cell for cell in path.cells.tolist() if routes.cost(cell) <= 2.01]
    assert (turn.cells.tolist(), turn.found) == (kept, len(kept) == len(path.cells))


@pytest.mark.parametrize("seed", range(30))
def test_blocked_cells_are_walls_for_one_search(seed):
    case = Case(seed)
    grid, sources, goals = case.grid, case.sources, case.goals
    blocked = np.random.default_rng(seed).random(case.shape) < 0.2

    def walled(spared):
        closed = blocked.copy()
        closed[tuple(np.transpose(spared))] = False
        return replace(case.model, passable=case.model.passable & ~closed).grid()

    expected = walled(sources).distances(sources, dtype=float)
    np.testing.assert_allclose(grid.distances(sources, blocked=blocked, dtype=float), expected)
    assert np.array_equal(grid.reach(sources, blocked=blocked).mask, expected < np.inf)
    np.testing.assert_allclose(grid.routes(sources, blocked=blocked).costs, expected[expected < np.inf])
    moves = [
        flow.any(2)[~blocked] for flow in (grid.flow(sources, blocked=blocked), walled(sources).flow(sources))
    ]
    assert np.array_equal(*moves)
    found, best = grid.path(sources, goals, blocked=blocked), walled(sources + goals).path(sources, goals)
    assert (found and found.cost) == (best and pytest.approx(best.cost))


def test_a_truncated_path_is_found_only_if_it_still_ends_on_a_goal():
    grid = Grid(ROOM)
    assert grid.truncate(grid.path((0, 0), (2, 3)), 5).found
    assert not grid.truncate(grid.path((0, 0), (0, 4), closest=True), 99).found


def test_a_truncated_path_pays_for_its_turns():
    grid = Grid(np.ones((3, 3)))
    path = grid.path((0, 0), (2, 2), turn_cost=np.float32(2), heading=np.array([0, -1]))
    for twin in path, pickle.loads(pickle.dumps(path)), grid.truncate(path, 8):
        turns = [grid.truncate(twin, budget) for budget in (2.9, 3, 6.9, 7)]
        assert twin == path and [(turn.steps, turn.cost) for turn in turns] == [
            (0, 0),
            (1, 3),
            (2, 4),
            (3, 7),
        ]
    with pytest.raises(gridwave.ArgumentError, match="`turn_cost` cannot go with a lattice"):
        gridwave.Lattice(np.ones((3, 3)), moves=4).truncate(path, 3)


def test_a_robot_keeps_off_closed_sides():
    sides = np.full((5, 6), 15)
    sides[[0, 1, 3, 4], 2] -= gridwave.RIGHT
    rooms = Grid.from_sides(sides)
    assert [rooms.inflated(radius).path((2, 0), (2, 5)) is None for radius in (1.1, 1.2)] == [False, True]


@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_larger_units_and_smooth_paths(size):
    passable = np.random.default_rng(size).random((40, 50)) < 0.99
    passable[:12, :12] = passable[-12:, -12:] = True
    grid = Grid(passable, moves=8)
    fits = np.zeros_like(passable)
    fits[: 41 - size, : 51 - size] = np.lib.stride_tricks.sliding_window_view(passable, (size, size)).all(
        (2, 3)
    )
    assert np.array_equal(grid.for_size(size).passable, fits)
    assert np.array_equal(grid.inflated(size).passable, ndimage.distance_transform_edt(passable) > size)
    path = grid.path((0, 0), (39, 49))
    points = grid.smooth(path)
    assert (points.dtype, points[[0, -1]].tolist()) == (np.int64, [[0, 0], [39, 49]]) and len(points) < 10
    assert all(grid.line_of_sight(a, b) for a, b in pairwise(points))


@pytest.mark.parametrize("costs", [None, np.ones((30, 30))])
def test_path_costs_with_an_index_and_without(costs):
    rng = np.random.default_rng(0)
    grid = Grid(rng.random((30, 30)) < 0.7, costs=costs, moves=8)
    starts, goals = rng.choice(np.argwhere(grid.passable), (2, 1500))
    expected = [path.cost if path else np.inf for path in map(grid.path, starts, goals)]
    assert grid.path_costs(starts, goals).tolist() == expected
    assert grid.prepare() is grid.prepare() is (costs is None)
    assert grid.path_costs(starts, goals, threads=2).tolist() == expected
    grid.set_open(goals[0], False)
    assert grid.path_costs(starts[0], goals[0]).tolist() == [np.inf]


INTERRUPTED = """
import signal, threading, numpy as np, gridwave
signal.signal(signal.SIGINT, signal.default_int_handler)
grid = gridwave.Grid(np.random.default_rng(0).random((60, 60)).repeat(25, 0).repeat(25, 1) < 0.8, moves=8)
threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
outcome = []
try:
    # Both calls are in C, so nothing but `prepare` itself can raise before the list grows.
    outcome.extend(map(type(grid._native).prepare, [grid._native]))
except KeyboardInterrupt:
    print("stopped", outcome)
"""


def test_ctrl_c_stops_prepare():
    done = python("-c", INTERRUPTED)
    assert done.stdout == "stopped []\n", done.stderr


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda grid: grid.routes((0, 0), blocked=[(0, 1), (3, 0)]), "(3, 0) is outside"),
        (lambda grid: grid.path((0, 0), (0, 1), blocked=ROOM.T == 1), "`blocked` is an array"),
        (lambda grid: grid.truncate(None, 1), "`path` is None"),
        (lambda grid: grid.truncate([(0, 0)], -1), "`budget` is -1"),
        (lambda grid: grid.smooth([(0, 2), (0, 4)]), "from (0, 2) to (0, 4)"),
        (lambda grid: grid.line_of_sight((0, 0), (0, -1)), "`b` is (0, -1)"),
        (lambda grid: grid.for_size(0), "`n` is 0"),
        (lambda grid: grid.for_size(1.5), "`n` is 1.5"),
        (lambda grid: grid.inflated(np.nan), "`radius` is NaN"),
        (lambda grid: grid.path_costs([(3, 1)], [(0, 0)]), "(3, 1) is outside"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(gridwave.Error, match=re.escape(message)):
        call(Grid(ROOM, costs=ROOM_COSTS))
