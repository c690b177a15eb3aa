"""gridwave.cuda against a Grid: on a card if there is one, and otherwise on the stand-in in no_card/."""

import ctypes
import importlib
import importlib.util
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import gridwave
from gridwave import ArgumentError, CellError, Grid, cuda

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in needs g++ and ucontext")


@pytest.fixture(scope="module", autouse=True)
def cp():
    with pytest.MonkeyPatch.context() as patch:
        try:
            cuda._cupy()
        except (ImportError, RuntimeError):
            spec = importlib.util.spec_from_file_location("cupy", Path(__file__).parent / "no_card/cupy.py")
            patch.setitem(sys.modules, "cupy", importlib.util.module_from_spec(spec))
            spec.loader.exec_module(sys.modules["cupy"])
        # Small maps must meet tiles that are put off, too.
        patch.setattr(cuda, "_FEW_TILES", 2)
        yield sys.modules["cupy"]


@pytest.fixture
def card_alone(monkeypatch):
    monkeypatch.setattr(cuda, "_FREE_ROUNDS", 10**6)
    monkeypatch.setattr(cuda._Search, "_on_cpu", lambda *_: pytest.fail("the card left a grid unfinished"))


def random_costs(rng, shape, dtype=np.float32):
    costs = rng.choice([0.0, 0.3, 1.1, 2.5, 9.7, 1e4], shape, p=[0.02, 0.2, 0.3, 0.3, 0.17, 0.01]).astype(
        dtype
    )
    costs[rng.random(shape) < rng.choice([0, 0.2])] = np.inf
    return costs


RULES = [
    (np.float32, {}),
    (np.float32, {"moves": 8}),
    (np.float64, {"moves": 8, "corners": "one", "step_cost": "mean", "sampling": (3, 0.7)}),
    (np.float32, {"moves": 8, "corners": "always", "sampling": (2, 2), "slope": "tobler"}),
    (np.float64, {"moves": 8, "sampling": (2, 3), "slope": "tobler"}),
    (np.float64, {"step_cost": "mean", "sampling": (1, 2), "slope": "naismith"}),
    (np.float32, {"moves": 8, "sampling": (1, 1), "slope": [(-0.6, 2), (0, 0.5), (0.1, 0), (0.5, 3)]}),
]


@pytest.mark.parametrize(("dtype", "rules"), RULES)
def test_every_rule_to_the_last_bit(dtype, rules, card_alone):
    rng = np.random.default_rng(1)
    for shape in [(1, 1), (1, 70), (32, 32), (33, 65), (100, 90)]:
        costs, sources = random_costs(rng, shape, dtype), rng.integers(0, shape, (3, 2))
        costs[tuple(sources.T)] = 1.5
        given = dict(rules)
        if "slope" in rules:
            given["elevation"] = np.where(np.isinf(costs[::-1]), np.nan, rng.integers(0, 8, shape) / 10)
            given["elevation"][tuple(sources.T)] = 0
        grid = Grid(costs=costs, **given)
        for query in [{}, {"within": 41.3, "initial": [-20.5, np.inf, 3]}]:
            found = cuda.distances(costs, sources, **query, **given)
            assert type(found) is np.ndarray and found.dtype == dtype
            np.testing.assert_array_equal(found, grid.distances(sources, dtype=dtype, **query))


def test_a_stack_is_many_grids(cp, card_alone):
    rng = np.random.default_rng(2)
    costs, cells = random_costs(rng, (3, 40, 35)), [(0, 0), (39, 34), (33, 2)]
    mask = np.zeros(costs.shape, bool)
    mask[(range(3), *np.transpose(cells))] = True
    costs[mask] = 1
    wanted = [
        Grid(costs=own).distances(cell, dtype=np.float32) for own, cell in zip(costs, cells, strict=True)
    ]
    for sources in (cells, mask, cp.asarray(mask), cp.asarray(np.array(cells))):
        found = cuda.distances(cp.asarray(costs), sources)
        assert isinstance(found, cp.ndarray)
        np.testing.assert_array_equal(found.get(), wanted)


def test_walls_types_and_layouts(card_alone):
    masked = np.ma.masked_equal([[1, 9, 1], [1, 1, 1]], 9)
    for costs in (
        masked,
        masked.astype(float).filled(np.nan),
        np.asfortranarray(masked.astype("f2").filled(np.inf)),
    ):
        found = cuda.distances(costs, (0, 0))
        assert (found.dtype, found.tolist()) == (np.float64, [[0, np.inf, 4], [1, 2, 3]])
    assert cuda.distances([[1, 2]], [(0, 0), (0, 0)], initial=[5, 1], dtype="f4").tolist() == [[1, 3]]
    assert np.isinf(cuda.distances([[1.0]], [])).all()


def test_the_result_is_of_the_kind_that_was_given(cp):
    class Tensor:
        def __init__(self, array):
            self.array, self.__dlpack__, self.__dlpack_device__ = (
                array,
                array.__dlpack__,
                array.__dlpack_device__,
            )

        def __array_namespace__(self):
            return SimpleNamespace(from_dlpack=Tensor)

    found = cuda.distances(Tensor(cp.asarray(np.ones((1, 3), np.float32))), (0, 0))
    assert found.array.get().tolist() == [[0, 1, 2]]


