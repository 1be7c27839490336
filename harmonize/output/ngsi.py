"""Rows as normalized NGSI-LD entities."""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files
from urllib.parse import quote

import polars as pl

from harmonize.output.cells import items_of, part_paths
from harmonize.output.layout import TYPE, names_its_type
from harmonize.output.records import Members, attribute_members, other_members
from harmonize.validation.formats import URI
from retrieval.standards.model import Alternative, Attribute, Entity
from tabular.frames import as_text, columns_of, each_distinct, json_text
from tabular.json_columns import enclosed, json_objects, json_values
from tabular.source import GEOMETRY
from tabular.typed_dates import ZONED, as_dates

CORE_CONTEXT = "https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context.jsonld"
ID = "id"
_LOCATION = "location"
# Terms of the core context, which a broker refuses as the name of a plain attribute.
_RESERVED = frozenset(
    ("id", "type", "scope", "value", "object", "unitCode", "datasetId", "instanceId", _LOCATION)
).union(("observedAt", "createdAt", "modifiedAt", "deletedAt", "observationSpace", "operationSpace"))
_OBSERVED = re.compile(r"(?i)observ|measur|reading|report|record|^(?:time|timestamp|date_?time|ts)$")
_REFERENCE = re.compile(r"ref(?=[A-Z])")
_ID_LENGTH = 24  # hexadecimal digits
_KEPT_IN_A_URN = ":@!$*+,/"


@cache
def unit_codes() -> dict[str, str]:
    lines = files(__package__).joinpath("unit_codes.tsv").read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines[1:])


def _term(name: str) -> str:
    """NGSI-LD allows letters, digits and `_`, and a letter first."""
    term = re.sub(r"\W+", "_", name).strip("_")
    return term if term[:1].isalpha() else f"x{term}"


def _urn(kind: str, text: str) -> str:
    return f"urn:ngsi-ld:{quote(kind)}:{quote(text, _KEPT_IN_A_URN)}"


def _uris(kind: str, values: pl.Series) -> pl.Series:
    """A URI stays. `AA:BB:CC` could pass for one, and is none."""
    texts = as_text(values)
    is_uri = texts.str.contains(URI) & texts.str.contains(r"(?i)^urn:|://")
    others = each_distinct(
        texts.set(is_uri.fill_null(False), None), lambda text: _urn(kind, text), pl.String()
    )
    return others.zip_with(others.is_not_null(), texts)


def _is_relationship(attribute: Attribute) -> bool:
    is_reference = attribute.kind == "identifier" and bool(_REFERENCE.match(attribute.name))
    return (attribute.relationship or is_reference) and not attribute.parts


def _foresees_uri(attribute: Attribute) -> bool:
    ways: list[Attribute | Alternative] = [attribute, *attribute.any_of]
    return any(way.format.startswith(("uri", "iri")) or "urn:" in way.pattern for way in ways)


