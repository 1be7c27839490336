"""evaluate: accuracy on labelled cases."""

from typing import Annotated, Any

from pydantic import Field

from eval.cases import Case, load_cases
from eval.metrics import Miss
from eval.results import Findings, Result, Sweep
from server.call import Call
from server.limits import MAX_COLUMNS, MAX_DESCRIPTION, MAX_NAME, MAX_TABLES
from server.reply import Page, Reply, size
from server.tables import SAMPLE_LENGTH, SAMPLES_USED
from server.tool import AN_OBJECT, Arguments, Name, StandardName, tool
from tabular.errors import InputError

MAX_MATCHERS = 16
_SPARE_BYTES = 500  # for the line that counts the misses left out
_SHOWN = ("hit1", "hit3", "hit5", "mrr", "precision", "recall", "f1", "auto_precision", "auto_recall")

InlineCase = Annotated[Case, AN_OBJECT]


class Evaluation(Findings, Reply):
    def text(self) -> str:
        lines = [*self.notes, *map(_result_line, self.results)]
        lines += [f"{row.matcher} is unavailable: {row.reason}" for row in self.unavailable]
        lines += [
            f"{p.sweep}={'no limit' if p.value is None else p.value} hit1={p.hit1:.3f} hit5={p.hit5:.3f}"
            for p in self.sweep
        ]
        lines += [_miss_line(miss) for result in self.results[:1] for miss in result.misses]
        if self.misses_left_out:
            lines.append(f"{self.misses_left_out} more misses are left out; `output` takes them all.")
        return "\n".join(lines + [f"Wrote {file}." for file in (self.output, self.plot) if file])


def _result_line(result: Result) -> str:
    figures = " ".join(f"{name}={getattr(result, name):.3f}" for name in _SHOWN)
    return f"{result.matcher}: n={result.n} {figures} {result.ms_per_table:g} ms a table"


def _miss_line(miss: Miss) -> str:
    return f"{miss.case}: {miss.column} -> {miss.got} ({miss.decision}), not {miss.gold or 'unmapped'}"


class Evaluating(Arguments):
    """Each is a field of an Experiment."""

    standard: StandardName
    cases: Annotated[
        list[InlineCase] | InlineCase | Name | None,
        Field(
            description="A folder, JSON or column,attribute CSV, or "
            "[{entity, columns: [{name, samples, gold}]}]. Default: ours"
        ),
    ] = None
    matchers: Annotated[
        list[Name] | None,
        Field(
            max_length=MAX_MATCHERS,
            description="ranker (default), cosine, jaccard, glove:FILE; line-ups: flood-paper, energy-paper",
        ),
    ] = None
    entity: Name | None = None
    language: Annotated[Name | None, Field(description="Only these cases: ko")] = None
    names_only: bool = False
    training_cases: Annotated[Name | None, Field(description="A path, for almatcher")] = None
    sweep: list[Sweep] | None = None
    sweep_paraphrases: Annotated[Name, Field(description="own, held-out or a file")] = "own"
    sweep_encoder: Name | None = None
    output: Annotated[Name | None, Field(description="A .json file")] = None
    plot: Annotated[Name | None, Field(description="A .png or .svg")] = None
    overwrite: bool = False


@tool("Measure accuracy on labelled cases", destructive=True, open_world=True)
def evaluate(
    call: Call,
    asked: Evaluating,
    max_misses: Annotated[int, Field(ge=0)] = 30,
) -> Evaluation:
    """Measure matchers on labelled tables: Hit@k, MRR, F1 and the misses.

    If `training_fit`, tell the user that the figures say nothing about new tables. A line-up may download
    several GB.
    """
    from eval.workflow import Experiment, run_experiment

    cases: dict[str, Any] = {
        "cases": None if asked.cases is None else _read(call, asked.cases),
        "training_cases": _read(call, asked.training_cases) if asked.training_cases else None,
    }
    findings = run_experiment(call.engine, Experiment(**dict(asked) | cases), call.progress, call.loading)
    return _shortened(Evaluation(**dict(findings)), max_misses, call.reply_limit)


def _read(call: Call, cases: list[Case] | Case | str) -> list[Case]:
    """Held to the limits of suggest_matches, with samples cut as it cuts them."""
    if isinstance(cases, str):
        cases = load_cases(call.roots.readable(cases), call.roots.readable)
    found = [cases] if isinstance(cases, Case) else cases
    columns = [column for case in found for column in case.columns]
    if len(found) > MAX_TABLES or len(columns) > MAX_COLUMNS:
        raise InputError(
            f"One call takes at most {MAX_TABLES:,} cases and {MAX_COLUMNS:,} columns. Split them."
        )
    for column in columns:
        if len(column.name) > MAX_NAME or len(column.description) > MAX_DESCRIPTION:
            raise InputError(
                f"Column {column.name[:80]!r} is over the limit of {MAX_NAME:,} characters for a name, "
                f"or {MAX_DESCRIPTION:,} for a description. Shorten it."
            )
        column.samples = tuple(value[:SAMPLE_LENGTH] for value in column.samples[:SAMPLES_USED])
    return found


def _shortened(whole: Evaluation, max_misses: int, limit: int) -> Evaluation:
    """Only the first matcher keeps its calibration and misses, as many as fit."""
    if not whole.results:
        return whole
    first, *others = whole.results
    results = [first.model_copy(update={"misses": []})]
    results += [result.model_copy(update={"misses": [], "calibration": []}) for result in others]
    reply = whole.model_copy(update={"results": results})
    page = Page(limit, reserved=size(reply, reply.text()) + _SPARE_BYTES)
    results[0].misses = page.fill(first.misses[:max_misses], _miss_line, at_least_one=False)
    reply.misses_left_out = len(first.misses) - len(results[0].misses)
    return reply
