"""The network with its repairs, and each storm's flooding, as GeoJSON."""

import json
from typing import Any

import numpy as np
import shapely

from flood.maps.scene import Flooding, Scene
from flood.network.elements import Node, Pipe
from flood.network.plane import Plane
from flood.surface.depths import CLASSES

_Feature = tuple[Any, dict[str, Any]]


def network_geojson(scene: Scene, model_ids: dict[Node | Pipe, str], plane: Plane) -> str:
    def common(layer: str, part: Node | Pipe) -> dict[str, Any]:
        repairs = "; ".join(scene.repaired[part][1]) if part in scene.repaired else None
        return {"layer": layer, "id": part.name, "model_id": model_ids.get(part), "repairs": repairs}

    features: list[_Feature] = []
    for pipe in scene.network.pipes:
        ends = {"FromNode": pipe.inlet.node.name, "ToNode": pipe.outlet.node.name}
        if pipe.structure:
            features.append((pipe.line, common(pipe.structure.kind, pipe) | ends))
            continue
        values = {
            "Shape": pipe.shape,
            "Diameter": pipe.height,
            "Width": pipe.width or None,
            "Length": round(pipe.length, 3),
            "Roughness": pipe.roughness,
            "InletElevation": pipe.inlet.level,
            "OutletElevation": pipe.outlet.level,
        }
        features.append((pipe.line, common("conduit", pipe) | ends | values))
    for node in scene.network.nodes:
        levels = {"InvertElevation": node.invert, "RimElevation": node.rim}
        layer = "outfall" if node.outfall else "storage" if node.tank else "junction"
        features.append((shapely.Point(node.xy), common(layer, node) | levels))
    for part, (xy, _) in scene.repaired.items():
        if part not in model_ids:
            features.append((shapely.Point(xy), common("left_out", part)))
    return _collection(features, plane)


def flood_geojson(scene: Scene, flooding: Flooding, plane: Plane) -> str:
    features: list[_Feature] = []
    for patch in flooding.patches:
        values = {
            "layer": "flood",
            "depth_class": CLASSES[patch.grade].label,
            "mean_depth": round(patch.volume / patch.area, 3),
            "max_depth": round(patch.max_depth, 3),
            "area": round(patch.area, 2),
            "volume": round(patch.volume, 3),
        }
        features.append((patch.outline, values))
    features += [(outline, {"layer": "dead_end_water"}) for outline in flooding.dead_end_water()]
    features += [(outline, {"layer": "modelled"}) for outline in scene.modelled_ground]
    features += [(outline, {"layer": "not_modelled"}) for outline in scene.districts]
    for overflow, node in zip(flooding.run.overflows, flooding.scenario.flooded_nodes, strict=True):
        values = {"layer": "flooded_node", "id": node.id, "overflow": node.volume, "duration": node.duration}
        dead_end = scene.behind.get(overflow.node)
        values["dead_end"] = dead_end.name if dead_end else None
        features.append((shapely.Point(overflow.node.xy), values))
    for walk in flooding.walks:
        features.append((walk.line or shapely.Point(walk.start.xy), {"layer": "route", **dict(walk.route)}))
    for place in scene.shelters:
        values = {"layer": "shelter", "name": place.name, "flooded": place in flooding.closed_shelters}
        values["modelled"] = bool(scene.modelled.at(place.xy))
        features.append((shapely.Point(place.xy), values))
    features += [(shapely.Point(place.xy), {"layer": "cctv", "name": place.name}) for place in scene.cctv]
    return _collection(features, plane)


def _collection(features: list[_Feature], plane: Plane) -> str:
    shapes = shapely.orient_polygons(plane.publish(np.array([shape for shape, _ in features], dtype=object)))
    lines = (
        f'{{"type":"Feature","properties":{json.dumps(values, ensure_ascii=False)},"geometry":{shape}}}'
        for (_, values), shape in zip(features, shapely.to_geojson(shapes), strict=True)
    )
    return '{"type":"FeatureCollection","features":[\n' + ",\n".join(lines) + "\n]}\n"