class NgsiEntities:
    def __init__(self, entity: Entity, filled: Collection[str], units: Mapping[str, str], crs: str | None):
        """`filled` are the attributes that have a column, and `units` their units' symbols."""
        self._entity, self._units, self._crs = entity, units, crs
        self._type = _term(entity.name)
        self.notes: list[str] = []
        keys = [path for path in filled if entity.by_path[path].unique and entity.by_path[path].required]
        self._key = ID if ID in filled else next(iter(keys), None)
        if not self._key:
            self.notes.append(
                "Nothing fills `id`, so each entity's is made from its file's name, its row and its values. "
                "For ids that last, map a column to id, or give it a rule."
            )
        times = [
            path for path in filled if entity.by_path[path].kind == "datetime" and _OBSERVED.search(path)
        ]
        self._time = min(times, key=len, default=None)  # dateObserved before dateObservedFrom

    def with_uris(self, batch: pl.DataFrame, source: str, numbers: pl.Series) -> pl.DataFrame:
        """With `id` and the relationships as they will be written."""
        columns = columns_of(batch)
        ids = columns[self._key] if self._key else self._made_ids(columns, source, numbers)
        for attribute in self._entity.attributes:
            if attribute.name in columns and _is_relationship(attribute):
                columns[attribute.name] = self._targets(columns[attribute.name], attribute)
        if ID in columns and ID not in self._entity.by_path:
            columns[f"{ID}_unmapped"] = columns.pop(ID)
        return pl.DataFrame(columns | {ID: _uris(self._type, ids)})

    def as_judged(self, written: pl.DataFrame, plain: pl.DataFrame) -> pl.DataFrame:
        """What to validate. The limits of an id such as `varchar(8)` are not about the URN round it."""
        attribute = self._entity.by_path.get(ID)
        if attribute is None or self._key != ID or _foresees_uri(attribute):
            return written
        return pl.DataFrame(columns_of(written) | {ID: plain.get_column(ID)})

    def _made_ids(self, columns: Members, source: str, numbers: pl.Series) -> pl.Series:
        rows = json_objects(attribute_members(columns, self._entity.attributes) | {"": as_text(numbers)})
        return pl.Series(
            [sha256(f"{source}{row}".encode()).hexdigest()[:_ID_LENGTH] for row in rows], dtype=pl.String
        )

    def _targets(self, values: pl.Series, attribute: Attribute) -> pl.Series:
        name = _REFERENCE.sub("", attribute.name, count=1)
        kind = _term(name[:1].upper() + name[1:])
        if not attribute.is_list:
            return _uris(kind, values)
        lists = items_of(values).list.eval(
            pl.element().map_batches(lambda items: _uris(kind, items), pl.String)
        )
        return pl.Series(
            [None if each is None else json_text(each) for each in lists.to_list()], dtype=pl.String
        )

    def entities(self, batch: pl.DataFrame) -> pl.DataFrame:
        """One column of JSON, of a batch that has been through `with_uris`."""
        columns = columns_of(batch)

        def constant(value: object) -> pl.Series:
            return pl.repeat(json.dumps(value), batch.height, eager=True)

        members = {ID: json_values(columns.pop(ID)), TYPE: constant(self._type)}
        observed = self._observed(columns[self._time]) if self._time else ""
        for name, values in attribute_members(columns, self._entity.attributes).items():
            attribute = self._entity.by_path[name]
            if name != TYPE or not names_its_type(self._entity):
                is_place = attribute.kind == "geometry" and name == _LOCATION
                key = name if is_place else self._free(name, members)
                members[key] = self._attribute(values, attribute, columns, observed)
        for name, values in other_members(columns, self._entity, self._crs).items():
            if name == GEOMETRY:
                key = self._free("geometry", members) if _LOCATION in members else _LOCATION
                members[key] = _wrapped("GeoProperty", "value", values)
            else:
                members[self._free(name, members)] = _wrapped("Property", "value", values)
        members["@context"] = constant(list(filter(None, [self._entity.context, CORE_CONTEXT])))
        return json_objects(members).to_frame()

    def _free(self, name: str, taken: Collection[str]) -> str:
        term = _term(name)
        while term in _RESERVED or term in taken or (term != name and term in self._entity.by_path):
            term += "_"
        return term

    def _observed(self, times: pl.Series) -> pl.Series:
        """The member that follows a measurement's value. NGSI-LD wants it in UTC."""
        instants = times.to_frame("time").select(as_dates(pl.first(), ZONED)).to_series()
        note = f"`observedAt` is left out where {self._time} has no offset from UTC. Give `timezone`."
        if instants.count() < times.count() and note not in self.notes:
            self.notes.append(note)
        return instants.dt.to_string(',"observedAt":"%Y-%m-%dT%H:%M:%S%.fZ"').fill_null("")

    def _attribute(
        self, values: pl.Series, attribute: Attribute, columns: Members, observed: pl.Series | str
    ) -> pl.Series:
        if attribute.kind == "geometry":
            return _wrapped("GeoProperty", "value", values)
        if _is_relationship(attribute):
            return _wrapped("Relationship", "object", values)
        paths = (attribute.name, *part_paths(attribute.name, attribute))
        filled = [path for path in paths if path in columns]
        codes = {unit_codes().get(self._units.get(path, "")) for path in filled}
        if len(codes) == 1 and (code := codes.pop()):
            values += f',"unitCode":"{code}"'
        is_measurement = any(columns[path].dtype.is_numeric() for path in filled)
        return _wrapped("Property", "value", values + observed if is_measurement else values)


def _wrapped(kind: str, key: str, values: pl.Series) -> pl.Series:
    return enclosed(f'{{"type":"{kind}","{key}":', values, "}")
