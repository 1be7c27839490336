"""What anchormatch is timed against. It runs as a script, in the rival's own environment.

rivals.py serve RIVAL FOLDER   for each line of tables on stdin, prints the seconds that matching took
rivals.py match FILE FOLDER    the bare script on a CSV file
rivals.py prepare FOLDER       the bare script's cached vectors
"""

import csv
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from time import perf_counter
from typing import Any

Json = dict[str, Any]
Match = Callable[[list[Json]], list[Any]]


def _model(standard: Json) -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(standard["model"])


def script(standard: Json, folder: Path) -> Match:
    """The fastest thing that a user could write: all names in one call, against cached vectors."""
    import numpy as np

    model, vectors = _model(standard), np.load(folder / "vectors.npy")

    def match(tables: list[Json]) -> list[Any]:
        names = [name for table in tables for name in table["columns"]]
        cosines = model.encode(names, normalize_embeddings=True) @ vectors.T
        return [standard["attribute_of_anchor"][best] for best in cosines.argmax(1)]

    return match


def _frame(samples: dict[str, list[str]]) -> Any:
    pandas = import_module("pandas")
    return pandas.DataFrame({name: pandas.Series(values) for name, values in samples.items()})


def magneto(standard: Json, folder: Path) -> Match:
    """Zero-shot with the bipartite reranker, as bdi-kit ships it."""
    matcher = import_module("bdikit.schema_matching.magneto").MagnetoZSBP()
    target = _frame(standard["values"])
    return lambda tables: [
        m for t in tables for m in matcher.rank_schema_matches(_frame(t["samples"]), target, 3)
    ]


def coma(standard: Json, folder: Path) -> Match:
    valentine = import_module("valentine")
    matcher, target = valentine.algorithms.Coma(use_instances=True), _frame(standard["values"])
    return lambda tables: [
        m for t in tables for m in valentine.valentine_match([_frame(t["samples"]), target], matcher)
    ]


def main(task: str, *arguments: str) -> None:
    folder = Path(arguments[-1])
    standard = json.loads((folder / "standard.json").read_bytes())
    if task == "prepare":
        import numpy as np

        np.save(
            folder / "vectors.npy", _model(standard).encode(standard["anchors"], normalize_embeddings=True)
        )
    elif task == "match":
        with Path(arguments[0]).open(encoding="utf-8", newline="") as file:
            print(json.dumps(script(standard, folder)([{"columns": next(csv.reader(file))}])))
    else:
        replies = sys.stdout
        with redirect_stdout(sys.stderr):  # Magneto prints
            match = {"script": script, "magneto": magneto, "coma": coma}[arguments[0]](standard, folder)
            for line in sys.stdin:
                tables = json.loads(line)
                start = perf_counter()
                found = match(tables)
                print(
                    json.dumps({"seconds": perf_counter() - start, "found": len(found)}),
                    file=replies,
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
