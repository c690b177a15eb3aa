"""Pickles, and each format version as it was released.

fixtures/version1.pickle is `pickle.dumps(samples(), protocol=4)` from gridwave 0.1.0. Never write it again:
a new format version gets a new file beside it. version2.pickle holds `samples()` and `rasters()`.
version3.pickle holds `samples()`, `rasters()` and `rules()`. version2-corners.pickle is a lattice with a
diagonal wall. test_lattice.py opens version2-games.pickle, which holds lattices and routes.
"""

import copy
import pickle
import pickletools
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from helpers import ROOM, ROOM_COSTS, all_distances, grids_of_each_kind

import gridwave

FIXTURE = Path(__file__).with_name("fixtures") / "version1.pickle"
LATTICE = gridwave.Lattice(costs=ROOM_COSTS, moves="knight")
ROUTES = gridwave.Grid(ROOM).routes((0, 0))


def samples():
    grids = grids_of_each_kind()
    with TemporaryDirectory() as folder:
        for name, text in {"maze": "S.#\n#.E\n", "judge": "1\n2 3 0 1 3\n0 5 6\n0 4 7\n"}.items():
            Path(folder, name).write_text(text)
            grids[name] = gridwave.load(Path(folder, name), moves=4, step_cost="entered", sampling=(1, 1))
    costly = grids["costs"]
    path = costly.path((0, 0), (2, 3))
    return {
        "grids": grids,
        "paths": [path, costly.path((0, 0), (0, 4), closest=True), costly.path((0, 0), (0, 0))],
        "regions": [costly.reach((0, 2), within=8), costly.reach([])],
        "picture": costly.draw(distances=costly.distances((0, 0)), path=path),
    }


def rasters():
    """What the first version cannot hold."""
    grids = {"mean": gridwave.Grid(ROOM, costs=ROOM_COSTS, moves=8, step_cost="mean", sampling=(3, 0.5))}
    # A maze with a margin round it, as a plain bitmap.
    maze = np.pad([[1, 1, 1, 1, 1], [0, 0, 1, 0, 1], [1, 0, 1, 0, 1], [1, 0, 0, 0, 0], [1, 1, 1, 1, 1]], 1)
    files = {
        "placed.asc": "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 5\n1 2\n",
        "margin.pbm": "P1\n28 28\n" + " ".join(map(str, maze.repeat(4, 0).repeat(4, 1).flat)) + "\n",
    }
    with TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, text in files.items():
            Path(folder, name).write_text(text)
            grids[name] = gridwave.load(Path(folder, name), moves=4, step_cost="entered", sampling=(1, 1))
    return grids


def rules():
    """What the second version cannot hold."""
    hill = {"elevation": ROOM_COSTS - 4, "sampling": (30, 40)}
    anyhow = gridwave.Grid(np.ones((3, 5)), moves="any")
    return {
        "spaces": [
            gridwave.Grid(ROOM, moves=16, slope="naismith", **hill),
            gridwave.Grid(costs=ROOM_COSTS, moves=8, slope=[(-1, 2), (0.1, 1)], **hill),
            gridwave.Lattice(ROOM, costs=ROOM_COSTS, moves=8, step_cost="mean", sampling=(2, 3)),
            anyhow,
        ],
        "path": anyhow.path((0, 0), (1, 4)),
        "routes": gridwave.Grid(costs=[[1, 2, 4]]).routes((0, 0), reverse=True),
    }


def check_rasters(restored):
    for name, grid in rasters().items():
        assert facts(restored[name]) == facts(grid), name
    assert restored["placed.asc"].to_points((0, 1)).tolist() == [17.5, 22.5]
    maze = restored["margin.pbm"]
    assert (0, 0) not in maze.reach(maze.sources)


def facts(grid):
    return repr(grid), grid.sources, grid.goals, grid.within, all_distances(grid), grid.draw()._repr_png_()


def check(restored):
    fresh = samples()
    for grids in [restored["grids"], fresh["grids"]]:
        grids["reopened"] = copy.copy(grids["edited"])
        # A closed cell has kept its sides and cost, and a cell of infinite cost has not become closed.
        grids["reopened"].set_open((1, 2), True)
        grids["reopened"].set_cost((0, 2), 1)
    for name, grid in fresh["grids"].items():
        assert facts(restored["grids"][name]) == facts(grid), name
    assert restored["paths"] == fresh["paths"]
    assert list(map(repr, restored["paths"])) == list(map(repr, fresh["paths"]))
    for region, expected in zip(restored["regions"], fresh["regions"], strict=True):
        assert (region, len(region), region.mask.tolist()) == (
            expected,
            len(expected),
            expected.mask.tolist(),
        )
        for cell in (np.argwhere(np.ones((7, 12))) - 3).tolist():
            assert (cell in region) == (cell in expected)
    assert restored["picture"]._repr_svg_() == fresh["picture"]._repr_svg_()


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_round_trip(protocol):
    check(pickle.loads(pickle.dumps(samples(), protocol)))


def test_round_trip_of_rasters():
    check_rasters(pickle.loads(pickle.dumps(rasters())))


