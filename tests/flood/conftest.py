import csv
import json
from pathlib import Path

import numpy as np
import pytest
import rasterio

from flood.repair import repair
from flood.study import Study

CRS, EAST, NORTH = "EPSG:5186", 200_000, 450_000


class Town:
    """A network to damage, in metres from a corner. At first it is a line A, B, C, D falling east."""

    def __init__(self, folder):
        self.folder, self.nodes, self.pipes = folder, {}, {}
        for i, name in enumerate("ABCD"):
            self.node(name, 100 * i, 0, 20 - i)
        for start, end in ("AB", "BC", "CD"):
            self.pipe(start, end)

    def clear(self):
        self.nodes, self.pipes = {}, {}

    def node(self, name, x, y, invert, **more):
        row = {"Name": name, "X": EAST + x, "Y": NORTH + y, "InvertElevation": invert}
        self.nodes[name] = row | {"RimElevation": invert + 2} | more

    def pipe(self, start, end, **more):
        a, b = self.nodes[start], self.nodes[end]
        line = [(n["X"] - EAST, n["Y"] - NORTH) for n in (a, b)]
        levels = a["InvertElevation"], b["InvertElevation"]
        self.drawn(start + end, line, *levels, **{"FromNode": start, "ToNode": end} | more)

    def drawn(self, name, line, inlet, outlet, **more):
        row = {"Name": name, "FromNode": None, "ToNode": None, "Shape": "CIRCULAR", "Diameter": 0.3}
        row |= {"Roughness": 0.013, "InletElevation": inlet, "OutletElevation": outlet}
        self.pipes[name] = (
            row | {"Length": float(np.hypot(*np.diff(line, axis=0).T).sum()), "line": line} | more
        )

    def without(self, *columns):
        for row in [*self.nodes.values(), *self.pipes.values()]:
            for column in columns:
                row.pop(column, None)

    def table(self, name, rows):
        path = self.folder / name
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
            writer.writeheader()
            writer.writerows(rows)
        return path

    def layer(self, name, kind, shapes, properties=None):
        features = [
            {
                "type": "Feature",
                "properties": values,
                "geometry": {"type": kind, "coordinates": np.add(shape, (EAST, NORTH)).tolist()},
            }
            for shape, values in zip(shapes, properties or [{"n": 1}] * len(shapes), strict=True)
        ]
        crs = {"type": "name", "properties": {"name": CRS}}
        path = self.folder / name
        path.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": features}))
        return path

    def terrain(self, level, crs=CRS):
        x, y = np.meshgrid(np.arange(-199, 500, 2), np.arange(199, -200, -2))
        path = self.folder / "terrain.tif"
        placing = {"crs": crs, "transform": rasterio.Affine(2, 0, EAST - 200, 0, -2, NORTH + 200)}
        with rasterio.open(path, "w", "GTiff", x.shape[1], x.shape[0], 1, dtype="float32", **placing) as file:
            file.write(level(x, y).astype("float32"), 1)
        return path

    def study(self, **more):
        rows = [{key: value for key, value in row.items() if key != "line"} for row in self.pipes.values()]
        if lines := [row["line"] for row in self.pipes.values() if "line" in row]:
            conduits = self.layer("conduits.geojson", "LineString", lines, rows)
        else:
            conduits = self.table("conduits.csv", rows)
        junctions = self.table("junctions.csv", list(self.nodes.values())) if self.nodes else None
        return Study(conduits, junctions, self.folder / "out", **{"crs": CRS} | more)

    def arguments(self, **more):
        study = self.study()
        return {"conduits": study.conduits, "junctions": study.junctions, "output": "out", "crs": CRS} | more

    def repaired(self, **more):
        return Outcome(repair(self.study(**more)).network)


class Outcome:
    def __init__(self, network):
        self.network, self.warnings = network, " ".join(network.warnings)
        self.nodes = {node.name: node for node in network.nodes}
        self.pipes = {pipe.name: pipe for pipe in network.pipes}
        self.links = {pipe.name: (pipe.inlet.node.name, pipe.outlet.node.name) for pipe in network.pipes}
        self.outfalls = {node.name: node.outfall for node in network.nodes if node.outfall}
        self.repairs = {
            (repair.kind, repair.id) for repair, _ in network.repairs if repair.kind != "edge_outfall"
        }


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path)


@pytest.fixture(scope="session")
def new_town(tmp_path_factory):
    return lambda: Town(tmp_path_factory.mktemp("town"))


@pytest.fixture(scope="session")
def example():
    return Path(__file__).resolve().parents[2] / "examples" / "town"
