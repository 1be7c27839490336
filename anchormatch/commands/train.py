"""anchormatch train: fits the ranker on folders of labelled cases."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from anchormatch.terminal import ProgressBar, console, grid, plain
from tabular.atomic import atomic_write
from tabular.extras import require_extra
from tabular.protected import protecting_inputs

_SHOWN = {"hit1": "Hit@1", "hit5": "Hit@5", "f1": "F1", "auto_precision": "Auto P", "auto_recall": "Auto R"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER", help="folders of cases")
    parser.add_argument(
        "--output", required=True, type=Path, help="the weights; ANCHORMATCH_RANKER selects them"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace the output files")
    parser.add_argument("--figures", type=Path, help="also write every figure and miss to this JSON file")
    parser.add_argument("--seed", type=int, default=0)


@protecting_inputs()
def run(args: Namespace) -> None:
    require_extra("train", "Training the ranker")
    with atomic_write(args.output, args.overwrite) as output, ProgressBar() as bar:
        bar.show("Loading torch", 0, None)
        from augment.ranker.train import train

        trained = train(args.folders, args.seed, bar.show)
        output.write_bytes(trained.weights.to_bytes())
    rows = [
        [plain(group), str(figures.n), *(f"{getattr(figures, name) or 0:.3f}" for name in _SHOWN)]
        for group, figures in trained.figures.items()
    ]
    console.print(grid(["Families left out", "n", *_SHOWN.values()], rows))
    if args.figures:
        with atomic_write(args.figures, args.overwrite) as output:
            every = {group: figures.model_dump() for group, figures in trained.figures.items()}
            output.write_text(json.dumps(every, ensure_ascii=False, indent=1), "utf-8")
