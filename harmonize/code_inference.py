"""Gives a column's codebook the codes that nobody gave: those that mean a value of its attribute."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from harmonize.code_matching import LONGEST_VALUE, CodeMatcher, Encode
from harmonize.codes import Codebook, code_key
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


def code_sources(workspace: Workspace, standard: str, loading: Progress) -> CodeSources:
    """Values are no column names, so they get the standard's base model and never its adapter."""
    definition = workspace.standard(standard)

    @cache
    def encoder() -> Encode:
        from retrieval.encoding.encoder import load_encoder
        from retrieval.workspace.loading import base_of

        return load_encoder(base_of(workspace, definition), progress=loading).encode

    return CodeSources(lambda texts: encoder()(texts), is_general=not definition.encoder)


def infer_codes(
    codebook: Codebook, column: str, entity: Entity, texts: Sequence[str], sources: CodeSources | None
) -> None:
    """`texts` are the column's distinct values, as far as they were surveyed."""
    if sources is None or not codebook.spellings:
        return
    attribute = codebook.attribute
    stripped = dict.fromkeys(text.replace("\0", "").strip() for text in texts)
    codebook.surveyed = set(map(code_key, stripped))
    # One spelling of each, as `Gold Tier` and `GOLD TIER` are one value.
    unknown = {code_key(text): text for text in sorted(stripped) if _is_open(text, codebook)}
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
