"""Reads what lies above the sewer into a scene, and floods it with each storm."""

import shapely
from pyproj import Proj

from flood.maps.overlays import read_outlines
from flood.maps.scene import Flooding, Scene
from flood.maps.street_plan import StreetPlan
from flood.model.runs import Overflow, Run
from flood.network.elements import XY, some
from flood.network.layers import Place, read_places
from flood.network.outfalls import centre_of
from flood.network.plane import Plane
from flood.repair import Repaired
from flood.report import Inundation, Scenario
from flood.study import Progress, Study
from flood.surface.coverage import left_out_districts, modelled_cells
from flood.surface.depths import patches
from flood.surface.rims import rim_surface
from flood.surface.roads import Roads, read_roads
from flood.surface.routes import Router, is_flooded
from flood.surface.spread import spread
from flood.surface.streets import MAX_WALK_TO_ROAD, Streets
from flood.surface.terrain import Grid

_SHORTEST_OVERFLOW = 60.0  # seconds


def set_scene(study: Study, repaired: Repaired, assumed: str) -> Scene:
    """`assumed` is what the sewer's model assumes, in words. Warnings are added to the network's."""
    network, plane, warnings = repaired.network, repaired.plane, repaired.network.warnings
    ground, centre = repaired.terrain or rim_surface(network), centre_of(network)
    shelters, cctv, starts = (
        read_places(source, kind, plane, centre, warnings)
        for source, kind in ((study.shelters, "shelter"), (study.cctv, "CCTV"), (study.starts, "start"))
    )
    roads = read_roads(study.roads, plane, ground) if study.roads else Roads.plain([])
    districts = left_out_districts(network, study.assumptions.catchment_distance)
    modelled = modelled_cells(ground, districts)
    if beyond := [place.name for place in (*shelters, *starts) if not modelled.at(place.xy)]:
        warnings.append(f"Not modelled, since the simulated ground does not reach them: {some(beyond)}.")
    terrain = f"terrain from {'the GeoTIFF' if study.terrain else 'the rim levels'}"
    return Scene(
        title=study.title,
        assumed=f"Assumed: {assumed}; {terrain}, in {ground.cell:g} m cells; overflow does not drain back.",
        north=_north(plane, centre),
        network=network,
        dead_ends=repaired.dead_ends,
        behind=repaired.behind,
        ground=ground,
        modelled=modelled,
        districts=sorted(filter(shapely.area, shapely.get_parts(districts)), key=shapely.area, reverse=True),
        plan=StreetPlan(roads, ground),
        buildings=read_outlines(study.buildings, plane, ground, warnings),
        parcels=read_outlines(study.parcels, plane, ground, warnings),
        shelters=shelters,
        cctv=cctv,
        starts=starts,
        streets=_streets(roads, starts, shelters, warnings) if starts else None,
        safe_depth=study.assumptions.safe_depth,
    )


def flood_scene(scene: Scene, run: Run, scenario: Scenario, progress: Progress) -> Flooding:
    """Spreads a run's overflow and finds the routes through it. `scenario` gets the figures."""
    # The time in which the whole overflow would pass at its peak rate.
    peak_rate = sum(each.peak_rate for each in run.overflows)
    seconds = max(scenario.flood_volume / (peak_rate or 1), _SHORTEST_OVERFLOW)
    stage = f"Spreading the overflow of {run.storm.label}"

    def pour(overflows: list[Overflow]) -> tuple[Grid, float]:
        sources = [(each.node.xy, each.volume) for each in overflows if each.node.xy]
        return spread(scene.ground, sources, seconds, lambda: progress(stage, 0, None))

    depths, lost = pour(run.overflows)
    elsewhere = [each for each in run.overflows if each.node not in scene.behind]
    without_dead_ends = pour(elsewhere)[0] if len(elsewhere) < len(run.overflows) else depths
    water, walks = patches(depths), []
    if scene.streets:
        router = Router(scene.streets, scene.shelters, depths, scene.modelled, scene.safe_depth)
        walks = [router.walk(start) for start in scene.starts]
    closed = [shelter for shelter in scene.shelters if is_flooded(shelter, depths, scene.safe_depth)]
    scenario.inundation = Inundation(
        area=round(sum(patch.area for patch in water), 1),
        max_depth=round(float(depths.values.max()), 2),
        volume_on_map=round(sum(patch.volume for patch in water), 2),
        volume_off_map=round(lost, 2),
    )
    scenario.flooded_shelters = [shelter.name for shelter in closed]
    scenario.routes = [walk.route for walk in walks]
    return Flooding(run, scenario, depths, without_dead_ends, water, walks, closed)


def _streets(roads: Roads, starts: list[Place], shelters: list[Place], warnings: list[str]) -> Streets:
    streets = Streets(roads, [*starts, *shelters])
    if remote := [place.name for place in shelters if place not in streets.doors]:
        warnings.append(f"No route uses {some(remote)}: no road is within {MAX_WALK_TO_ROAD:g} m.")
    if streets.unmarked_bridges:
        warnings.append(
            f"Roads cross with no shared vertex at {streets.unmarked_bridges:,} spots, which were taken for "
            "bridges. Where a route may turn there, split the lines."
        )
    return streets


def _north(plane: Plane, centre: XY) -> float:
    if plane.crs is None:
        return 0.0
    longitude, latitude = plane.publish(shapely.Point(centre)).coords[0]
    return -float(Proj(plane.crs).get_factors(longitude, latitude).meridian_convergence)
