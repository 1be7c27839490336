"""Rebuilds the general encoder in the source tree: `python -m augment.general CORPUS DICTIONARIES`."""

from argparse import ArgumentParser
from pathlib import Path

from augment.general.recipe import train_general
from retrieval.encoding.bases import GENERAL_TUNING
from retrieval.progress import print_progress
from tabular.atomic import atomic_write

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder of the model-written corpus")
    parser.add_argument("dictionaries", type=Path, help="the folder of data dictionaries")
    parser.add_argument("--output", type=Path, default=GENERAL_TUNING)
    parser.add_argument("--length", type=float, default=1.0, help="train for so many times the usual steps")
    arguments = parser.parse_args()
    with atomic_write(arguments.output, overwrite=True) as file:
        tuning = train_general(arguments.corpus, arguments.dictionaries, arguments.length, print_progress)
        file.write_bytes(tuning.to_bytes())
