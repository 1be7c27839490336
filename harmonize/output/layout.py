"""The output's columns: with the attributes that need no column of the table, and less what `exact` drops."""

from collections.abc import Mapping
from pathlib import Path

import polars as pl

from harmonize.output.cells import part_paths
from harmonize.rows import ORIGINAL
from harmonize.wording import says
from retrieval.standards.model import Attribute, Entity
from tabular.frames import columns_of
from tabular.source import GEOMETRY
from tabular.write import needs_geometry, takes_records

TYPE = "type"
_DTYPES = {"integer": pl.Int64(), "number": pl.Float64(), "boolean": pl.Boolean()}


def names_its_type(entity: Entity) -> bool:
    """Whether its attribute `type` can only be the entity's own name, as in NGSI."""
    return TYPE in entity.by_path and entity.by_path[TYPE].values == (entity.name,)


def _place_of(entity: Entity) -> str | None:
    """The attribute that says where a row is."""
    shapes = [each.name for each in entity.attributes if each.kind == "geometry"]
    places = [name for name in shapes if says("point", name)] or shapes
    return places[0] if len(places) == 1 else None


def _dtype(attribute: Attribute) -> pl.DataType:
    return _DTYPES.get(attribute.kind, pl.Float64() if attribute.is_numeric else pl.String())


class Layout:
    def __init__(
        self, entity: Entity, given: list[str], crs: str | None, output: Path | None, exact: bool, adds: bool
    ) -> None:
        """`given` are the converted rows' columns, and `crs` their geometry's. Unless it `adds`, no attribute
        is filled that those do not fill."""
        self._entity, self._given, self.crs = entity, given, crs
        self._place = place = _place_of(entity)
        is_json, is_map = bool(output and takes_records(output)), bool(output and needs_geometry(output))
        self.notes: list[str] = []
        self.added: list[str] = []  # the attributes that are filled here
        if adds and names_its_type(entity) and TYPE not in given:
            self.added.append(TYPE)
        if adds and place and place not in given and GEOMETRY in given:
            self.added.append(place)
            self.notes.append(f"{place} is the table's geometry.")
        self._makes_geometry = is_map and place in given and GEOMETRY not in given
        if self._makes_geometry:
            self.crs = "EPSG:4326"
        # A record cannot hold both an attribute's whole text and its parts.
        self._renamed = {
            path: path + ORIGINAL
            for path, attribute in entity.by_path.items()
            if is_json and path in given and not set(given).isdisjoint(part_paths(path, attribute))
        }
        for path, original in self._renamed.items():
            fate = "is left out" if exact else f"is in {original}"
            free = ", ".join(each for each in part_paths(path, entity.by_path[path]) if each not in given)
            way_out = f" If its column holds one of {free}, map it to that." if free else ""
            self.notes.append(f"{path} has its parts, so its own value {fate}.{way_out}")
        present = dict.fromkeys([self._renamed.get(name, name) for name in given] + self.added)
        self.filled = [path for path in entity.by_path if path in present]
        self.empty = [
            path
            for path, attribute in entity.by_path.items()
            if exact and not is_json and path not in present and not attribute.parts
        ]
        self.columns = self._in_order([*present, *self.empty])
        if exact:
            self.columns = [name for name in self.columns if name in entity.by_path]
        is_in_place = place in self.added and (is_json or exact)
        keeps_geometry = is_map or not (exact or is_in_place)
        if self._makes_geometry or (GEOMETRY in given and keeps_geometry):
            self.columns.append(GEOMETRY)
        elif GEOMETRY in given and not is_in_place:
            self.notes.append(f"The geometry is left out, as {entity.name} has no attribute to take it.")

    def _in_order(self, names: list[str]) -> list[str]:
        """A folder's labels, the attributes each with its original text, and then the rest but geometry."""
        present = set(names)
        each_path = (name for path in self._entity.by_path for name in (path, path + ORIGINAL))
        ours = dict.fromkeys(name for name in each_path if name in present)
        if not (self.added or self.empty):  # a replayed folder's order is its first run's
            ours = {}
        labels = names[: next((at for at, name in enumerate(names) if name in ours), 0)]
        return [name for name in dict.fromkeys([*labels, *ours, *names]) if name != GEOMETRY]

    def laid_out(self, batch: pl.DataFrame) -> pl.DataFrame:
        if self.columns == self._given:
            return batch
        columns = columns_of(batch)
        columns |= {new: columns[old] for old, new in self._renamed.items() if new not in columns}
        for path in self.empty:
            columns[path] = pl.Series(dtype=_dtype(self._entity.by_path[path])).clear(batch.height)
        if TYPE in self.added:
            columns[TYPE] = pl.repeat(self._entity.name, batch.height, eager=True)
        if self._place and (self._place in self.added or self._makes_geometry):
            columns |= self._placed(columns, self._place)
        return pl.DataFrame({name: columns[name] for name in self.columns})

    def _placed(self, columns: Mapping[str, pl.Series], place: str) -> dict[str, pl.Series]:
        """The geometry from the attribute, or the attribute from the geometry."""
        from tabular.geojson import as_cells, shapes_in
        from tabular.geometry import as_wkb, shapes_of

        if self._makes_geometry:
            return {GEOMETRY: as_wkb(shapes_in(columns[place]))}
        return {place: as_cells(shapes_of(columns[GEOMETRY]), self.crs)}
