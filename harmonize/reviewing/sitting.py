"""A table as it stands in a review, worked out from the store for each request."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from weakref import ref

from harmonize.codes.codebook import Codebook
from harmonize.codes.inference import code_sources
from harmonize.inputs import open_input
from harmonize.report import Report
from harmonize.request import Request
from harmonize.reviewing.kept import kept
from harmonize.reviewing.model import (
    CodeChoice,
    Conversion,
    DescribedCandidate,
    Outcome,
    Overview,
    Preview,
    ReviewedColumn,
    Settings,
)
from harmonize.reviewing.preview import preview, rule_trials, trials
from harmonize.run import harmonize
from retrieval.answer import Answer, Candidate
from retrieval.engine import Engine
from retrieval.progress import Progress
from retrieval.review.renames import Renames
from retrieval.store.records import ConfirmedCode, Entry
from retrieval.table import Column, Options, Table
from tabular.errors import InputError
from tabular.sample import sample_of
from tabular.source import ReadOptions

_CANDIDATES = Options(top_k=5)
_LEAST_CHANCE = 0.01  # of a third or later candidate
_WIDEST_TRIED = 100  # columns. A wider table's second dry run would hold up every answer
_VALUES_SHOWN = 8
_VALUE_LENGTH = 80  # characters
_DESCRIPTION_LENGTH = 200
_CELLS_PREVIEWED = 200_000
_ROWS_PREVIEWED = 200, 5_000  # the fewest and the most
_EXAMPLE_ROWS = 60


def _offered(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [*candidates[:2], *(each for each in candidates[2:] if each.confidence >= _LEAST_CHANCE)]


class Sitting:
    def __init__(
        self,
        engine: Engine,
        standard: str,
        table: Table,
        file: tuple[str, ReadOptions] | None,
        progress: Progress,
        settings: Settings | None = None,
    ) -> None:
        """`table` is as it was read, from `file` if it has one. `settings` stand in for the saved ones."""
        self._engine, self._workspace, self._progress = engine, engine.workspace, progress
        self._standard, self._definition = standard, engine.workspace.standard(standard)
        self._as_read, self._file = table, file
        self.settings = settings or Settings.model_validate_json(
            self._workspace.reviews.get(self._key) or "{}"
        )
        saved = self.settings.entity if self.settings.entity in self._definition.by_name else None
        self._entity = self._definition.entity(table.entity or saved or self._likeliest_entity())
        if self.settings.entity != self._entity.name:
            self.settings = self.settings.model_copy(update={"entity": self._entity.name, "rules": {}})

    @property
    def _key(self) -> str:
        """Of the settings. They lapse when the file's header changes."""
        table = self._as_read
        place = str(self._workspace.roots.readable(self._file[0])) if self._file else table.name
        identity = [self._definition.name, place, table.sheet, [column.name for column in table.columns]]
        return sha256(json.dumps(identity).encode()).hexdigest()

    def _likeliest_entity(self) -> str:
        entities = self._definition.entities
        if len(entities) == 1:
            return entities[0].name
        answer = self._engine.suggest(self._standard, self._as_read, _CANDIDATES, progress=self._progress)
        return (answer.entities or answer.columns[0].candidates)[0].entity

    @cached_property
    def table(self) -> Table:
        """As it is matched: of its entity, and unpivoted if that was accepted."""
        table = self._as_read._replace(entity=self._entity.name)
        if not (self._file and self.settings.unpivot):
            return table
        roots, request = self._workspace.roots, self._request(Conversion(unpivot=self.settings.unpivot))
        path = roots.readable(request.path)
        sample = sample_of(open_input(path.name, path, request, None, roots).source)
        described = {column.name: column.description for column in table.columns}
        columns = zip(sample.columns, sample.samples, strict=True)
        return table._replace(
            columns=tuple(Column(name, tuple(values), described.get(name, "")) for name, values in columns),
            proposals=tuple(each for each in table.proposals if each[0] in sample.columns),
        )

    @cached_property
    def _answer(self) -> Answer:
        return self._engine.suggest(self._standard, self.table, _CANDIDATES, progress=self._progress)

    def columns(self, start: int) -> Iterator[ReviewedColumn]:
        """From that place on. The answer enters the audit log with its first column."""
        answer = self._engine.give(self._definition.name, self.table, self._answer, is_audited=not start)
        for place in range(start, len(answer.columns)):
            said, column = answer.columns[place], self.table.columns[place]
            yield ReviewedColumn(
                **said.model_dump(exclude={"candidates"}),
                candidates=list(map(self._described, _offered(said.candidates))),
                id=answer.column_id(place),
                description=column.description[:_DESCRIPTION_LENGTH],
                values=[value[:_VALUE_LENGTH] for value in column.samples[:_VALUES_SHOWN]],
            )

    def _described(self, candidate: Candidate) -> DescribedCandidate:
        attribute = self._definition.by_name[candidate.entity].by_path[candidate.attribute]
        return DescribedCandidate(
            **dict(candidate),
            description=attribute.description[:_DESCRIPTION_LENGTH],
            type="number" if attribute.is_numeric else attribute.kind,
            unit=attribute.unit,
            required=attribute.required,
        )

    @cached_property
    def _conversion(self) -> Conversion:
        return Conversion(
            **dict(self.settings),
            mapping=self._mapping(),
            descriptions={each.name: each.description for each in self.table.columns if each.description},
            proposals=dict(self.table.proposals),
        )

    def _mapping(self) -> dict[str, str | None]:
        """The settled columns. An attribute goes to its rule, or else to the column last decided for it."""
        settled = [(each.column, each.settled_by) for each in self._answer.columns if each.settled_by]
        taken = {name for name, rule in self.settings.rules.items() if rule}
        mapping = {}
        for column, decision in sorted(settled, key=lambda each: (each[1].at, each[1].id), reverse=True):
            if decision.attribute not in taken:
                mapping[column] = decision.attribute
            if decision.attribute:
                taken.add(decision.attribute)
        return mapping

    def _request(self, conversion: Conversion) -> Request:
        assert self._file
        path, reading = self._file
        fewest, most = _ROWS_PREVIEWED
        return Request(
            path,
            self._standard,
            **{name: value for name, value in conversion if name != "crs"},
            reading=reading._replace(crs=conversion.crs),
            code_sources=code_sources(self._workspace, self._standard, self._progress),
            dry_run=True,
            first_rows=max(fewest, min(most, _CELLS_PREVIEWED // len(self._as_read.columns))),
            preview_rows=_EXAMPLE_ROWS,
        )

    def _dry_run(self, request: Request) -> Report:
        workspace = self._workspace
        return harmonize(
            request, workspace.roots, workspace.standard, lambda *_: self._answer, self._progress
        )

    def _shown(self, request: Request) -> Preview:
        """A refusal is not kept, since its cause may pass, as a lock on the file does."""
        store = ref(self._workspace), self._workspace.log.head()
        matched = self._definition.digest, self._answer.fingerprint, self.table
        return kept(
            self._workspace.roots.readable(request.path),
            (store, matched, repr(request._replace(code_sources=None))),
            lambda: preview(request, self._entity, self._dry_run),
            lasts=lambda shown: not shown.error,
        )

    def preview(self) -> Preview | None:
        return self._shown(self._request(self._conversion)) if self._file else None

    def trials(self, tried: Mapping[str, str]) -> list[Outcome]:
        return trials(self._request(self._conversion), self._entity, self._shown, tried) if self._file else []

    def overview(self) -> Overview:
        shown = self.preview()
        is_wide = len(self._answer.columns) > _WIDEST_TRIED
        doubtful = [] if is_wide else [each for each in self._answer.columns if each.decision == "review"]
        # One column for each attribute: the page asks for the others when they are looked at.
        claimants = {each.candidates[0].attribute: each.column for each in reversed(doubtful)}
        tried = self.trials({column: name for name, column in claimants.items()})
        if shown and not is_wide:
            request = self._request(self._conversion)
            tried += rule_trials(request, self._shown, shown.proposed_rules)
        return Overview(
            table=self.table.name,
            standard=self._definition.name,
            entity=self._entity.name,
            entities=list(self._definition.by_name),
            settings=self.settings,
            conversion=self._conversion,
            preview=shown,
            trials=tried,
            missing_required=self._missing_required(shown),
        )

    def _missing_required(self, shown: Preview | None) -> list[str]:
        """But for those that a column will fill once the questions on it are answered."""
        sure = {c.column: c.candidates[0].attribute for c in self._answer.columns if c.decision == "match"}
        if shown and shown.missing_required is not None:
            waiting = {sure.get(question.column or "") for question in shown.questions}
            return [name for name in shown.missing_required if name not in waiting]
        filled = [*sure.values(), *(name for name, rule in self.settings.rules.items() if rule)]
        return [
            each.name
            for each in self._entity.attributes
            if each.required and not any(f"{path}.".startswith(f"{each.name}.") for path in filled)
        ]

    def save_settings(self, earlier: "Sitting") -> None:
        """Refuses settings that stop a conversion, unless the `earlier` ones stopped it too.

        A new unit is refused too if its column cannot be converted from it.
        """
        shown = self.preview() or Preview()
        if shown.error and not (earlier.preview() or Preview()).error:
            raise InputError(shown.error)
        applied = {each.column for each in shown.outcomes if each.applied}
        obstacles = {each.column: each.obstacle for each in shown.outcomes if each.column not in applied}
        obstacles |= {
            each.column: each.text for each in shown.questions if each.column and each.argument == "units"
        }
        for column, unit in self.settings.units.items() - earlier.settings.units.items():
            if column in obstacles:
                raise InputError(f"{column!r} cannot be read in {unit!r}: {obstacles[column]}.")
        self._workspace.reviews.put(self._key, self.settings.model_dump_json(exclude_defaults=True))

    def save_codes(self, choices: Sequence[CodeChoice], by: str | None) -> list[Entry]:
        """As one batch in the log, as harmonize's `remember` keeps them."""
        codes = []
        for choice in choices:
            path = self._entity.path(choice.attribute)
            Codebook(self._entity.by_path[path]).give(choice.text, choice.value)  # refuses a wrong value
            said = choice.model_dump(exclude={"attribute"})
            codes.append(
                ConfirmedCode(**said, attribute=path, entity=self._entity.name, table=self.table.name)
            )
        if not self._workspace.is_builtin(self._definition):
            codes = list(map(Renames(self._definition).marked, codes))
        return self._workspace.log.append(self._definition.name, codes, by)
