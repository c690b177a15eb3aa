"""Maze pictures as drawing programs, scanners and web sites leave them."""

import pickle
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from scipy import ndimage

from gridwave import load

pytestmark = pytest.mark.filterwarnings("ignore:.*closed the margin")

CELLS, PITCH, MARGIN = 7, 20, 30
SIDE = CELLS * PITCH


def maze(seed, wall):
    """A picture of a maze entered at the top left and left at the bottom right, and its solution's cells."""
    chance, ways, trail = random.Random(seed), {(0, 0): [(0, 0)]}, [(0, 0)]
    while trail:
        x, y = trail[-1]
        near = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        if near := [cell for cell in near if cell not in ways and min(cell) >= 0 and max(cell) < CELLS]:
            trail.append(chance.choice(near))
            ways[trail[-1]] = list(trail)
        else:
            trail.pop()
    pixels = np.full((SIDE + wall, SIDE + wall), 0, np.uint8)
    last = (CELLS - 1, CELLS - 1)
    for pair in [*(way[-2:] for way in ways.values()), [(0, -1), (0, 0)], [last, (CELLS - 1, CELLS)]]:
        (left, top), (right, bottom) = np.min(pair, 0) * PITCH + wall, (np.max(pair, 0) + 1) * PITCH
        pixels[max(top, 0) : bottom, left:right] = 255
    return ImageOps.expand(Image.fromarray(pixels), MARGIN, 255).convert("RGB"), ways[last]


def visited(path, scale=1, turn=0):
    """The maze's cells that a path runs through, without those that it only brushes."""
    points = (path.cells[:, ::-1] + 0.5) / scale - (MARGIN + SIDE / 2)
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    cells = ((points @ [[cos, sin], [-sin, cos]] + SIDE / 2 - 1) // PITCH).clip(0, CELLS - 1).astype(int)
    return set(map(tuple, cells.tolist()))


def captioned(image):
    draw = ImageDraw.Draw(image)
    draw.text((70, 6), "Maze 12", fill="black")
    draw.line([(MARGIN + 12, 12), (MARGIN + 12, MARGIN + 6)], "black", 2)
    return image


@pytest.mark.parametrize(
    ("name", "wall", "change", "view"),
    [
        ("plain.gif", 2, None, {}),
        ("thick.jpg", 9, None, {}),
        ("thin.jpg", 2, None, {}),
        ("lossy.webp", 3, None, {}),
        ("colour.tif", 3, None, {}),
        ("palette.tif", 3, lambda image: image.convert("P"), {}),
        ("fax.tif", 3, lambda image: image.convert("1"), {}),
        ("blurred.jpg", 4, lambda image: image.filter(ImageFilter.GaussianBlur(1.2)), {}),
        ("captioned.png", 3, captioned, {}),
        ("paper.jpg", 3, lambda image: image.point(lambda level: 50 + level * 0.62), {}),
        ("shrunk.png", 1, lambda image: image.resize((141, 141), Image.Resampling.BOX), {"scale": 141 / 201}),
        (
            "turned.jpg",
            3,
            lambda image: image.rotate(4, Image.Resampling.BICUBIC, fillcolor="white"),
            {"turn": 4},
        ),
    ],
)
@pytest.mark.filterwarnings("error:(?!.*closed the margin)", "ignore:.*the walls are faint")
def test_the_way_leads_through_the_maze(tmp_path, name, wall, change, view):
    for seed in range(3):
        image, solution = maze(seed, wall)
        options = (
            {"compression": "group4"} if name == "fax.tif" else {"quality": 60} if ".jpg" in name else {}
        )
        (change(image) if change else image).save(tmp_path / name, **options)
        grid = load(tmp_path / name)
        path = grid.path(grid.sources, grid.goals)
        cells = visited(path, **view)
        assert set(solution) <= cells and len(cells) < 2 * len(solution), seed
        assert grid.distances(grid.sources)[grid.goals[0]] == path.steps


def test_a_round_maze(tmp_path):
    image = Image.new("L", (480, 480), 255)
    draw = ImageDraw.Draw(image)
    draw.arc([20, 20, 460, 460], 10, 80, 0, 8)
    draw.arc([20, 20, 460, 460], 100, 350, 0, 8)
    draw.line([(240, 240), (394, 394)], 0, 8)
    image.resize((240, 240), Image.Resampling.LANCZOS).save(tmp_path / "round.png")
    grid = load(tmp_path / "round.png")
    assert np.hypot(*(grid.path(grid.sources, grid.goals).cells - 120).T).min() < 30


def test_marks_in_a_jpeg(tmp_path):
    image, solution = maze(1, 3)
    for (x, y), colour in [(solution[-3], "green"), (solution[2], "red")]:
        ImageDraw.Draw(image).circle((MARGIN + x * PITCH + 11, MARGIN + y * PITCH + 11), 6, colour)
    image.save(tmp_path / "marked.jpg")
    grid = load(tmp_path / "marked.jpg")
    path = grid.path(grid.sources, grid.goals)
    assert ((path.cells[[0, -1], ::-1] - MARGIN) // PITCH == [solution[-3], solution[2]]).all()
    assert set(solution[2:-2]) <= visited(path)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_read_as_it_is_shown(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    maze(0, 4)[0].crop((30, 30, 110, 80)).save(tmp_path / "photo.webp", exif=exif, lossless=True)
    shown = np.array(ImageOps.exif_transpose(Image.open(tmp_path / "photo.webp")).convert("1"))
    grid = load(tmp_path / "photo.webp", wall="black")
    np.testing.assert_array_equal(grid.components() + 1, ndimage.label(shown)[0])


def test_every_question_between_the_ends_keeps_inside_the_maze(tmp_path):
    maze(0, 2)[0].save(tmp_path / "maze.png")
    grid = load(tmp_path / "maze.png")
    path = grid.path(grid.sources, grid.goals)
    assert grid.paths(grid.sources, grid.goals) == [path]
    assert grid.path_costs(grid.sources, grid.goals).tolist() == [path.cost]
    for (cell,), ends in [(grid.sources, grid.goals), (grid.goals, grid.sources)]:
        flow, walk = grid.flow(ends), [np.array(cell)]
        while (move := flow[tuple(walk[-1])]).any():
            walk.append(walk[-1] + move)
        assert (len(walk) - 1, np.min(walk)) == (path.steps, MARGIN)


def test_the_margin_is_settled_at_loading_however_cells_are_spelled(tmp_path):
    maze(0, 2)[0].save(tmp_path / "maze.png")
    with pytest.warns(UserWarning, match='closed the margin.*margin="open"'):
        closed = pickle.loads(pickle.dumps(load(tmp_path / "maze.png")))
    opened = load(tmp_path / "maze.png", margin="open")
    for grid, leaves in [(closed, False), (opened, True)]:
        path = grid.path(grid.sources, grid.goals)
        assert path == grid.path(iter(grid.sources), [grid.goals[0]] * 2)
        assert (path.cells.min() < MARGIN) == leaves
