"""Gives a column's codebook the codes that nobody gave: remembered ones, and those that mean a value."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from harmonize.codes.codebook import Codebook, code_key
from harmonize.codes.matching import LONGEST_VALUE, CodeMatcher, Encode
from harmonize.codes.remembered import Remembered, recall, remembered_codes
from retrieval.progress import Progress
from retrieval.standards.model import Entity
from retrieval.workspace.workspace import Workspace
from tabular.cells import PLACEHOLDERS
from tabular.numbers import parse_number, plain_spelling

_LONGEST_CONTEXT = 60  # characters. A longer description may speak of what is excluded


class CodeSources(NamedTuple):
    """What a run may ask about unknown codes. A replay has none."""

    encode: Encode  # loads its model when it is first called
    is_general: bool  # the general encoder, and no standard's own
    remembered: Sequence[Remembered] = ()


def code_sources(workspace: Workspace, standard: str, loading: Progress) -> CodeSources:
    """Values are no column names, so they get the standard's base model and never its adapter."""
    definition = workspace.standard(standard)

    @cache
    def encoder() -> Encode:
        from retrieval.encoding.encoder import load_encoder
        from retrieval.workspace.loading import base_of

        return load_encoder(base_of(workspace, definition), progress=loading).encode

    remembered = remembered_codes(workspace, definition)
    return CodeSources(lambda texts: encoder()(texts), not definition.encoder, remembered)


def infer_codes(
    codebook: Codebook,
    column: str,
    entity: Entity,
    path: str,
    texts: Sequence[str],
    sources: CodeSources | None,
) -> None:
    """`path` is the attribute's. `texts` are the column's distinct values, as far as they were surveyed."""
    if sources is None:
        return
    remembered = [
        each for each in sources.remembered if (each.code.entity, each.code.attribute) == (entity.name, path)
    ]
    stripped = dict.fromkeys(text.replace("\0", "").strip() for text in texts) if codebook.spellings else {}
    keys = set(map(code_key, stripped))
    recalled = recall(codebook, column, remembered, keys)
    for text, answer in recalled.items():
        codebook.take(text, answer)
    if not codebook.spellings:
        return
    attribute, codebook.surveyed = codebook.attribute, keys
    # One spelling of each, as `Gold Tier` and `GOLD TIER` are one value.
    unknown = {code_key(text): text for text in sorted(stripped) if _is_open(text, codebook)}
    for text in recalled:  # what a person said, even if it is only suggested here, comes before any guess
        unknown.pop(code_key(text), None)
    if not unknown:
        return
    names = [column, attribute.name, *attribute.labels.values(), attribute.description, entity.name]
    context = [name for name in names if 0 < len(name) <= _LONGEST_CONTEXT]
    spellings, trusts_meaning = codebook.spellings, sources.is_general
    if attribute.kind == "boolean":  # its many spellings, such as `on` and `installed`, are near anything
        spellings, trusts_meaning = {"yes": "true", "no": "false"}, False
    matcher = CodeMatcher(spellings, context, sources.encode, trusts_meaning)
    present = {value for text in stripped if (value := codebook.known(text))}
    for text, answer in matcher.answers(list(unknown.values()), present).items():
        codebook.take(text, answer)


def _is_open(text: str, codebook: Codebook) -> bool:
    """Whether it is meant as a code, and nothing yet says which."""
    attribute = codebook.attribute
    if not 0 < len(text) <= LONGEST_VALUE or code_key(text) in codebook.given or codebook.known(text):
        return False
    if plain_spelling(text).casefold() in PLACEHOLDERS | set(map(str.casefold, attribute.missing)):
        return False
    return not (attribute.is_numeric and parse_number(text, "."))
