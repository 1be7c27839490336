"""From raw tables to a flood: the pipes and manholes are harmonized into the output folder, and simulated."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from flood.report import HarmonizedTable, Report, UsedColumn
from flood.simulate import simulate
from flood.study import MayBeRaw, Progress, Study, TableKind
from harmonize.mapping_file import mapping_path
from harmonize.report import Report as Conversion
from harmonize.request import OtherCrsStated, Request
from retrieval.standards.model import System
from tabular.errors import InputError
from tabular.source import ReadOptions

_ENTITIES: dict[TableKind, str] = {"conduits": "Conduit", "junctions": "Junction"}

Harmonize = Callable[[Request], Conversion]


@dataclass(frozen=True)
class RawTables:
    """What the user says about the raw tables. `mapping` and `units` are by table, then by column."""

    always: bool  # harmonize even tables that seem to be harmonized
    mapping: Mapping[TableKind, Mapping[str, str | None]]
    units: Mapping[TableKind, Mapping[str, str]]
    unit_system: System | None

    def asks_for(self, table: TableKind) -> bool:
        """Whether `table` is to be harmonized, whatever it looks like."""
        return self.always or bool(self.mapping.get(table) or self.units.get(table))


def simulate_raw(study: Study, raw: RawTables, harmonize: Harmonize, progress: Progress) -> Report:
    """Simulates the tables as they are if they allow it and `raw` says nothing, and else once harmonized."""
    if not (raw.unit_system or any(map(raw.asks_for, _ENTITIES))):
        try:
            return simulate(study, progress)
        except MayBeRaw:
            pass
    conversions: dict[TableKind, Conversion] = {}
    try:
        for table, conversion in _harmonized(study, raw, harmonize):
            conversions[table] = conversion
        return _simulate_converted(study, conversions, progress)
    except BaseException:
        if not study.overwrite:  # these files are new, and would block the next try
            for conversion in conversions.values():
                _remove_files(conversion)
        raise


def _harmonized(study: Study, raw: RawTables, harmonize: Harmonize) -> Iterator[tuple[TableKind, Conversion]]:
    system = raw.unit_system
    for table, entity in _ENTITIES.items():
        path = getattr(study, table)
        # A table that harmonize wrote is in metres, whatever system the other is in.
        if mapping_path(path).exists() and not raw.asks_for(table):
            continue
        request = Request(
            path=str(path),
            standard="swmm",
            entity=entity,
            output=str(study.output / f"{table}.harmonized.csv"),
            mapping=raw.mapping.get(table, {}),
            units=raw.units.get(table, {}),
            unit_system=system,
            overwrite=study.overwrite,
        )
        try:
            conversion = harmonize(request._replace(reading=ReadOptions(crs=study.crs)))
        except OtherCrsStated:  # the study's `crs` is meant for another file
            conversion = harmonize(request)
        yield table, conversion
        # Manholes seldom show whether their levels are metres or feet. The same city's pipes do.
        system = system or conversion.tables[0].unit_system


def _simulate_converted(study: Study, conversions: dict[TableKind, Conversion], progress: Progress) -> Report:
    tables = [_summary(table, conversion) for table, conversion in conversions.items()]
    paths = {table.table: Path(table.output) for table in tables}
    converted = replace(
        study,
        conduits=paths.get("conduits", study.conduits),
        junctions=paths.get("junctions", study.junctions),
    )
    try:
        return simulate(converted, progress, tables)
    except InputError as error:  # its cause may be a column that was mapped wrongly, or left unused
        raise InputError("\n".join([str(error), *(table.sentence() for table in tables)])) from None


def _summary(table: TableKind, conversion: Conversion) -> HarmonizedTable:
    filled = {item.attribute for item in conversion.applied}
    return HarmonizedTable(
        table=table,
        output=str(conversion.output),
        applied=[UsedColumn(**dict(item)) for item in conversion.applied],
        unsure={held.column: held.attribute for held in conversion.review if held.attribute not in filled},
        notes=conversion.notes,
    )


def _remove_files(conversion: Conversion) -> None:
    for name in filter(None, (conversion.output, conversion.mapping_file, conversion.problems_file)):
        Path(name).unlink(missing_ok=True)
