"""A whole evaluation: from the cases that were asked for to figures, notes and files."""

from collections.abc import Sequence
from dataclasses import dataclass

from eval import sweep
from eval.cases import Case
from eval.evaluate import Trial
from eval.exposure import exposure
from eval.labels import builtin_cases, checked
from eval.matchers.embeddings import encoder_named
from eval.results import Findings, Sweep, SweepPoint
from retrieval.engine import Engine
from retrieval.progress import Progress
from retrieval.ranking.index import Index
from retrieval.store.audit import RANKER
from tabular.atomic import atomic_write, file_to_write
from tabular.errors import InputError
from tabular.extras import require


@dataclass(frozen=True)
class Experiment:
    """What to measure. The fields are the evaluate tool's arguments, with the cases read."""

    standard: str
    cases: list[Case] | None  # None takes the built-in ones
    matchers: Sequence[str] | None
    entity: str | None
    language: str | None
    names_only: bool
    training_cases: list[Case] | None
    sweep: Sequence[Sweep] | None
    sweep_paraphrases: str
    sweep_encoder: str | None
    output: str | None
    plot: str | None
    overwrite: bool


def run_experiment(engine: Engine, asked: Experiment, progress: Progress, loading: Progress) -> Findings:
    """Measures the matchers and writes the files that were asked for. It teaches the store nothing.

    `loading` hears of the encoder's preparation, which is not to be cancelled.
    """
    workspace = engine.workspace
    output = file_to_write(workspace.roots, "output", asked.output, (".json",), asked.overwrite)
    plot = file_to_write(workspace.roots, "plot", asked.plot, (".png", ".svg"), asked.overwrite)
    if plot:
        require("matplotlib", "A plot")
    standard = workspace.standard(asked.standard)
    given = builtin_cases(standard) if asked.cases is None else asked.cases
    cases = checked(_in_language(given, asked.language), standard, asked.entity)
    training = [] if asked.training_cases is None else checked(asked.training_cases, standard, asked.entity)

    index = engine.index(asked.standard, loading)
    trial = Trial(engine, asked.standard, cases, asked.names_only, progress)
    points = _swept(trial, index, asked) if asked.sweep else []
    results, unavailable = trial.compare(asked.matchers or ([] if asked.sweep else [RANKER]), training)
    seen = exposure(index, workspace.log.entries(standard.name), cases, training)
    origin = ["The built-in cases are model-written and model-labelled."] if asked.cases is None else []
    findings = Findings(
        results=results,
        unavailable=unavailable,
        sweep=points,
        training_fit=seen.training_fit,
        notes=origin + seen.notes,
        misses_left_out=0,
        fingerprint=index.fingerprint,
        output=str(output) if output else None,
        plot=str(plot) if plot else None,
    )
    if output:
        with atomic_write(output, asked.overwrite) as temporary:
            temporary.write_text(findings.model_dump_json(indent=1), "utf-8")
    if plot:
        from eval.plot import draw

        count = sum(column.gold is not None for case in cases for column in case.columns)
        title = f"{standard.name}: {count} columns with a match, in {len(cases)} tables"
        with atomic_write(plot, asked.overwrite) as temporary:
            draw(temporary, title + " (training fit)" * seen.training_fit, results, points)
    return findings


def _in_language(cases: list[Case], language: str | None) -> list[Case]:
    chosen = [case for case in cases if language in (None, case.language)]
    if language and not chosen:
        found = ", ".join(sorted({case.language for case in cases} - {""})) or "none stated"
        raise InputError(f"No case is in the language {language!r}. Theirs: {found}.")
    return chosen


def _swept(trial: Trial, index: Index, asked: Experiment) -> list[SweepPoint]:
    workspace = trial.engine.workspace
    if asked.sweep_paraphrases == "own":
        paraphrases = sweep.own_paraphrases(index, workspace.log.entries(index.standard.name))
    elif asked.sweep_paraphrases == "held-out":
        paraphrases = sweep.held_out_paraphrases(index.standard)
    else:
        paraphrases = sweep.paraphrases_in(workspace.roots.readable(asked.sweep_paraphrases), index.standard)
    model = asked.sweep_encoder
    encoder = encoder_named(model, workspace.roots, trial.progress) if model else None
    return sweep.run_sweeps(trial, asked.sweep or (), paraphrases, encoder)
