"""From raw tables to a flood: each is harmonized into the output folder, and then simulated."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import shapely

from flood.network.advice import reworded
from flood.raw.conversion import Codes, Conversion, leftovers_in
from flood.raw.evidence import weigh
from flood.raw.levels import measured_system
from flood.raw.sheets import choose_sheets
from flood.raw.table import ENTITIES, Matching, RawTable, open_raw
from flood.raw.typed_rows import tables_within
from flood.repair import joined_network
from flood.report import HarmonizedTable, Report
from flood.simulate import check_request, simulate
from flood.study import Lacking, Leftovers, Progress, Study, TableKind
from harmonize.choosing.choices import meant_column
from harmonize.replay.mapping_file import load_mapping, mapping_path
from harmonize.rows import ORIGINAL
from harmonize.shaping import Join, Shaping
from retrieval.standards.model import System
from tabular.errors import InputError, OpenQuestions, Question, unknown_name
from tabular.formats import open_table
from tabular.protected import protecting_inputs
from tabular.source import ReadOptions


@dataclass(frozen=True)
class RawTables:
    """What the user says about the raw tables. `mapping` and `units` are by table, then by column."""

    always: bool = False  # harmonize even tables that seem to be harmonized
    mapping: Mapping[TableKind, Mapping[str, str | None]] = field(default_factory=dict)
    units: Mapping[TableKind, Mapping[str, str]] = field(default_factory=dict)
    unit_system: System | None = None
    codes: Codes = field(default_factory=dict)
    join: Mapping[TableKind, Sequence[Join]] = field(default_factory=dict)  # their paths have been admitted
    sheets: Mapping[TableKind, str] = field(default_factory=dict)  # or layers

    def asks_for(self, table: TableKind) -> bool:
        """Whether `table` is to be harmonized, whatever it looks like."""
        return self.always or any(each.get(table) for each in (self.mapping, self.units, self.join))


@protecting_inputs()
def simulate_raw(study: Study, raw: RawTables, matching: Matching, progress: Progress) -> Report:
    check_request(study)
    try:
        with harmonized(study, raw, matching) as (converted, tables):
            return simulate(converted, progress, tables)
    except InputError as error:
        if type(error) is InputError:
            raise InputError(reworded(str(error))) from None
        raise


@contextmanager
def harmonized(
    study: Study, raw: RawTables, matching: Matching
) -> Iterator[tuple[Study, list[HarmonizedTable]]]:
    """The study on harmonized tables, and an account of those that came raw.

    An error in the block is told with that account, since a column may be its cause. It leaves no new file.
    """
    tables = _raw_tables(study, raw, matching)
    conversions = [
        Conversion(table, dict(raw.units.get(kind, {})), raw.codes) for kind, table in tables.items()
    ]
    summaries: list[HarmonizedTable] = []
    try:
        system = _convert(conversions, study, raw.unit_system, measured_system(tables), matching)
        if any(each.questions for each in conversions):
            raise OpenQuestions(_all_that_is_open(conversions, study, system, matching))
        leftovers = {each.table.kind: each.leftovers(study, system, matching) for each in conversions}
        summaries = [each.summary(leftovers[each.table.kind].spares) for each in conversions]
        yield _on_outputs(study, conversions, _stored_leftovers(study, tables) | leftovers), summaries
    except BaseException as error:
        if not study.overwrite:  # these files are new, and would block the next try
            for conversion in conversions:
                conversion.remove_files()
        if isinstance(error, Lacking):
            raise OpenQuestions([*error.questions, *_hints(summaries)]) from None
        if type(error) is InputError:
            raise InputError("\n".join([str(error), *(table.sentence() for table in summaries)])) from None
        raise


def _raw_tables(study: Study, raw: RawTables, matching: Matching) -> dict[TableKind, RawTable]:
    tables: dict[TableKind, RawTable] = {}
    given = {} if study.has_model else {kind: getattr(study, kind) for kind in ENTITIES}
    paths = {kind: path for kind, path in given.items() if isinstance(path, Path)}
    sheets = choose_sheets(paths, raw.sheets)
    for kind, path in paths.items():
        if kind in sheets or raw.asks_for(kind) or not _is_harmonized(path):
            shaping, mapping = Shaping(join=list(raw.join.get(kind, ())) or None), raw.mapping.get(kind, {})
            tables[kind] = open_raw(kind, path, sheets.get(kind), shaping, mapping, study.crs, matching)
    _check_order(tables)
    weigh(tables)
    within = tables_within(tables, study, raw.mapping, matching)
    weigh(within)
    tables |= within
    for argument in ("mapping", "units", "join", "sheets"):
        if stray := [kind for kind, said in getattr(raw, argument).items() if said and kind not in tables]:
            raise InputError(f"`{argument}` speaks of the {stray[0]}, but no such table was given.")
    columns = [column for table in tables.values() for column in table.layer.frame.columns]
    attributes = {name for entity in matching.standard.entities for name in entity.by_path}
    for name, codes in raw.codes.items():
        if (
            isinstance(codes, Mapping)
            and name not in attributes
            and not meant_column(name, list(dict.fromkeys(columns)))
        ):
            raise unknown_name("column in `codes`:", name, columns)
    return tables


def _check_order(tables: Mapping[TableKind, RawTable]) -> None:
    drawn = {kind: shapely.get_dimensions(table.layer.geometry).max() for kind, table in tables.items()}
    if (drawn.get("conduits"), drawn.get("junctions")) == (0, 1):
        points, lines = (tables[kind].path.name for kind in ("conduits", "junctions"))
        raise InputError(f"{points} holds points and {lines} lines. Give the pipes first, then the manholes.")


def _is_harmonized(path: Path) -> bool:
    """By its mapping file, or by the columns that only harmonize writes."""
    if mapping_path(path).exists():
        return True
    columns = open_table(path, ReadOptions(sample=True)).columns
    return any({name, name + ORIGINAL} <= set(columns) for name in ("Shape", "Roughness"))


def _convert(
    conversions: list[Conversion],
    study: Study,
    given: System | None,
    measured: System | None,
    matching: Matching,
) -> System | None:
    """Returns the network's unit system. Manholes seldom show it, but some table of the same city does."""
    system = given
    for conversion in conversions:
        conversion.run(study, system, bool(given), matching)
        system = system or conversion.system
    system = system or measured
    for conversion in conversions:
        if conversion.questions and system and not given:
            conversion.run(study, system, False, matching)
    for conversion in list(conversions):
        # Bare points or polygons have nothing to convert, and are used as they are.
        is_bare = conversion.questions and all(
            question.argument == "mapping" for question in conversion.questions
        )
        if is_bare and conversion.table.kind in ("outfalls", "catchments") and not conversion.table.sheet:
            conversions.remove(conversion)
    return system


