"""Measures the paraphrase filter, or fits its weights: `python -m augment.filter_study STANDARD...`.

A standard's file needs a lesson of the same name, and a built-in standard has held-out paraphrases. These
count as faithful. A drifted text is one of them that is offered for its attribute's nearest sibling.
"""

import json
import random
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from augment.paraphrases.likeness import FEATURES, RIVALS, Candidate, Candidates, Likeness, are_kin
from augment.paraphrases.offers import Subjects, placed_offers
from augment.paraphrases.rivals import WEIGHTS_FILE, candidates_by_entity
from augment.paraphrases.tau_filter import Proposal, default_tau, judge
from eval.sweep import HELD_OUT
from retrieval.arrays import Floats
from retrieval.encoding.encoder import load_encoder
from retrieval.folders import BUILTIN
from retrieval.ranking.index import Index, build_index
from retrieval.standards.anchors import Anchor
from retrieval.standards.formats.builtin import builtin_names, builtin_standard
from retrieval.standards.formats.load import load_standard
from retrieval.standards.model import Attribute, Entity, Standard
from retrieval.text.names import Name
from retrieval.workspace.loading import ADAPTER_FILE
from retrieval.workspace.taught import Place
from tabular.roots import Roots

LESSONS = Path(__file__).parents[1] / "training" / "lessons"
_SHARE_DRIFTING = 1 / 3  # of a batch's attributes
_MOST_EXAMPLES = 1500  # from one standard
_DECAY = 1e-4
_NO_RIVAL = -1e4  # the logit of an empty place in a shortlist


@dataclass(frozen=True)
class Study:
    """A standard, and texts that it has not been taught."""

    index: Index
    paraphrases: dict[Place, list[str]]
    beside: list[Anchor]  # the aliases and decoys


class Tally(NamedTuple):
    """For each text, whether its verdict was right."""

    faithful_kept: list[bool]
    drifted_dropped: list[bool]


def study_of_file(file: Path, lessons: Path) -> Study:
    standard = load_standard(file, Roots([file.parent])).standard
    lesson = json.loads((lessons / f"{file.stem}.json").read_bytes())
    subjects = Subjects(standard, None)
    paraphrases: dict[Place, list[str]] = {}
    for offer in placed_offers(subjects, "paraphrase", lesson["paraphrases"]):
        if not offer.reason:
            paraphrases.setdefault((offer.entity, offer.attribute), []).append(offer.text)
    aliases = (offer for offer in placed_offers(subjects, "alias", lesson["aliases"]) if not offer.reason)
    beside = [Anchor(offer.text, "alias", offer.attribute, (offer.entity,)) for offer in aliases]
    beside += [Anchor(text, "decoy", "", tuple(standard.by_name)) for text in lesson["decoys"]]
    return Study(build_index(standard, load_encoder()), paraphrases, beside)


def study_of_builtin(name: str) -> Study:
    """With its shipped anchors and encoder."""
    paraphrases: dict[Place, list[str]] = {}
    for item in json.loads((HELD_OUT / f"{name}.json").read_bytes())["items"]:
        if item["kind"] == "faithful":
            paraphrases.setdefault((item["entity"], item["attribute"]), []).append(item["text"])
    encoder = load_encoder(adapter=(BUILTIN / name / ADAPTER_FILE).read_bytes())
    return Study(build_index(builtin_standard(name), encoder), paraphrases, [])


def untaught(study: Study, described: bool = True) -> Study:
    """The same on the general encoder, with names and labels as the only anchors."""

    def bare(attribute: Attribute) -> Attribute:
        description = attribute.description if described else ""
        parts = tuple(map(bare, attribute.parts))
        return attribute.model_copy(update={"description": description, "aliases": (), "parts": parts})

    standard = study.index.standard
    entities = [
        Entity(name=each.name, attributes=tuple(map(bare, each.attributes))) for each in standard.entities
    ]
    stripped = Standard(name=standard.name, entities=tuple(entities))
    return replace(study, index=build_index(stripped, load_encoder()))


def _nearest_siblings(index: Index) -> dict[Place, str]:
    """By the cosine of names and descriptions together."""
    nearest = {}
    for entity, candidates in candidates_by_entity(index, index.standard.by_name).items():
        attributes = [each for each in candidates if each.path]
        vectors = index.encode([each.names[0].text for each in attributes])
        vectors += index.encode([(each.description or each.names[0]).text for each in attributes])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        for attribute, vector in zip(attributes, vectors, strict=True):
            others = (attributes[at].path for at in np.argsort(-(vectors @ vector)))
            rivals = (
                other for other in others if other != attribute.path and not are_kin(other, attribute.path)
            )
            if rival := next(rivals, None):
                nearest[entity, attribute.path] = rival
    return nearest


