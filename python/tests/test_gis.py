"""Sites, tables of costs, files for a GIS, DataArrays, and rasters in degrees."""

import json
import pickle

import numpy as np
import pytest
import rasterio
import rioxarray
import xarray
from helpers import EXAMPLES, data, python
from pyproj import Geod
from rasterio.transform import Affine
from scipy import ndimage

import gridwave
from gridwave import ArgumentError, CellError, FormatError, Grid, load

COSTS = np.random.default_rng(0).uniform(1, 9, (12, 17)).astype(np.float32)
COSTS[3:9, 8] = np.nan
METRES = Affine(30, 0, 500_000.1, 0, -20, 4_100_000.7)
DEGREES = Affine(0.01, 0, 10, 0, -0.01, 60)
ALBERS = "+proj=aea +lat_0=23 +lon_0=-96 +lat_1=29 +lat_2=45 +datum=WGS84"


def saved(path, cells=COSTS, crs="EPSG:32633", transform=METRES, **options):
    profile = {"height": cells.shape[0], "width": cells.shape[1], "count": 1, "dtype": cells.dtype}
    with rasterio.open(path, "w", crs=crs, transform=transform, **profile, **options) as raster:
        raster.write(cells, 1)
    return path


def test_a_table_of_costs():
    grid = Grid(~np.isnan(COSTS), costs=COSTS, moves=8)
    sites = [(0, 0), (11, 16), (4, 8), (5, 2)]
    rows = [
        grid.distances(s)[tuple(np.transpose(sites))] if grid.passable[s] else [np.inf] * 4 for s in sites
    ]
    np.testing.assert_array_equal(grid.cost_matrix(sites), rows, strict=True)
    np.testing.assert_array_equal(grid.cost_matrix(sites[1], sites[2:], threads=2), [rows[1][2:]])
    assert grid.cost_matrix([], sites).shape == (0, 4)
    with pytest.raises(CellError, match=r"\(12, 0\)"):
        grid.cost_matrix(sites, (12, 0))


def test_links_count_in_a_table_and_outlast_new_costs():
    grid = Grid([[1, 1, 0, 1]])
    grid.link((0, 1), (0, 3), 7, one_way=True)
    assert grid.with_costs([[2] * 4]).cost_matrix([(0, 0), (0, 3)]).tolist() == [[0, 9], [np.inf, 0]]


def test_keeping_off_the_walls():
    office = load(EXAMPLES / "office.yaml")
    room = office.clearance()
    np.testing.assert_allclose(room, ndimage.distance_transform_edt(office.passable, sampling=0.05))
    safe = office.inflated(0.25).with_costs(np.where(room > 0, 1 + room, np.nan))
    np.testing.assert_array_equal(safe.passable, room > 0.2501)
    assert (safe.transform, safe.crs) == (office.transform, None)
    start = office.to_cells((-3.85, -2))
    assert safe.nearest_open(start, within=0.1).tolist() == [start[0], start[1] + 2]
    assert safe.nearest_open([start, start]).shape == (2, 2)
    with pytest.raises(CellError, match=r"within 0\.09"):
        safe.nearest_open(start, within=0.09)
    for search in [safe.distances, safe.reach, safe.routes, safe.nearest, lambda cell: safe.path(cell, cell)]:
        with pytest.raises(CellError, match="`inflated` closed it; `nearest_open`"):
            search(start)
        with pytest.raises(CellError, match="is a wall"):
            search((0, 0))
    picture = safe.draw(paths=[safe.smooth(safe.path(safe.nearest_open(start), office.to_cells((3, 1.8))))])
    assert pickle.loads(pickle.dumps(picture))._repr_png_() == picture._repr_png_()


def test_sites_and_their_routes(tmp_path):
    grid = load(saved(tmp_path / "a.tif"))
    (x, y), (pond_x, pond_y) = grid.to_points([(1, 2), (3, 8)]).tolist()
    (tmp_path / "s.csv").write_text(f"name,x,y\nMill,{x},{y}\nPond,{pond_x},{pond_y}\n")
    with pytest.raises(CellError, match=r"`Pond`.*line 3.*`snap=20`"):
        grid.read_sites(tmp_path / "s.csv")
    with pytest.warns(UserWarning, match="moved `Pond`"):
        sites = grid.read_sites(tmp_path / "s.csv", snap=20)
    assert (sites.cells.tolist(), sites.names, sites.zones) == ([[1, 2], [2, 8]], ["Mill", "Pond"], None)
    path = grid.path(*sites.cells)
    grid.save_paths([None, path], tmp_path / "p.geojson", sites=sites)
    (feature,) = json.loads((tmp_path / "p.geojson").read_text())["features"]
    assert feature["properties"] == {"from": "Mill", "to": "Pond", "cost": path.cost}
    assert feature["geometry"]["coordinates"] == grid.to_points(path.cells).tolist()
    with pytest.raises(FormatError, match=r"EPSG:32634.*gdalwarp -t_srs EPSG:32633"):
        grid.read_sites(saved(tmp_path / "z.tif", crs="EPSG:32634"))


@pytest.mark.parametrize("name", ["out.tif", "out.asc"])
@pytest.mark.parametrize(("crs", "transform"), [("EPSG:2154", METRES), ("EPSG:4326", DEGREES)])
@pytest.mark.parametrize("opened", [str, rioxarray.open_rasterio])
def test_gdal_reads_what_is_saved_in_the_maps_place(tmp_path, name, crs, transform, opened):
    grid = pickle.loads(pickle.dumps(load(opened(saved(tmp_path / "a.tif", crs=crs, transform=transform)))))
    assert grid.crs == crs
    for result, none in [(grid.distances((0, 0)), np.inf), (grid.nearest([(0, 0), (9, 9)]), -1)]:
        (tmp_path / f"{name}.ovr").write_text("old")
        grid.save(result, tmp_path / name)
        assert not (tmp_path / f"{name}.ovr").exists()
        with rasterio.open(tmp_path / name) as raster:
            assert raster.crs.to_string() in (crs, "OGC:CRS84") and raster.transform.almost_equals(transform)
            np.testing.assert_allclose(raster.read(1, masked=True).filled(none), result, rtol=1e-6)


