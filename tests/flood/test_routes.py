import numpy as np
import pytest
import shapely

from flood.network.layers import Place
from flood.network.plane import Plane, known_crs
from flood.surface.roads import Roads, read_roads
from flood.surface.routes import Router
from flood.surface.streets import Streets
from flood.surface.terrain import Grid

X, Y = np.meshgrid(np.arange(-49, 450, 2.0), np.arange(249, -50, -2.0))
# Long lines that cross with no shared vertex, as hand-drawn roads do.
BLOCKS = [shapely.LineString([(x, -10), (x, 210)]) for x in range(0, 401, 100)]
BLOCKS += [shapely.LineString([(-10, y), (410, y)]) for y in range(0, 201, 100)]
NEAR, FAR = Place("near", (200, 0)), Place("far", (400, 200))


def walk(depths, start=(0, 0), shelters=(NEAR, FAR), roads=BLOCKS, modelled=True):
    water, known = (Grid(values * np.ones(X.shape), -50, 250, 2) for values in (depths, modelled))
    start = Place("start", start)
    streets = Streets(roads if isinstance(roads, Roads) else Roads.plain(roads), [start, *shelters])
    found = Router(streets, list(shelters), water, known, 0.3).walk(start)
    return found.route, found.line


def pond(x, y, radius, depth):
    return depth * (np.hypot(X - x, Y - y) < radius)


def test_on_dry_roads_the_nearest_shelter_is_best():
    route, _ = walk(0)
    assert (route.status, route.shelter, route.length, route.max_depth) == ("safe", "near", 200, 0)


def test_deep_water_is_walked_around_and_a_puddle_is_not():
    route, line = walk(pond(150, 0, 20, 0.5))
    assert (route.shelter, route.length, route.max_depth) == ("near", 400, 0)
    assert line.distance(shapely.Point(150, 0)) > 20
    route, _ = walk(pond(150, 0, 20, 0.1))
    assert (route.length, route.max_depth) == (200, 0.1)


def test_a_flooded_shelter_is_shunned():
    assert walk(pond(200, 0, 10, 0.1))[0].shelter == "far"


def test_someone_in_water_is_led_out_by_the_shallowest_way_though_it_is_longer():
    depths = np.maximum(0.5 * ((X < 112) & (Y < 180)), pond(125, 0, 15, 1.2) + pond(125, 100, 15, 0.9))
    route, line = walk(depths, start=(100, 0))
    assert (route.status, route.shelter, route.max_depth) == ("starts_in_water", "far", 0.5)
    assert line.distance(shapely.Point(100, 200)) < 1


def test_where_there_is_no_safe_route_it_says_so():
    moat = 0.6 * (abs(X - 150) < 10)
    route, line = walk(moat)
    assert (route.status, route.shelter, line) == ("no_safe_route", None, None)
    route, line = walk(np.maximum(moat, pond(0, 0, 30, 0.4)))
    assert (route.status, route.shelter) == ("no_safe_route", None)
    assert line.length == pytest.approx(30, abs=5)
    assert "no road leads out" in walk(1.0)[0].advice
    assert "nearest road" in walk(0, start=(0, -900))[0].advice


def test_the_way_from_the_door_to_the_road_counts():
    assert walk(0.6 * (abs(Y + 20) < 4), start=(50, -40))[0].status == "no_safe_route"


def test_a_road_that_stops_just_short_of_another_joins_it():
    roads = [shapely.LineString([(0, 0), (198, 0)]), shapely.LineString([(200, -30), (200, 200)])]
    assert walk(0, shelters=[Place("top", (200, 200))], roads=roads)[0].length == pytest.approx(400, abs=4)


def test_a_route_says_in_words_whether_it_is_safe():
    assert walk(0)[0].advice == "Safe: 200 m to near, on dry roads."
    assert walk(pond(0, 0, 30, 0.72))[0].advice.startswith("Unsafe")


def test_ground_that_is_not_modelled_is_shunned_and_never_called_dry():
    route, _ = walk(0, modelled=pond(150, 0, 45, 1) == 0)
    assert (route.status, route.length) == ("safe", 400)
    route, _ = walk(0, modelled=X < 150)
    assert route.status == "not_modelled" and "dry" not in route.advice


def drawn_roads(town, lines, properties):
    """The roads as they are read from a file, moved to where `walk` has its water."""
    path = town.layer("roads.geojson", "LineString", lines, properties)
    east, north = town.nodes["A"]["X"], town.nodes["A"]["Y"]
    crs = known_crs("EPSG:5186")
    roads = read_roads(path, Plane(crs, crs), Grid(np.zeros(X.shape), east, north, 2))
    return roads._replace(lines=shapely.transform(roads.lines, lambda xy: xy - (east, north)))


# A road along y = 0 passes over one along x = 100, and a detour joins their ends.
FLYOVER = [[(0, 0), (60, 0)], [(60, 0), (140, 0)], [(140, 0), (200, 0), (200, 100), (100, 100)]]
FLYOVER += [[(100, 100), (100, -40)]]
BELOW = [Place("below", (100, -40))]


@pytest.mark.parametrize(
    ("header", "raised", "plain"),
    [("bridge", "yes", None), ("layer", 1, 0), ("교량여부", "유", "무"), ("type", "Viaduct", "Local")],
)
def test_a_route_stays_on_a_bridge(town, header, raised, plain):
    roads = drawn_roads(town, FLYOVER, [{header: value} for value in (plain, raised, plain, plain)])
    assert walk(0, shelters=BELOW, roads=roads)[0].length == 540


def test_a_bridge_is_dry_over_a_flooded_road_and_a_tunnel_is_not_modelled(town):
    def over(header, depths):
        roads = drawn_roads(town, FLYOVER, [{header: value} for value in ("no", "yes", "no", "no")])
        return walk(depths, shelters=[NEAR], roads=roads)[0]

    assert over("bridge", pond(100, 0, 15, 1.0)).advice == "Safe: 200 m to near, on dry roads."
    assert over("tunnel", 0).status == "not_modelled"


def test_in_a_surveyed_layer_a_crossing_with_no_vertex_is_no_junction():
    spurs = [[(60, 0), (60, 20)], [(140, 0), (140, 20)]]
    roads = [shapely.LineString(line) for line in FLYOVER + spurs]
    assert walk(0, shelters=BELOW, roads=roads)[0].length == 540


@pytest.mark.parametrize("header", ["name", "FULLNAME", "STREET_NAME", "도로명"])
def test_street_names_are_read(town, header):
    roads = drawn_roads(town, FLYOVER[:1], [{"id": "R1", header: "Market  Street"}])
    assert list(roads.names) == ["Market Street"]
