"""Pictures, in a notebook and in files."""

import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import ROOM, python

import gridwave
from gridwave import Grid


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.SVG", b"<svg"), ("a.gif", b"GIF89a"), ("a.html", b"<html")]
)
def test_save(tmp_path, name, start):
    grid = Grid(ROOM)
    grid.draw(distances=grid.distances((0, 0)), path=grid.path((0, 0), (2, 3))).save(tmp_path / name)
    assert start in (tmp_path / name).read_bytes()[:100]


def test_a_notebook_gets_a_drawing_only_of_a_small_grid():
    assert ElementTree.fromstring(Grid(ROOM).draw()._repr_svg_()).tag.endswith("svg")
    large = Grid(np.ones((300, 300))).draw()
    assert large._repr_svg_() is None
    assert large._repr_png_().startswith(b"\x89PNG")


def test_distances_and_paths_change_the_picture():
    grid = Grid(ROOM)
    options = [{}, {"distances": grid.distances((0, 0))}, {"path": grid.path((0, 0), (2, 3))}]
    assert len({grid.draw(**option)._repr_png_() for option in options}) == 3


def test_a_path_that_stops_short_is_drawn_so():
    grid = Grid(ROOM)
    short, whole = grid.path((0, 0), (0, 4), closest=True), grid.path((0, 0), (0, 2))
    assert np.array_equal(short.cells, whole.cells)
    assert grid.draw(path=short)._repr_svg_() != grid.draw(path=whole)._repr_svg_()


def test_unreached_cells_may_be_marked_in_any_usual_way():
    grid = Grid(ROOM)
    steps = grid.distances((0, 0), dtype=np.uint32)
    forms = [steps, steps.tolist(), np.asfortranarray(steps), steps.view(np.int32)]
    forms.append(grid.distances((0, 0)))
    assert len({grid.draw(distances=form)._repr_svg_() for form in forms}) == 1


def test_a_negative_distance_is_drawn():
    grid = Grid([[1, 1, 1]])
    assert "3 cells reached" in grid.draw(distances=grid.distances((0, 0), initial=-2))._repr_svg_()


def test_a_picture_does_not_follow_later_changes():
    grid = Grid(ROOM, moves=8)
    distances = grid.distances((0, 0))
    picture = grid.draw(distances=distances)
    before = picture._repr_png_()
    grid.set_open((0, 1), False)
    distances[:] = 0
    assert picture._repr_png_() == before


def test_bad_arguments(tmp_path):
    grid = Grid(ROOM)
    with pytest.raises(gridwave.ArgumentError, match=r"`distances` has shape \(5, 3\)"):
        grid.draw(distances=ROOM.T)
    with pytest.raises(gridwave.ArgumentError, match="`path` is"):
        grid.draw(path=[(0, 0)])
    with pytest.raises(gridwave.ArgumentError, match="`path` leaves this grid"):
        Grid([[1]]).draw(path=grid.path((0, 0), (0, 1)))
    volume = gridwave.Lattice(np.ones((1, 1, 2)), moves=6)
    with pytest.raises(gridwave.ArgumentError, match="`path` leaves this grid"):
        grid.draw(path=volume.path((0, 0, 0), (0, 0, 1)))
    with pytest.raises(gridwave.ArgumentError, match=r"\.png, \.svg, \.gif or \.html"):
        grid.draw().save(tmp_path / "picture.jpg")
    with pytest.raises(FileNotFoundError, match="absent"):
        grid.draw().save(tmp_path / "absent/picture.png")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
def test_running_out_of_memory_is_an_error_and_leaves_no_file(tmp_path):
    code = """
import os, resource, numpy, gridwave
picture = gridwave.Grid(numpy.ones((900, 900))).draw()
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (size + (6 << 20), -1))
for name in ("a.png", "a.svg", "a.gif"):
    try:
        picture.save(name)
    except MemoryError:
        print(name)
"""
    done = python("-c", code, cwd=tmp_path)
    assert (done.stdout.split(), list(tmp_path.iterdir())) == (["a.png", "a.svg", "a.gif"], []), done.stderr