@pytest.mark.parametrize(("cost", "within", "reached"), [(0.1, 0.3, 4), (1e5, 1e6 - 1, 10), (1.0, 3, 4)])
def test_within_allows_for_rounding_alone(cost, within, reached, card_alone):
    for dtype in (np.float32, np.float64):
        assert (
            np.isfinite(cuda.distances(np.full((1, 20), cost, dtype), (0, 0), within=within)).sum() == reached
        )


def test_costs_that_the_card_would_flush_to_zero_go_to_the_cpu(monkeypatch):
    monkeypatch.setattr(cuda._Search, "_on_cpu", lambda *_: np.full((1, 2), 7, np.float32))
    assert cuda.distances(np.array([[1, 1e-40]], np.float32), (0, 0)).tolist() == [[7, 7]]


def test_a_narrow_front_is_finished_on_the_cpu(monkeypatch):
    costs = np.ones((2, 61, 40), np.float32)
    costs[1, 1::4, :-1] = costs[1, 3::4, 1:] = np.inf
    finished, on_cpu = [], cuda._Search._on_cpu
    monkeypatch.setattr(cuda, "_FREE_ROUNDS", 1)
    monkeypatch.setattr(
        cuda._Search, "_on_cpu", lambda self, grid: finished.append(grid) or on_cpu(self, grid)
    )
    found = cuda.distances(costs, [(0, 0)] * 2, initial=[1, 2])
    np.testing.assert_array_equal(
        found, [Grid(costs=costs[n]).distances((0, 0), initial=1 + n) for n in (0, 1)]
    )
    assert finished == [1]


@pytest.mark.parametrize(
    ("costs", "sources", "options", "error", "text"),
    [
        ([[1, -2]], (0, 0), {}, ArgumentError, r"^cell \(0, 1\) has cost -2"),
        ([[[1, 1]], [[1, np.nan]]], [(0, 1)] * 2, {}, CellError, r"^grid 1: source \(0, 1\) is a wall"),
        ([[1e38] * 9], (0, 0), {"dtype": "f4"}, ArgumentError, "too large"),
        ([[1, 1]], (0, 2), {}, CellError, r"source \(0, 2\) is outside"),
        ([[1, 1]], (0, 0.5), {}, CellError, "a cell is two integers"),
        ([[1, 1]], [[True], [False]], {}, CellError, r"mask of shape \(2, 1\)"),
        ([[[1]], [[1]]], (0, 0), {}, CellError, "each of the 2 grids"),
        ([1, 1], (0, 0), {}, ArgumentError, r"shape \(2,\)"),
        ([[1]], (0, 0), {"moves": 16}, ArgumentError, "`moves=16`"),
        ([[1]], (0, 0), {"reverse": True}, ArgumentError, "`reverse`"),
        ([[1]], (0, 0), {"diagonal_cost": 1.5}, ArgumentError, "`diagonal_cost`"),
        ([[1]], (0, 0), {"dtype": np.uint32}, ArgumentError, "`dtype`"),
        ([[1]], (0, 0), {"within": -1}, ArgumentError, "`within`"),
        ([[1]], (0, 0), {"initial": [1, 2]}, ArgumentError, "`initial`"),
        ([[1]], (0, 0), {"elevation": [[0]]}, ArgumentError, "`sampling`"),
        ([[1]], (0, 0), {"elevation": [[0, 0]], "sampling": (1, 1)}, ArgumentError, "`elevation` has shape"),
    ],
)
def test_bad_input(costs, sources, options, error, text):
    with pytest.raises(error, match=text):
        cuda.distances(costs, sources, **options)


def test_what_is_missing_is_named(cp, monkeypatch):
    def failing(error):
        def fail(*_):
            raise error

        return fail

    monkeypatch.setattr(cp, "empty", failing(cp.cuda.memory.OutOfMemoryError(8, 0)))
    with pytest.raises(MemoryError, match="the card has too little memory"):
        cuda.distances([[1]], (0, 0))
    monkeypatch.setattr(cp.cuda.runtime, "getDeviceCount", failing(RuntimeError("cudaErrorNoDevice")))
    with pytest.raises(RuntimeError, match="install NVIDIA's driver"):
        cuda.distances([[1]], (0, 0))
    monkeypatch.setitem(sys.modules, "cupy", None)
    with pytest.raises(ModuleNotFoundError, match=r"gridwave\[cuda\]"):
        cuda.distances([[1]], (0, 0))


@pytest.mark.parametrize(("real", "slope"), [("float", "flat"), ("double", "tobler"), ("float", "table")])
def test_nvidias_compiler_takes_the_kernel(real, slope):
    folder = Path(importlib.import_module("nvidia.cuda_nvrtc").__path__[0], "lib")
    nvrtc, program = ctypes.CDLL(str(folder / "libnvrtc.so.12")), ctypes.c_void_p()
    code = Path(gridwave.__file__).with_name("cuda.cu").read_bytes()
    assert nvrtc.nvrtcCreateProgram(ctypes.byref(program), code, b"cuda.cu", 0, None, None) == 0
    options = f"--std=c++17 --fmad=false -ftz=true -arch=sm_90 -DREAL={real} -DCOST=float -DSLOPE={slope}"
    options = f"{options} -DDIAGONALS=1 -DMEAN=1 -DCORNERS=never -DFEW_TILES=512".encode().split()
    status = nvrtc.nvrtcCompileProgram(program, len(options), (ctypes.c_char_p * len(options))(*options))
    log = ctypes.create_string_buffer(1 << 20)
    nvrtc.nvrtcGetProgramLog(program, log)
    assert (status, log.value.decode()) == (0, "")
