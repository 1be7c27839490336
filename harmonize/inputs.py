"""Opens the tables of a run, and chooses their entity and columns."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from harmonize.choosing.choices import Choices, attribute_path, meant_column, meant_columns
from harmonize.proposed.model import View
from harmonize.proposed.propose import propose
from harmonize.replay.mapping_file import MappingFile, SavedTable, files_beside, mapping_path
from harmonize.replay.tables import likest
from harmonize.request import Request
from harmonize.reshaping.reshape import reshaped
from harmonize.reshaping.unpivot import followed
from harmonize.shaping import Shaping
from harmonize.sql.readers import Conventions
from retrieval.answer import Answer
from retrieval.standards.labels import plain_entities, without_rare
from retrieval.standards.model import Entity, Standard
from retrieval.table import Column, Table
from tabular.errors import InputError, OpenQuestions, Question, unknown_name
from tabular.formats import is_table, open_table
from tabular.limits import MAX_FILES
from tabular.names import find_name, name_key
from tabular.roots import Roots
from tabular.sample import Sample, sample_of
from tabular.source import ReadOptions, Source

Suggest = Callable[[Table], Answer]


class Input(NamedTuple):
    path: Path
    source: Source
    request: Request  # with what a replayed file adds for this table
    saved: SavedTable | None
    as_read: Source  # before it was reshaped
    shaping: Shaping  # its joins have absolute paths
    conventions: Conventions
    changes: Sequence[str]  # to its shape, since the replayed run


def table_files(
    folder: Path, roots: Roots, output: Path | None, looked_up: Collection[Path]
) -> tuple[dict[str, Path], list[str]]:
    """A folder's tables by name, but for those only `looked_up`, and notes on what was passed over."""
    entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith((".", "~$")))
    names = {entry.name for entry in entries}
    results = [entry for entry in entries if mapping_path(entry).name in names]
    made = {path for result in results for path in files_beside(result)}
    made.update(entry for entry in entries if entry.resolve() in looked_up)
    tables = [e for e in entries if is_table(e) and not e.is_dir() and e not in made]
    tables = [table for table in tables if not table.name.lower().endswith((".mapping.json", ".txt"))]
    # The results of earlier runs would bring their rows twice, unless the folder holds nothing else.
    tables = [t for t in tables if t not in results] or [t for t in tables if t != output]
    if not tables:
        raise InputError(f"{folder.name} holds no table. Folders inside it are not searched.")
    if len(tables) > MAX_FILES:
        raise InputError(f"{folder.name} holds {len(tables):,} tables; the limit is {MAX_FILES:,}.")
    stems = {table.stem for table in tables if table.suffix.lower() == ".shp"}
    known = {*tables, *made}
    others = [e.name for e in entries if e not in known and e.name.partition(".")[0] not in stems]
    notes = [f"Not read: {', '.join(others)[:500]}."] if others else []
    return {table.name: roots.readable(table) for table in tables}, notes


def joined_files(request: Request, replayed: MappingFile | None, roots: Roots) -> set[Path]:
    shapings: list[Request | Shaping | SavedTable] = [request, *request.files.values()]
    shapings += replayed.tables if replayed else []
    paths = (roots.paths[0] / join.path for shaping in shapings for join in shaping.join or ())
    return {Path(os.path.normpath(path)) for path in paths}


def open_input(name: str, path: Path, request: Request, replayed: MappingFile | None, roots: Roots) -> Input:
    saved = None
    if replayed:
        saved = next((table for table in replayed.tables if table.source == name), None)
        saved = saved or (replayed.tables[0] if len(replayed.tables) == 1 else None)
    if saved:
        stored = ReadOptions(saved.sheet, saved.encoding, saved.crs, saved.header_rows)
        merged = {key: value for key, value in request.reading._asdict().items() if value is not None}
        request = request._replace(reading=stored._replace(**merged))
    source = open_table(path, request.reading)
    source.name = name
    if request.dry_run and request.first_rows:
        head = next(source.batches()).head(request.first_rows)
        source.batches = lambda: iter([head])
    shaping = request.shaping_of(name)
    changes: list[str] = []
    if replayed:
        saved = saved or likest(replayed.tables, source)
        if saved.unpivot and not shaping.unpivot:
            unpivot, changes = followed(saved.unpivot, saved.columns, source)
            shaping = shaping.model_copy(update={"unpivot": unpivot})
        shaping = shaping.over(saved.shaping)
    joins = [join.model_copy(update={"path": str(roots.readable(join.path))}) for join in shaping.join or ()]
    shaping = shaping.model_copy(update={"join": joins or None})
    request = request._replace(**shaping.conventions)
    conventions = Conventions(request, dict(saved.habits) if saved else {})
    as_read, source = source, reshaped(source, shaping, conventions)
    if saved:
        used = [column for column, item in saved.columns.items() if item or saved.rules]
        if not any(find_name(column, source.columns) for column in used):
            raise InputError(
                f"{name} has none of the replayed file's columns. Harmonize it without `replay`."
            )
        request = request._replace(unit_system=request.unit_system or saved.unit_system)
    return Input(path, source, request, saved, as_read, shaping, conventions, changes)


