"""The one entry point to matching. It keeps what is known about each standard in step with the log."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from itertools import accumulate, groupby
from threading import Lock
from typing import NamedTuple
from weakref import ref

from retrieval.answer import Answer
from retrieval.deciding.knowledge import Knowledge
from retrieval.folders import cache_folder
from retrieval.matcher import Matcher, rank_by_scores
from retrieval.progress import Progress, no_progress
from retrieval.ranking.columns import title_of
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.index import Index
from retrieval.ranking.weights import load_weights
from retrieval.review.citing import CitedChoice, cited_reviews
from retrieval.review.correction import SUGGESTIONS_KEPT
from retrieval.review.in_force import InForce
from retrieval.review.next_questions import Question, best_questions
from retrieval.review.recording import Choice, decisions_from, reviewed
from retrieval.review.renames import Renames
from retrieval.standards.anchors import Anchor
from retrieval.standards.model import Standard
from retrieval.store.audit import RANKER
from retrieval.store.given_answers import GivenAnswer
from retrieval.store.pruning import prune
from retrieval.store.records import Decision, Entry
from retrieval.table import Column, Options, Table
from retrieval.workspace.loading import encoder_of, stored_index
from retrieval.workspace.taught import added_anchors
from retrieval.workspace.workspace import Workspace

_STANDARDS_HELD = 6
_ANSWERS_HELD = 8
_ORDERS_HELD = 2
_TABLES_AT_ONCE = 2  # more would only wait for the GIL
_COLUMNS_A_GROUP = 500
_DEFAULTS = Options()
_QUESTION_OPTIONS = Options(top_k=5)


class _Known(NamedTuple):
    head: int
    in_force: InForce
    added: dict[Anchor, str]
    knowledge: Knowledge


class Engine:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._known: dict[str, _Known] = {}
        self._locks: dict[str, Lock] = {}
        # For each recent question, a list that holds its answer once there is one. A later page reuses it.
        # A question refers to its knowledge weakly, so that it keeps no outdated index in memory.
        self._remembered = lru_cache(_ANSWERS_HELD)(lambda *question: list[Answer]())
        # Likewise the order of the questions about a set of tables.
        self._ordered = lru_cache(_ORDERS_HELD)(lambda *tables: list[list[Question]]())

    def knowledge(self, standard: str, progress: Progress = no_progress) -> Knowledge:
        definition = self.workspace.standard(standard)
        with self._locks.setdefault(definition.name, Lock()):
            head = self.workspace.log.head()
            known = self._known.get(definition.name)
            if known and known.knowledge.index.standard is not definition:
                known = None
            if not known or known.head != head:
                known = self._known[definition.name] = self._refreshed(definition, head, known, progress)
                for name in list(self._known)[:-_STANDARDS_HELD]:
                    self._known.pop(name, None)
            return known.knowledge

    def _refreshed(self, standard: Standard, head: int, old: _Known | None, progress: Progress) -> _Known:
        in_force = (old.in_force if old else InForce()).caught_up(self.workspace.log, standard.name)
        if old and in_force is old.in_force:
            return old._replace(head=head)
        if old and in_force.others == old.in_force.others:
            added, prepared = old.added, old.knowledge.prepared
        else:
            added = added_anchors(standard, in_force.others)
            encoder = encoder_of(self.workspace, standard, in_force.others, progress)
            if old and old.added == added and old.knowledge.index.encoder.identity == encoder.identity:
                prepared = old.knowledge.prepared
            else:
                prepared = PreparedStandard(stored_index(self.workspace, standard, encoder, added, progress))
                prune(self.workspace.home, cache_folder())  # now that what is in use has been marked
        knowledge = Knowledge(prepared, load_weights(), in_force, old.knowledge if old else None)
        return _Known(head, in_force, added, knowledge)

    def index(self, standard: str, progress: Progress = no_progress) -> Index:
        return self.knowledge(standard, progress).index

    def suggest(
        self,
        standard: str,
        table: Table,
        options: Options = _DEFAULTS,
        matcher: Matcher | None = None,
        progress: Progress = no_progress,
    ) -> Answer:
        """By the learned ranker, or by `matcher`. The answer may be shared: do not change it."""
        if table.entity:
            table = table._replace(entity=self.workspace.standard(standard).entity(table.entity).name)
        knowledge = self.knowledge(standard, progress)
        remembered = self._remembered(ref(knowledge), table, options, matcher)
        if not remembered:
            remembered.append(
                rank_by_scores(knowledge.index, table, matcher, options)
                if matcher
                else knowledge.answer(table, options, progress)
            )
        return remembered[0]

    def suggest_each(
        self,
        standard: str,
        tables: Sequence[Table],
        options: Options,
        matcher: Matcher | None,
        progress: Progress,
    ) -> Iterator[Answer]:
        """As `suggest`. A few tables at a time are encoded together, and ranked side by side."""
        answer = partial(self.suggest, standard, options=options, matcher=matcher, progress=progress)
        if matcher or len(tables) == 1:
            yield from map(answer, tables)
            return
        index = self.index(standard, progress)
        ends = accumulate(len(table.columns) for table in tables)
        with ThreadPoolExecutor(_TABLES_AT_ONCE) as threads:
            for _, group in groupby(zip(ends, tables, strict=True), lambda item: item[0] // _COLUMNS_A_GROUP):
                together = [table for _, table in group]
                titles = [title.text for table in together if (title := title_of(index, table.name))]
                index.encode(
                    [*titles, *(index.normalise(c.name).text for table in together for c in table.columns)]
                )
                yield from threads.map(answer, together)

    def suggest_and_audit(
        self,
        standard: str,
        tables: Sequence[Table],
        options: Options = _DEFAULTS,
        matcher: Matcher | None = None,
        progress: Progress = no_progress,
        *,
        resumed: bool = False,
    ) -> Iterator[Answer]:
        """As `suggest_each`, for answers that a user sees: each enters the audit log as it is taken.

        `resumed` says that an earlier page showed, and so logged, the first table's answer.
        """
        name = self.workspace.standard(standard).name
        answers = self.suggest_each(standard, tables, options, matcher, progress)
        for done, (table, answer) in enumerate(zip(tables, answers, strict=True), 1):
            if len(tables) > 1:
                progress("Matching tables", done, len(tables))
            is_audited = done > 1 or not resumed
            yield self.give(name, table, answer, matcher.name if matcher else RANKER, is_audited)

    def give(
        self, log_name: str, table: Table, answer: Answer, matcher: str = RANKER, is_audited: bool = True
    ) -> Answer:
        """The answer with its id, under which it is kept for decisions to cite."""
        given = GivenAnswer(
            standard=log_name, table=table.name, sheet=table.sheet, matcher=matcher, answer=answer
        ).identified()
        if is_audited:
            self.workspace.audit.add(log_name, table, given.answer, matcher)
        self.workspace.answers.keep(given)
        return given.answer

    def record(
        self,
        standard: str,
        entity: str | None,
        table: str,
        decisions: Sequence[Choice],
        by: str | None,
        columns: Table | None = None,
        sheet: str = "",
    ) -> list[Entry]:
        """Stores a person's decisions on a table as one batch, and returns their entries.

        `columns` is the whole table. Without it, the header, the sheet and the suggestions are those of a
        logged answer about the table, and `sheet` says which if there are several.
        """
        definition = self.workspace.standard(standard)
        entity = definition.entity(entity).name if entity else None
        if columns:
            asked, logged = columns._replace(name=table, entity=entity), None
        else:
            asked = Table(tuple(Column(column) for column, _ in decisions), table, entity, sheet)
            logged = reviewed(self.workspace.audit, definition.name, asked, decisions)
        if logged:
            header = tuple(Column(answer.column) for answer in logged.answer.columns)
            asked = Table(header, table, entity, logged.sheet or sheet)
        # Another matcher's scores are no priors.
        shown = logged.answer if logged and logged.matcher == RANKER else None
        records = self.decisions_on(standard, asked, decisions, shown, whole_header=bool(columns or logged))
        return self.workspace.log.append(definition.name, records, by)

    def record_cited(
        self, standard: str, choices: Sequence[CitedChoice], told: Table, by: str | None
    ) -> list[Entry]:
        """As `record`, for choices that cite answers. `told` is what the caller gave of the table."""
        definition = self.workspace.standard(standard)
        told = told._replace(entity=definition.entity(told.entity).name if told.entity else None)
        records = []
        for table, given, named in cited_reviews(self.workspace.answers, definition.name, choices, told):
            shown = given.answer if given.matcher == RANKER else None
            decisions = self.decisions_on(standard, table, named, shown)
            records += [each.model_copy(update={"answer": given.answer.id}) for each in decisions]
        return self.workspace.log.append(definition.name, records, by)

    def decisions_on(
        self,
        standard: str,
        table: Table,
        choices: Sequence[Choice],
        shown: Answer | None = None,
        whole_header: bool = True,
    ) -> list[Decision]:
        """The records for a person's choices, yet to be stored. `shown` is the answer that they reviewed."""
        definition = self.workspace.standard(standard)
        shown = shown or self.suggest(standard, table, Options(SUGGESTIONS_KEPT))
        records = decisions_from(definition, table, choices, shown, whole_header)
        return (
            records
            if self.workspace.is_builtin(definition)
            else list(map(Renames(definition).marked, records))
        )

    def notes(self, standard: str, tables: Sequence[Table]) -> list[str]:
        """What a reply about `tables` must say of decisions that an edit of the standard has left behind."""
        return self.knowledge(standard).decisions.notes(tables)

    def questions(
        self,
        standard: str,
        tables: Sequence[Table],
        *,
        only_review: bool = False,
        skip: Mapping[int, Collection[str]] | None = None,
    ) -> list[Question]:
        """The open columns, best first. `skip` names columns to leave out, by their table's place."""
        knowledge = self.knowledge(standard)
        ordered = self._ordered(ref(knowledge), *tables)
        if not ordered:
            answers = self.suggest_each(standard, tables, _QUESTION_OPTIONS, None, no_progress)
            every_column = sum(len(table.columns) for table in tables)
            answered = list(zip(tables, answers, strict=True))
            ordered.append(best_questions(knowledge.index, answered, every_column))
        skipped = {(place, column) for place, columns in (skip or {}).items() for column in columns}
        return [
            question
            for question in ordered[0]
            if (question.table_index, question.answer.column) not in skipped
            and (question.answer.decision == "review" or not only_review)
        ]
