"""The maps to measure on, as arrays that are true on open cells."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import gridwave

Passable = NDArray[np.bool_]

GAME_SETS = ["dao", "sc1", "bg512", "cities", "rooms"]


def game_maps(folder: Path) -> dict[str, Passable]:
    """The maps of the Moving AI game sets that are in `folder`."""
    files = [file for name in GAME_SETS for file in sorted((folder / name).glob("*.map"))]
    if not files:
        raise SystemExit(f"{folder} has no .map file in any of its folders {', '.join(GAME_SETS)}")
    return {f"{file.parent.name}/{file.stem}": gridwave.load(file).components() >= 0 for file in files}


def generated_maps() -> dict[str, Passable]:
    rng = np.random.default_rng(1)
    buildings = np.ones((1024, 1024), bool)
    for row, col, height, width in rng.integers([0, 0, 8, 8], [1024, 1024, 48, 48], (400, 4)):
        buildings[row : row + height, col : col + width] = False

    rooms = np.ones((512, 512), bool)
    rooms[::32] = rooms[:, ::32] = False
    for row, col in np.ndindex(16, 16):
        rooms[32 * row, 32 * col + rng.integers(1, 32)] = True
        rooms[32 * row + rng.integers(1, 32), 32 * col] = True

    blocks = (rng.random((32, 32)) < 0.75).repeat(8, axis=0).repeat(8, axis=1)
    return {"buildings": buildings, "rooms": rooms, "blocks": blocks, "noise": rng.random((512, 512)) < 0.8}
