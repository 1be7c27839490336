"""evaluate: accuracy on labelled cases."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from eval.cases import Case, load_cases
from eval.metrics import Miss
from eval.results import Result, Sweep, SweepPoint, Unavailable
from server.call import Call
from server.limits import MAX_COLUMNS, MAX_DESCRIPTION, MAX_NAME, MAX_TABLES
from server.reply import Page, Reply, size
from server.tables import SAMPLE_LENGTH, SAMPLES_USED
from server.tool import Name, StandardName, tool
from tabular.errors import InputError

if TYPE_CHECKING:
    from eval.evaluate import Trial

MAX_MATCHERS = 16
_SHOWN = ("hit1", "hit3", "hit5", "mrr", "precision", "recall", "f1", "auto_precision", "auto_recall")


class Evaluation(Reply):
    results: list[Result] = Field(description="One for each matcher. Only the first lists misses")
    unavailable: list[Unavailable] = Field(description="A line-up's members that lack a resource")
    sweep: list[SweepPoint]
    training_fit: bool = Field(description="If so, the figures say nothing about new tables")
    notes: list[str]
    misses_left_out: int = Field(description="Of the first matcher. `output` takes every matcher's")
    fingerprint: str
    output: str | None
    plot: str | None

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


@tool("Measure accuracy on labelled cases", open_world=True)
def evaluate(
    call: Call,
    standard: StandardName,
    cases: Annotated[
        list[Case] | Case | Name | None,
        Field(description="Cases, or the path of a folder, JSON file or column,attribute CSV. Default: ours"),
    ] = None,
    matchers: Annotated[
        list[Name] | None,
        Field(
            max_length=MAX_MATCHERS,
            description="Such as `ranker` (the default), `cosine`, `jaccard`, `glove:FILE`, or a line-up: "
            "`flood-paper`, `energy-paper`",
        ),
    ] = None,
    entity: Annotated[Name | None, Field(description="For cases that name none")] = None,
    language: Annotated[
        Name | None, Field(description="Only the cases in this language, such as `ko`")
    ] = None,
    names_only: Annotated[bool, Field(description="Withhold samples and descriptions")] = False,
    training_cases: Annotated[
        Name | None, Field(description="A path of cases for `almatcher` to learn from")
    ] = None,
    sweep: Annotated[list[Sweep] | None, Field(description="Vary τ or the number of paraphrases")] = None,
    sweep_paraphrases: Annotated[Name, Field(description="`own`, `held-out`, or a JSON file")] = "own",
    sweep_encoder: Annotated[Name | None, Field(description="A model in place of the standard's")] = None,
    max_misses: Annotated[int, Field(ge=0, description="To list in the reply")] = 30,
    output: Annotated[Name | None, Field(description="A .json file that takes the whole result")] = None,
    plot: Annotated[Name | None, Field(description="A .png or .svg file")] = None,
    overwrite: bool = False,
) -> Evaluation:
    """Measure matchers on labelled tables: Hit@1/3/5, MRR, precision, recall, F1, time and the misses.

    It asks as suggest_matches does and teaches the store nothing. `match` and `review` both count as
    proposing the first candidate; the auto_ figures count `match` alone. If `training_fit` is true, tell
    the user that the figures say nothing about new tables. A line-up may download several GB of models.
    """
    from eval.evaluate import Trial
    from eval.exposure import exposure
    from eval.labels import builtin_cases, checked
    from retrieval.store.audit import RANKER
    from tabular.atomic import atomic_write

    output_path = _target(call, "output", output, (".json",), overwrite)
    plot_path = _target(call, "plot", plot, (".png", ".svg"), overwrite)
    known = call.workspace.standard(standard)
    given = builtin_cases(known) if cases is None else _read(call, cases)
    chosen = checked(_in_language(given, language), known, entity)
    training = checked(_read(call, training_cases), known, entity) if training_cases else []

    index = call.index(standard)
    trial = Trial(call.engine, standard, chosen, names_only, call.progress)
    points = _sweep(call, trial, sweep, sweep_paraphrases, sweep_encoder) if sweep else []
    results, unavailable = trial.compare(matchers or ([] if sweep else [RANKER]), training)
    seen = exposure(index, call.workspace.log.entries(known.name), chosen, training)
    origin = ["The built-in cases are model-written and model-labelled."] if cases is None else []
    whole = Evaluation(
        results=results, unavailable=unavailable, sweep=points, training_fit=seen.training_fit,
        notes=origin + seen.notes, misses_left_out=0, fingerprint=index.fingerprint,
        output=str(output_path) if output_path else None, plot=str(plot_path) if plot_path else None,
    )  # fmt: skip
    if output_path:
        with atomic_write(output_path, overwrite) as temporary:
            temporary.write_text(whole.model_dump_json(indent=1), "utf-8")
    if plot_path:
        from eval.plot import draw

        count = sum(column.gold is not None for case in chosen for column in case.columns)
        title = f"{known.name}: {count} columns with a match, in {len(chosen)} tables"
        with atomic_write(plot_path, overwrite) as temporary:
            draw(temporary, title + " (training fit)" * seen.training_fit, results, points)
    return _shortened(whole, max_misses, call.reply_limit)


def _target(
    call: Call, argument: str, name: str | None, suffixes: tuple[str, ...], overwrite: bool
) -> Path | None:
    from tabular.atomic import check_replaceable
    from tabular.extras import require

    if not name:
        return None
    path = call.roots.writable(name)
    if path.suffix.lower() not in suffixes:
        raise InputError(f"The name of `{argument}` must end in {' or '.join(suffixes)}: {name}")
    if argument == "plot":
        require("matplotlib", "A plot")
    check_replaceable(path, overwrite)
    return path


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


def _in_language(cases: list[Case], language: str | None) -> list[Case]:
    chosen = [case for case in cases if language in (None, case.language)]
    if language and not chosen:
        found = ", ".join(sorted({case.language for case in cases} - {""})) or "none stated"
        raise InputError(f"No case is in the language {language!r}. Theirs: {found}.")
    return chosen


def _sweep(
    call: Call, trial: "Trial", sweeps: list[Sweep], source: str, model: str | None
) -> list[SweepPoint]:
    from eval import sweep
    from eval.matchers.embeddings import encoder_named

    index = call.index(trial.standard)
    if source == "own":
        paraphrases = sweep.own_paraphrases(index, call.workspace.log.entries(index.standard.name))
    elif source == "held-out":
        paraphrases = sweep.held_out_paraphrases(index.standard)
    else:
        paraphrases = sweep.paraphrases_in(call.roots.readable(source), index.standard)
    encoder = encoder_named(model, call.roots, call.progress) if model else None
    return sweep.run_sweeps(trial, sweeps, paraphrases, encoder)


def _shortened(whole: Evaluation, max_misses: int, limit: int) -> Evaluation:
    """Only the first matcher keeps its calibration and misses, as many as fit."""
    if not whole.results:
        return whole
    first, *others = whole.results
    results = [first.model_copy(update={"misses": []})]
    results += [result.model_copy(update={"misses": [], "calibration": []}) for result in others]
    reply = whole.model_copy(update={"results": results})
    page = Page(limit, reserved=size(reply, reply.text()) + 500)
    results[0].misses = page.fill(first.misses[:max_misses], _miss_line, at_least_one=False)
    reply.misses_left_out = len(first.misses) - len(results[0].misses)
    return reply