def measure(study: Study) -> dict[str, Tally]:
    """For each way to offer the texts. Those that are anchors already are left out.

    `alone` judges each text by itself, once as faithful and once as drifted. `batch` offers all together,
    and for some attributes one, two or all of them have drifted. `lesson` adds the aliases and decoys.
    """
    siblings, chance = _nearest_siblings(study.index), random.Random(0)
    both_ways: list[tuple[Proposal, bool]] = []
    batch: list[tuple[Proposal, bool]] = []
    for (entity, path), texts in study.paraphrases.items():
        sibling = siblings.get((entity, path))
        faithful = [(Proposal(entity, path, text), True) for text in texts]
        drifted = [(Proposal(entity, sibling, text), False) for text in texts if sibling]
        both_ways += faithful + drifted
        moved = chance.randint(1, len(texts)) if sibling and chance.random() < _SHARE_DRIFTING else 0
        batch += drifted[:moved] + faithful[moved:]

    tallies = {"alone": _tally(study.index, both_ways, alone=True), "batch": _tally(study.index, batch)}
    if study.beside:
        tallies["lesson"] = _tally(study.index, batch, study.beside)
    return tallies


def _tally(
    index: Index, offered: list[tuple[Proposal, bool]], beside: Sequence[Anchor] = (), alone: bool = False
) -> Tally:
    tally = Tally([], [])
    verdicts = judge(index, [proposal for proposal, _ in offered], default_tau(index), beside, alone)
    for (_, is_faithful), verdict in zip(offered, verdicts, strict=True):
        if verdict.reason == "duplicate":
            continue
        if is_faithful:
            tally.faithful_kept.append(not verdict.reason)
        else:
            tally.drifted_dropped.append(bool(verdict.reason))
    return tally


def _shares(tally: Tally) -> str:
    return " / ".join(f"{np.mean(rights):.3f} of {len(rights)}" if rights else "none" for rights in tally)


def _examples(study: Study) -> Iterator[Likeness]:
    """Faithful texts, each against attributes that are taught to a random degree, but never that text."""
    index, chance = study.index, random.Random(0)
    for entity, taught in candidates_by_entity(index, index.standard.by_name, study.beside).items():
        for share_with_aliases in (0, 0, 0.5, 1):
            candidates: list[Candidate] = []
            probes: dict[str, Name] = {}
            for each in taught:
                if not each.path and not share_with_aliases:  # decoys come with aliases
                    continue
                texts = list(map(index.normalise, study.paraphrases.get((entity, each.path), ())))
                chance.shuffle(texts)
                anchors = each.anchors if chance.random() < share_with_aliases else []
                candidates.append(each._replace(anchors=[*anchors, *texts[1 : chance.choice((1, 1, 2, 3))]]))
                if texts:
                    probes[each.path] = texts[0]
            yield from Candidates(index, candidates).likenesses(list(probes.values()), list(probes))


def fit(studies: Sequence[Study]) -> dict[str, float]:
    """The weights under which a softmax over a text's candidates best picks its own attribute."""
    examples = []
    for study in studies:
        own = list(_examples(study))
        examples += random.Random(0).sample(own, min(len(own), _MOST_EXAMPLES))
    features = np.zeros((len(examples), RIVALS + 1, len(FEATURES)))
    absent = np.full(features.shape[:2], _NO_RIVAL)
    for row, example in enumerate(examples):
        features[row, : len(example.candidates)] = example.features
        absent[row, : len(example.candidates)] = 0

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        log_chances = log_softmax(features @ weights + absent, axis=1)
        expected = np.einsum("tc,tcf->f", np.exp(log_chances), features)
        gradient = (expected - features[:, 0].sum(0)) / len(features) + 2 * _DECAY * weights
        return -log_chances[:, 0].mean() + _DECAY * weights @ weights, gradient

    weights = minimize(loss_and_gradient, np.zeros(len(FEATURES)), jac=True, method="L-BFGS-B").x
    return dict(zip(FEATURES, np.round(weights, 2).tolist(), strict=True))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("standards", nargs="+", metavar="STANDARD", help="a file, or a built-in one's name")
    parser.add_argument("--lessons", type=Path, default=LESSONS, help="(default: training/lessons)")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--untaught", action="store_true", help="without its own anchors and encoder")
    mode.add_argument("--undescribed", action="store_true", help="and without descriptions too")
    mode.add_argument("--fit", action="store_true", help="write new weights into the source tree")
    args = parser.parse_args()
    studies = (
        study_of_builtin(name)
        if name in builtin_names()
        else study_of_file(Path(name).resolve(), args.lessons)
        for name in args.standards
    )
    if args.fit:
        variants = [untaught(study, described) for study in studies for described in (True, False)]
        WEIGHTS_FILE.write_text(json.dumps(fit(variants), indent=1) + "\n", "utf-8")
        return
    print("faithful texts kept / drifted texts dropped")
    for study in studies:
        tallies = measure(untaught(study, args.untaught) if args.untaught or args.undescribed else study)
        ways = (f"{way} {_shares(tally)}" for way, tally in tallies.items())
        print(f"{study.index.standard.name:20}", *ways, sep="   ", flush=True)


if __name__ == "__main__":
    main()
