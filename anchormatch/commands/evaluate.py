"""anchormatch evaluate"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.table import Table

from anchormatch.arguments import add_standard_argument
from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, plain, print_json

_RANKS = {"hit1": "Hit@1", "hit3": "Hit@3", "hit5": "Hit@5", "mrr": "MRR"}
_COMPARED = {**_RANKS, "f1": "F1", "best_f1": "Best F1", "entity_mrr": "Entity MRR"}
_DETAILED = {
    **_RANKS, "precision": "Precision", "recall": "Recall", "f1": "F1",
    "auto_precision": "Precision of match", "auto_recall": "Recall of match",
    "entity_mrr": "Entity MRR", "f1_entity_unknown": "F1, entity unknown",
}  # fmt: skip


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("cases", nargs="?", type=Path, help="a folder, a JSON file or a two-column CSV (default: built-in)")
    add_standard_argument(parser)
    add("-e", "--entity", help="for cases that name none")
    add(
        "-m", "--matcher", "--matchers", dest="matchers", action="extend", nargs="+", metavar="NAME",
        help="matchers to compare, or a line-up: flood-paper, energy-paper (default: ranker)",
    )  # fmt: skip
    add("--language", help="only the cases in this language, such as ko")
    add("--names-only", action="store_true", help="withhold samples and descriptions")
    add("--training-cases", type=Path, metavar="PATH", help="cases for almatcher to learn from")
    add("--sweep", action="extend", nargs="+", choices=["tau", "paraphrases"], help="what to vary")
    add("--sweep-paraphrases", metavar="SOURCE", help="own (the default), held-out, or a JSON file")
    add("--sweep-encoder", metavar="MODEL", help="a model in place of the standard's")
    add("--root", type=Path, action="append", metavar="DIR", help="a folder of word vectors or models")
    add("--misses", type=int, metavar="N", help="misses to list (default: 30; none when comparing)")
    add("--calibration", action="store_true", help="show how often each level of confidence is right")
    add("-o", "--output", type=Path, metavar="FILE", help="write the whole result as JSON")
    add("--plot", type=Path, metavar="FILE", help="draw it, as PNG or SVG")
    add("--overwrite", action="store_true", help="let --output and --plot replace files")


async def run(args: Namespace, session: Session) -> None:
    passed = (
        "standard", "cases", "entity", "matchers", "language", "names_only", "training_cases",
        "sweep", "sweep_paraphrases", "sweep_encoder", "output", "plot", "overwrite",
    )  # fmt: skip
    reply = await session.call(
        "evaluate", **{name: getattr(args, name) for name in passed}, max_misses=args.misses
    )
    if args.json:
        print_json(reply)
        return
    results = reply["results"]
    if results:
        counts = results[0]["counts"]
        console.print(
            f"Tables: {counts['tables']}. Columns: {counts['columns']}, {results[0]['n']} with a match.\n"
        )
        console.print(_comparison(results) if len(results) > 1 else _details(results[0]), "")
        if args.calibration:
            console.print(_calibration(results[0]), "")
        if results[0]["misses"] and (len(results) == 1 or args.misses):
            _draw_misses(results[0], reply["misses_left_out"])
    if reply["sweep"]:
        console.print(_sweep(reply["sweep"]), "")
    for row in reply["unavailable"]:
        console.print(plain(f"{row['matcher']} did not run. {row['reason']}", "yellow"))
    for note in reply["notes"]:
        console.print(plain(note, "bold yellow" if reply["training_fit"] else "dim"))
    for file in filter(None, (reply["output"], reply["plot"])):
        console.print(plain(f"Wrote {file}"), soft_wrap=True)


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def _comparison(results: list[Json]) -> Table:
    headings = [*_COMPARED.values(), "ms"]
    rows = (
        [result["matcher"], *(_figure(result[name]) for name in _COMPARED), f"{result['ms_per_table']:.0f}"]
        for result in results
    )
    return grid(["Matcher", *headings], rows, right=headings)


def _details(result: Json) -> Table:
    rows = [
        [label, _figure(result[name]), " to ".join(map(_figure, result["intervals"].get(name, ())))]
        for name, label in _DETAILED.items()
        if result[name] is not None and (result["counts"]["auto"] or not name.startswith("auto_"))
    ]
    rows.append(["ms a table", f"{result['ms_per_table']:.0f}", ""])
    return grid([result["matcher"], "Value", "95% interval"], rows, right=["Value"])


def _calibration(result: Json) -> Table:
    rows = (
        [f"{b['low']:.1f} to {b['high']:.1f}", b["columns"], _figure(b["confidence"]), _figure(b["right"])]
        for b in result["calibration"]
    )
    return grid(["Confidence", "Columns", "Mean", "Right"], rows, right=["Columns", "Mean", "Right"])


def _draw_misses(result: Json, left_out: int) -> None:
    rows = (
        [miss["case"], miss["column"], miss["decision"], miss["got"] or "-", miss["gold"] or "-"]
        for miss in result["misses"]
    )
    console.print(grid(["Missed in", "Column", "Decision", "First candidate", "Right"], rows))
    console.print(f"and {left_out} more, which --output takes\n" if left_out else "")


def _sweep(points: list[Json]) -> Table:
    headings = ["Value", "Paraphrases", *_RANKS.values()]
    rows = (
        [p["sweep"], "no limit" if p["value"] is None else f"{p['value']:g}", p["paraphrases"]]
        + [_figure(p[name]) for name in _RANKS]
        for p in points
    )
    return grid(["Sweep", *headings], rows, right=headings)