@pytest.mark.parametrize(
    ("passable", "numbers", "wanted"),
    [
        ([1, 1, 1], [-1, 0, 4], [-1, 0, 4]),
        ([1, 1, 0], [-1, 0, 4], [-1, 0, 4]),
        ([1, 1, 0], [-3, -1, -1], [-3, -1, -1]),
        ([1, 1, 0], [2, -1, -1], [2, None, None]),
        ([1, 1, 1], [-1, 0, 99], [-1, 0, None]),
    ],
)
def test_minus_one_is_no_data_only_where_it_marks_the_walls(tmp_path, passable, numbers, wanted):
    Grid([passable]).save(np.ma.masked_equal([numbers], 99), tmp_path / "out.tif")
    with rasterio.open(tmp_path / "out.tif") as raster:
        assert raster.read(1, masked=True).tolist() == [wanted]


def test_a_projection_with_no_code_is_kept_or_refused(tmp_path):
    grid = load(saved(tmp_path / "a.tif", crs=ALBERS))
    grid.save(COSTS, tmp_path / "out.tif")
    assert rasterio.open(tmp_path / "out.tif").crs == rasterio.open(tmp_path / "a.tif").crs
    with pytest.raises(ArgumentError, match=r"would lose it; write a \.tif"):
        grid.save(COSTS, tmp_path / "out.asc")
    load(tmp_path / "a.tif", elevation=rioxarray.open_rasterio(tmp_path / "a.tif"))
    with pytest.raises(FormatError, match="gdalwarp"):
        load(tmp_path / "a.tif", elevation=saved(tmp_path / "b.tif", crs=ALBERS.replace("96", "95")))


@pytest.mark.parametrize(("crs", "ellipsoid"), [("EPSG:4326", "WGS84"), ("EPSG:4277", "airy")])
def test_degrees_are_measured_on_the_ellipsoid(tmp_path, crs, ellipsoid):
    grid = load(saved(tmp_path / "a.tif", np.ones((9, 9), "f4"), crs, DEGREES), moves=16)
    grid = pickle.loads(pickle.dumps(grid))
    for cell in [(8, 4), (4, 5), (5, 5), (6, 5), (3, 2)]:
        _, _, metres = Geod(ellps=ellipsoid).inv(*grid.to_points([(4, 4), cell]).flat)
        assert grid.distances((4, 4))[cell] == pytest.approx(metres, rel=1e-7)


@pytest.mark.parametrize(
    "change",
    [
        lambda array: array,
        lambda array: array.squeeze().T,
        lambda array: array.chunk(5),
        lambda array: array.rename(x="easting", y="northing"),
    ],
)
@pytest.mark.parametrize("options", [{}, {"masked": True}, {"mask_and_scale": True}])
def test_a_data_array_is_read_as_its_file_is(tmp_path, change, options):
    file = saved(tmp_path / "a.tif", np.nan_to_num(COSTS * 4, nan=-5).astype("i2"), nodata=-5)
    with rasterio.open(file, "r+") as raster:
        raster.scales, raster.offsets = [0.25], [1]
    array = change(rioxarray.open_rasterio(file, **options))
    grid, plain = load(array), load(file)
    assert (repr(grid), grid.crs, grid.transform) == (repr(plain), plain.crs, plain.transform)
    result = grid.to_xarray(grid.distances((0, 0)))
    np.testing.assert_array_equal(result, plain.distances((0, 0)))
    assert (result.rio.crs, result.rio.transform()) == (array.rio.crs, METRES)
    assert (result + array).size == result.size
    np.testing.assert_array_equal(plain.with_costs(array).distances((0, 0)), result)


def test_a_data_array_that_was_cut_or_does_not_fit(tmp_path):
    array = rioxarray.open_rasterio(saved(tmp_path / "a.tif"))
    part = array[:, ::-2, 3:]
    np.testing.assert_allclose(load(part).to_points((1, 2)), [part.x[2], part.y[1]], rtol=1e-15)
    assert repr(load(xarray.DataArray(COSTS))) == "<gridwave.Grid 12x17, moves=4, with costs>"
    for bad, words in [(xarray.concat([array] * 2, "band"), r"isel\(band=0\)"), (array[:, [0, 1, 3]], "`y`")]:
        with pytest.raises(ArgumentError, match=words):
            load(bad)
    with pytest.raises(FormatError, match="reproject_match"):
        load(array[:, 1:], elevation=array[:, :-1])
    with pytest.raises(ArgumentError, match="reproject_match"):
        load(array[:, 1:]).with_costs(array[:, :-1])


def test_xarray_is_optional():
    code = "import sys; sys.modules['xarray'] = None; import gridwave; g = gridwave.load(sys.argv[1]); "
    done = python("-c", code + "g.to_xarray(g.with_costs(g.costs).costs)", EXAMPLES / "friction.tif")
    assert "pip install xarray" in done.stderr


@pytest.mark.data
def test_a_real_raster_in_degrees():
    distances = gridwave.load(data() / "rasters/rwanda_friction.tif", corners="always").distances((35, 55))
    reached = distances[np.isfinite(distances)]
    assert (len(reached), round(reached.max(), 4)) == (3818, 869.9177)
