"""Grids and comparisons that several test files use."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np

import gridwave

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"

# No two rows or columns are alike, so any flip or transposition changes the answers.
ROOM = np.array(
    [
        [1, 1, 1, 0, 1],
        [1, 0, 1, 0, 1],
        [1, 0, 1, 1, 0],
    ]
)
ROOM_COSTS = np.arange(1, 16).reshape(3, 5)


def grids_of_each_kind():
    """Small grids by name, each with (0, 0) open. The pickle fixture holds these, so they must not change."""
    masks = np.array([[6, 14, 10, 12, 0], [5, 3, 14, 13, 4], [3, 10, 11, 11, 9]])
    edited = gridwave.Grid.from_sides(masks, costs=ROOM_COSTS / 4, moves=8, corners="one")
    edited.set_open((1, 2), False)
    edited.set_cost((0, 2), np.inf)
    edited.set_cost((1, 0), 0)
    return {
        "plain": gridwave.Grid(ROOM),
        "costs": gridwave.Grid(ROOM, costs=ROOM_COSTS),
        "octile": gridwave.Grid(ROOM, moves=8, corners="one", diagonal_cost=1.5),
        "king": gridwave.Grid(ROOM, moves=8, corners="always", diagonal_cost=1),
        "tunnels": gridwave.Grid.from_sides(masks),
        "one-way": gridwave.Grid.from_sides(
            [[2, 2, 4, 8, 8], [1, 0, 6, 2, 1], [1, 8, 8, 0, 0]], one_way=True
        ),
        "edited": edited,
    }


def all_distances(grid):
    """The distance map from every open cell, which shows every move and its cost."""
    return {(r, c): grid.distances((r, c)).tolist() for r, c in np.argwhere(grid.components() >= 0).tolist()}


def snake(side):
    """One corridor that winds from (0, 0) through a whole square, so that searches on it are long."""
    passable = np.ones((side, side), bool)
    passable[1::4, :-1] = False
    passable[3::4, 1:] = False
    return passable


def data():
    """The folder of real maps. If the variable is unset, the test fails."""
    return Path(os.environ["GRIDWAVE_DATA"])


def python(*args, **options):
    """Run a new interpreter to its end. The timeout only turns a hang into a failure."""
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=240, **options)
