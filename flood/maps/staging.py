"""Reads what lies above the sewer into a scene, and floods it with each storm."""

import numpy as np

from flood.maps.scene import Flooding, Scene
from flood.model.runs import Run
from flood.network.elements import some
from flood.network.layers import read_places
from flood.network.outfalls import centre_of
from flood.repair import Repaired
from flood.report import Inundation, Scenario
from flood.study import Progress, Study
from flood.surface.depths import patches
from flood.surface.routes import MAX_WALK_TO_ROAD, Streets, is_flooded, read_roads
from flood.surface.spread import spread
from flood.surface.terrain import rim_surface


def set_scene(study: Study, repaired: Repaired, assumed: str) -> Scene:
    network, plane, assumptions = repaired.network, repaired.plane, study.assumptions
    ground, centre = repaired.terrain or rim_surface(network), centre_of(network)
    shelters, cctv, starts = (
        read_places(source, kind, plane, centre, network.warnings)
        for source, kind in ((study.shelters, "shelter"), (study.cctv, "CCTV"), (study.starts, "start"))
    )
    roads = read_roads(study.roads, plane, ground) if study.roads else np.array([])
    streets = Streets(roads, starts, shelters) if starts else None
    if streets and (remote := streets.off_road(shelters)):
        network.warnings.append(f"No route uses {some(remote)}: no road is within {MAX_WALK_TO_ROAD:g} m.")
    if beyond := [place.name for place in (*shelters, *starts) if not ground.covers(place.xy)]:
        network.warnings.append(f"Beyond the simulated ground, so only assumed to be dry: {some(beyond)}.")
    assumed = (
        f"Assumed: {assumed}; "
        f"terrain from {'the GeoTIFF' if study.terrain else 'the rim levels'}, in {ground.cell:g} m cells; "
        "overflow does not drain back."
    )
    return Scene(
        study.title, network, ground, roads, shelters, cctv, starts, assumed, streets, assumptions.safe_depth
    )


def flood_scene(scene: Scene, run: Run, scenario: Scenario, progress: Progress) -> Flooding:
    sources = [(each.node.xy, each.volume) for each in run.overflows if each.node.xy]
    # The time in which the whole overflow would pass at its peak rate.
    seconds = max(scenario.flood_volume / (sum(each.peak_rate for each in run.overflows) or 1), 60)
    stage = f"Spreading the overflow of {run.storm.label}"
    depths, lost = spread(scene.ground, sources, seconds, lambda: progress(stage, 0, None))
    water = patches(depths)
    walks = scene.streets.walks(depths, scene.safe_depth) if scene.streets else []
    closed = [shelter for shelter in scene.shelters if is_flooded(shelter, depths)]
    scenario.inundation = Inundation(
        area=round(sum(patch.area for patch in water), 1),
        max_depth=round(float(depths.values.max()), 2),
        volume_on_map=round(sum(patch.volume for patch in water), 2),
        volume_off_map=round(lost, 2),
    )
    scenario.flooded_shelters = [shelter.name for shelter in closed]
    scenario.routes = [walk.route for walk in walks]
    return Flooding(run, scenario, water, walks, closed)
