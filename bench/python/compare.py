"""Times gridwave against other Python libraries on one thread, checks every answer, and prints tables."""

import argparse
import platform
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import fmean, geometric_mean, median
from typing import Any

import numpy as np
from contenders import CONTENDERS, RANGE, Array, Cell, Gridwave, ScipyBreadthFirst, ScipyDijkstra
from maps import Passable, game_maps, generated_maps
from scipy import ndimage

QUERIES_A_MAP = 3
SECONDS_A_QUERY = 0.04
LEAST_RUNS = 2
LIBRARIES = ["gridwave", "numpy", "tcod", "scikit-image", "scipy", "dijkstra3d", "pyastar2d"]


@dataclass
class Query:
    source: Cell
    goal: Cell
    # The distances from the source, by scipy's Dijkstra.
    expected: Array


def right_distances(answer: Array, query: Query) -> bool:
    return np.array_equal(np.where(answer < 2**31 - 1, answer, np.inf), query.expected)


def right_path(answer: Any, query: Query) -> bool:
    cells = np.array(answer, int)
    return bool(
        (tuple(cells[0]), tuple(cells[-1])) == (query.source, query.goal)
        and (np.abs(np.diff(cells, axis=0)).sum(axis=1) == 1).all()
        and np.array_equal(query.expected[tuple(cells.T)], np.arange(len(cells)))
    )


def right_count(answer: int, query: Query) -> bool:
    return bool(answer == (query.expected <= RANGE).sum())


@dataclass
class Workload:
    title: str
    method: str
    has_costs: bool
    is_right: Callable[[Any, Query], bool]
    # By contender and then by map: the seconds for a query, and for preparing the map.
    times: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))
    preparation: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))

    def suits(self, contender: Any) -> bool:
        return hasattr(contender, self.method) and not (
            self.has_costs and hasattr(contender, "unit_costs_only")
        )

    def lead(self, map_name: str, without: str = "") -> float:
        """How many times faster gridwave is than the fastest peer on this map."""
        best = min(
            times[map_name] for name, times in self.times.items() if name not in (Gridwave.name, without)
        )
        return best / self.times[Gridwave.name][map_name]


def seconds(call: Callable[[], object]) -> float:
    """The median time of a call, freeing its result included."""
    runs: list[float] = []
    stop = time.perf_counter() + SECONDS_A_QUERY
    while len(runs) < LEAST_RUNS or time.perf_counter() < stop:
        began = time.perf_counter()
        call()
        runs.append(time.perf_counter() - began)
    return median(runs)


def queries_on(passable: Passable, costs: Array | None) -> list[Query]:
    """Random pairs of cells in the map's largest component."""
    labels, _ = ndimage.label(passable)
    cells = np.argwhere(labels == np.bincount(labels[passable]).argmax())
    pairs = np.random.default_rng(2).choice(cells, (QUERIES_A_MAP, 2)).tolist()
    reference = ScipyDijkstra(passable, costs)
    return [Query(tuple(source), tuple(goal), reference.distances(tuple(source))) for source, goal in pairs]


def measure(workload: Workload, map_name: str, passable: Passable) -> None:
    costs = np.random.default_rng(3).integers(1, 10, passable.shape) if workload.has_costs else None
    queries = queries_on(passable, costs)
    for contender in filter(workload.suits, CONTENDERS):
        began = time.perf_counter()
        prepared = contender(passable, costs)
        workload.preparation[contender.name][map_name] = time.perf_counter() - began
        times = []
        for query in queries:
            cells = [query.source, query.goal] if workload.method == "path" else [query.source]
            call = partial(getattr(prepared, workload.method), *cells)
            if not workload.is_right(call(), query):
                raise SystemExit(f"wrong answer from {contender.name}: {workload.title}, {map_name}, {cells}")
            times.append(seconds(call))
        workload.times[contender.name][map_name] = fmean(times)


def table(header: list[str], rows: list[list[str]], names: int) -> str:
    """A Markdown table whose columns, after the first `names`, are numbers."""
    rule = ["---"] * names + ["---:"] * (len(header) - names)
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, rule, *rows])


def report(workloads: list[Workload], map_names: list[str]) -> None:
    print(
        f"Python {platform.python_version()}, " + ", ".join(f"{name} {version(name)}" for name in LIBRARIES)
    )
    print(
        "\nGeometric means over the maps. Queries include allocating the answer, but not preparing the map.\n"
    )
    rows = []
    for workload in workloads:
        means = {name: geometric_mean(times.values()) for name, times in workload.times.items()}
        for name in sorted(means, key=means.__getitem__):
            preparation = geometric_mean(workload.preparation[name].values())
            figures = [f"{preparation * 1e6:,.0f}", f"{means[name] * 1e6:,.1f}"]
            rows.append([workload.title, name, *figures, f"{means[name] / means[Gridwave.name]:,.1f}"])
    print(table(["Work", "Library", "Prepare (us)", "Query (us)", "Times gridwave's"], rows, names=2))

    print("How many times faster gridwave is than whichever peer is fastest on each map.\n")
    leads = {name: [workload.lead(name) for workload in workloads] for name in map_names}
    leads["**Geometric mean**"] = [geometric_mean(column) for column in zip(*leads.values(), strict=True)]
    leads["The same, without scipy's search with own code"] = [
        geometric_mean(workload.lead(name, ScipyBreadthFirst.name) for name in map_names)
        for workload in workloads
    ]
    rows = [[name, *(f"{lead:.1f}" for lead in row)] for name, row in leads.items()]
    print(table(["Map", *(workload.title for workload in workloads)], rows, names=1), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "maps", nargs="?", type=Path, help="a folder of Moving AI sets; by default, generated maps"
    )
    folder = parser.parse_args().maps
    maps = game_maps(folder) if folder else generated_maps()
    workloads = [
        Workload("Distance map", "distances", False, right_distances),
        Workload("Distance map, costs 1 to 9", "distances", True, right_distances),
        Workload("Path with its cells", "path", False, right_path),
        Workload(f"Count within {RANGE} steps", "count", False, right_count),
    ]
    for name, passable in maps.items():
        print(f"measuring {name}", file=sys.stderr)
        for workload in workloads:
            measure(workload, name, passable)
    report(workloads, list(maps))


if __name__ == "__main__":
    main()