def check_files(request: Request, files: Collection[str]) -> None:
    for name in request.files:
        if name not in files:
            raise unknown_name("file in `files`:", name, files)


def check_names(request: Request, inputs: Sequence[Input], entities: Sequence[Entity]) -> None:
    """A misspelt name would otherwise be ignored."""
    tables = [name for name, table in request.codes.items() if isinstance(table, Mapping)]
    attributes = {name_key(path) for entity in entities for path in entity.by_path}
    named = {"mapping": request.mapping, "units": request.units, "codes": tables}
    checks = [(argument, names, inputs) for argument, names in named.items()]
    checks += [
        ("units", request.files[each.source.name].units, [each])
        for each in inputs
        if each.source.name in request.files
    ]
    for argument, names, among in checks:
        unmet = list(names)
        for each in among:
            met = meant_columns(unmet, each.source.columns)
            unmet = [name for name in unmet if name not in met]
        for name in unmet:
            is_dropped = argument == "mapping" and not request.mapping[name]
            was_column = is_dropped and any(
                meant_column(name, each.saved.names) for each in inputs if each.saved
            )
            if not was_column and (argument == "mapping" or name_key(name) not in attributes):
                columns = dict.fromkeys(column for each in among for column in each.source.columns)
                raise unknown_name(f"column in `{argument}`:", name, columns)


class Chooser:
    """Asks the matcher only about what the caller and a replayed file leave open."""

    def __init__(self, standard: Standard, suggest: Suggest) -> None:
        self._standard, self._suggest = standard, suggest
        self._answers: dict[str, Answer] = {}
        self._sampled: tuple[Source, Sample] | None = None  # the last

    @property
    def fingerprint(self) -> str | None:
        return next((answer.fingerprint for answer in self._answers.values()), None)

    def sample(self, source: Source) -> Sample:
        if self._sampled is None or self._sampled[0] is not source:
            self._sampled = source, sample_of(source)
        return self._sampled[1]

    def _answer(self, source: Source, entity: str | None) -> Answer:
        if source.name not in self._answers:
            sample = self.sample(source)
            columns = map(Column, sample.columns, map(tuple, sample.samples))
            self._answers[source.name] = self._suggest(
                Table(tuple(columns), sample.name, entity, sample.sheet)
            )
        return self._answers[source.name]

    def entity(self, named: str | None, mapping: Mapping[str, str | None], inputs: Sequence[Input]) -> Entity:
        if named:
            return self._standard.entity(named)
        ruled = (name for each in inputs for name, rule in each.shaping.rules.items() if rule)
        wanted = [*filter(None, mapping.values()), *dict.fromkeys(ruled)]
        having = {
            entity.name: sum(_has(entity, name) for name in wanted) for entity in self._standard.entities
        }
        possible = [name for name, count in having.items() if count == max(having.values())]
        if len(possible) == 1 or having[possible[0]] < len(wanted):
            return self._standard.entity(possible[0])
        usual = without_rare(self._standard, possible)
        default = usual[0] if len(usual) == 1 else None
        if default and all(len(mapping) >= len(each.source.columns) for each in inputs):
            return self._standard.entity(default)
        found: dict[str, str] = {}
        for each in inputs:
            chances = {score.entity: score.score for score in self._answer(each.source, None).entities}
            likely = without_rare(self._standard, possible, plain_entities(chances))
            best = next((name for name in chances if name in likely), default)
            if best is None:
                text = f"Cannot tell what it holds. Give `entity`: {', '.join(possible[:30])}"
                asked = Question(text, "entity", None, tuple(possible), each.source.name)
                sample = self.sample(each.source)
                proposed = propose(View(dict(zip(sample.columns, sample.samples, strict=True)), {}, {}, {}))
                raise OpenQuestions([asked, *(rule.as_question(each.source.name) for rule in proposed)])
            found.setdefault(best, each.source.name)
        if len(found) > 1:
            kinds = ", ".join(f"{source} holds {entity}" for entity, source in found.items())
            raise InputError(
                f"The tables are of different kinds: {kinds}. Give each kind its own folder, or `entity`."
            )
        return self._standard.entity(next(iter(found)))

    def choices(self, given: Input, entity: Entity, ruled: Collection[str]) -> Choices:
        """Of columns. The `ruled` attributes have a rule, which `mapping` must not compete with."""
        source, mapping = given.source, dict[str, str | None]()
        for name, column in meant_columns(given.request.mapping, source.columns).items():
            attribute = given.request.mapping[name]
            if mapping.setdefault(column, attribute) != attribute:
                raise InputError(f"`mapping` names the column {column!r} twice. Keep one.")
        choices = Choices(source.name, changes=list(given.changes))
        choices.take_mapping(mapping, entity)
        for choice in choices.chosen:
            if choice.attribute in ruled:
                raise InputError(
                    f"{source.name}: {choice.attribute} has both the column {choice.column!r} in `mapping` "
                    "and a rule in `rules`. Keep one."
                )
        if given.saved:
            choices.take_saved(given.saved, source.columns, entity)
        elif len(choices.decided) < len(source.columns):
            choices.take_answer(self._answer(source, entity.name), self.sample(source), entity)
        return choices


def _has(entity: Entity, name: str) -> bool:
    try:
        return bool(attribute_path(entity, name))
    except InputError:
        return False
