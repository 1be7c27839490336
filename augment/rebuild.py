"""Rebuilds a shipped adapter in the source tree: `python -m augment.rebuild STANDARD [FOLDER...]`.

With folders of cases, the names observed in them are gathered anew first. It exits with 1 if a shipped
paraphrase fails the τ filter on the new encoder.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

import yaml

from augment.encoder.adapt import train_adapter
from augment.encoder.settings import SHIPPED
from augment.observed import as_written, observed_groups, with_anchors
from augment.paraphrases.shipped import failing_paraphrases
from augment.rewordings import training_anchors
from eval.cases import load_cases
from retrieval.encoding.encoder import load_encoder
from retrieval.folders import BUILTIN
from retrieval.progress import print_progress
from retrieval.standards.formats.builtin import builtin_names, builtin_standard
from retrieval.workspace.loading import ADAPTER_FILE
from tabular.atomic import atomic_write

_HEAD = "# Made by augment.rebuild: column names from model-labelled tables, by the family that had them.\n"


def rebuild(name: str, folders: list[Path]) -> int:
    standard = builtin_standard(name)
    groups = None
    if folders:
        written = as_written(standard)
        groups = observed_groups(written, [case for folder in folders for case in load_cases(folder)])
        standard = with_anchors(standard, [*written.anchors, *groups])
    adapter = train_adapter(standard, training_anchors(standard), SHIPPED, print_progress)
    with atomic_write(BUILTIN / name / ADAPTER_FILE, overwrite=True) as file:
        file.write_bytes(adapter)
    if groups is not None:
        plain = [group.model_dump(mode="json", exclude_defaults=True) for group in groups]
        text = yaml.safe_dump(plain, allow_unicode=True, default_flow_style=None, sort_keys=False, width=110)
        with atomic_write(BUILTIN / name / "observed.yaml", overwrite=True) as file:
            file.write_text(_HEAD + text, "utf-8")
    failing = failing_paraphrases(standard, load_encoder(adapter=adapter))
    for (entity, attribute, text), (cosine, reason) in failing:
        print(f"Remove from anchors.yaml: {text!r} for {entity}.{attribute} ({reason}, cosine {cosine})")
    return int(bool(failing))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("standard", choices=builtin_names())
    parser.add_argument("folders", nargs="*", type=Path, help="folders of this standard's cases")
    arguments = parser.parse_args()
    sys.exit(rebuild(arguments.standard, arguments.folders))