def _all_that_is_open(
    conversions: list[Conversion], study: Study, system: System | None, matching: Matching
) -> list[Question]:
    """The tables' questions, and what a trial with any answers to them finds lacking besides."""
    questions = [question for conversion in conversions for question in conversion.asked()]
    study.output.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=study.output) as folder, suppress(InputError):
        trial = replace(study, output=Path(folder))
        for conversion in conversions:
            if conversion.questions:
                conversion.suppose_answers()
                conversion.run(trial, system, False, matching)
        try:
            if all(conversion.report for conversion in conversions):
                joined_network(_on_outputs(trial, conversions, {}))
        except Lacking as lacking:
            questions += lacking.questions
    return questions


def _on_outputs(
    study: Study, conversions: list[Conversion], leftovers: Mapping[TableKind, Leftovers]
) -> Study:
    paths: dict[str, Any] = {
        each.table.kind: Path(str(each.report.output)) for each in conversions if each.report
    }
    return replace(study, leftovers=leftovers, **paths)


def _stored_leftovers(study: Study, raw: Mapping[TableKind, RawTable]) -> dict[TableKind, Leftovers]:
    """For the tables with curves or coefficients that came harmonized."""
    kinds: tuple[TableKind, ...] = ("storage", "pumps", "weirs")
    files = {kind: mapping_path(path) for kind in kinds if kind not in raw and (path := getattr(study, kind))}
    return {
        kind: leftovers_in(load_mapping(file).tables[0].unit_system)
        for kind, file in files.items()
        if file.exists()
    }


def _hints(tables: list[HarmonizedTable]) -> Iterator[Question]:
    """The unused columns, one of which may hold what is lacking."""
    for table in tables:
        for column, attribute in table.unsure.items():
            pair = f"{table.table}:{column}={attribute}"
            text = f"{column!r} was not used. If it is {attribute}, give `mapping` {pair}"
            yield Question(text, "mapping", column, (attribute,), table.table)