def test_version_1_still_loads():
    check(pickle.loads(FIXTURE.read_bytes()))


def test_version_2_still_loads():
    stored_samples, stored_rasters = pickle.loads(FIXTURE.with_name("version2.pickle").read_bytes())
    check(stored_samples)
    check_rasters(stored_rasters)


def test_a_lattice_of_version_2_still_cuts_corners():
    lattice = pickle.loads(FIXTURE.with_name("version2-corners.pickle").read_bytes())
    assert lattice.passable.tolist() == [[True, False], [False, True]]
    assert (
        lattice.path((0, 0), (1, 1)).steps
        == pickle.loads(pickle.dumps(lattice)).path((0, 0), (1, 1)).steps
        == 1
    )


def test_version_3_still_loads():
    stored_samples, stored_rasters, stored = pickle.loads(FIXTURE.with_name("version3.pickle").read_bytes())
    check(stored_samples)
    check_rasters(stored_rasters)
    for old, new in zip(stored["spaces"], rules()["spaces"], strict=True):
        assert (repr(old), all_distances(old)) == (repr(new), all_distances(new))
    assert stored["path"].points[[0, -1]].tolist() == [[0, 0], [1, 4]]
    way = stored["routes"].path_to((0, 2))
    assert (way.cells[:, 1].tolist(), way.cost) == ([2, 1, 0], 3)


def test_a_pickle_names_only_public_classes():
    named = {arg for op, arg, _ in pickletools.genops(pickle.dumps(samples(), 3)) if op.name == "GLOBAL"}
    assert named == {"gridwave Grid", "gridwave Path", "gridwave Region", "gridwave Picture"}


@pytest.mark.parametrize("sample", [LATTICE, ROUTES], ids=["Lattice", "Routes"])
def test_lattices_and_routes_have_a_public_name_and_a_version(sample):
    named = {arg for op, arg, _ in pickletools.genops(pickle.dumps(sample, 3)) if op.name == "GLOBAL"}
    assert named == {f"gridwave {type(sample).__name__}"}
    state = sample.__getstate__()
    with pytest.raises(gridwave.FormatError, match="upgrade"):
        object.__new__(type(sample)).__setstate__({**state, "version": state["version"] + 1})
    for key in state:
        refuses(sample, {**state, key: "text"})


def test_a_later_version_is_refused():
    stored = FIXTURE.read_bytes()
    assert stored.count(b"version\x94K\x01") == 1
    with pytest.raises(gridwave.FormatError, match=r"format version 200, .* upgrade gridwave"):
        pickle.loads(stored.replace(b"version\x94K\x01", b"version\x94K\xc8"))


def test_every_class_checks_its_state():
    all_samples = samples()
    grid, path, region = all_samples["grids"]["costs"], all_samples["paths"][0], all_samples["regions"][0]
    for sample in [grid, path, region, all_samples["picture"]]:
        state = sample.__getstate__()
        cut = {key: value[:-1] if isinstance(value, bytes) else value for key, value in state.items()}
        for bad, message in [({**state, "version": 200}, "upgrade"), (cut, "damaged"), ((), "damaged")]:
            with pytest.raises(gridwave.FormatError, match=message):
                object.__new__(type(sample)).__setstate__(bad)


def one_of_each_class():
    stored = samples()
    return [stored["grids"]["edited"], stored["paths"][0], stored["regions"][0], stored["picture"]]


def refuses(sample, state):
    with pytest.raises(gridwave.FormatError, match="damaged"):
        object.__new__(type(sample)).__setstate__(state)


def test_any_changed_bit_of_an_array_is_noticed():
    for sample in one_of_each_class():
        state = sample.__getstate__()
        for key in [key for key, value in state.items() if isinstance(value, bytes)]:
            for at in range(len(state[key])):
                changed = bytearray(state[key])
                changed[at] ^= 1 << at % 8
                refuses(sample, {**state, key: bytes(changed)})


LATER_FIELDS = {
    "checksum",
    "links",
    "placement",
    "axes",
    "elevation",
    "points",
    "turning",
    "unknown",
    "too_near",
    "lines",
    "zones",
}


@pytest.mark.parametrize("version", [1, 3])
def test_a_missing_or_senseless_field_is_noticed(version):
    for sample in one_of_each_class():
        state = {**sample.__getstate__(), "version": version}
        if version == 1:
            state = {key: state[key] for key in state.keys() - LATER_FIELDS}
        for key in state:
            refuses(sample, {other: state[other] for other in state.keys() - {key}})
            for value in ["text", -1, (2**70, 1), [(-1, 0)], b"\xff" * 8, {"moves": 4}, object]:
                if (version, key, type(value)) != (1, "cells", bytes):
                    refuses(sample, {**state, key: value})


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_is_edited_alone(duplicate):
    grid = gridwave.Grid([[1, 1, 1, 1]])
    twin = duplicate(grid)
    grid.set_open((0, 1), False)
    twin.set_open((0, 3), False)
    assert (len(grid.reach((0, 0))), len(twin.reach((0, 0)))) == (1, 3)
