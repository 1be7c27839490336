"""Asks a language model what a table's columns mean. It gets their names, and never a cell's value."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

import prompts
from augment.paraphrases.language_model import PARALLEL_REQUESTS, Endpoint, LanguageModel
from augment.paraphrases.model_replies import object_in
from augment.paraphrases.offers import LONGEST_TEXT, as_text
from retrieval.folders import home_folder
from tabular.atomic import atomic_write
from tabular.errors import InputError
from tabular.names import NameFinder

STORE = "asked1"  # a folder of the home. The number is its format's
COLUMNS_A_REQUEST = 60
_DESCRIBED_CHARACTERS = 60_000  # for all descriptions of attributes together
_LONGEST_DESCRIPTION = 200
_SHORTEST_DESCRIPTION = 30


class _Stored(BaseModel):
    """What the model said of some columns."""

    model: str
    descriptions: dict[str, str]
    proposals: dict[str, str | None]


class Advice(NamedTuple):
    descriptions: dict[str, str]
    proposals: dict[str, str | None]
    files: list[Path]  # that hold the replies


def advice_on(
    columns: Sequence[str], attributes: Mapping[str, str], endpoint: Endpoint, timeout: float
) -> Advice:
    """A description and a proposal for each column. `attributes` are those to choose from, described.

    Replies are stored, and the same question to the same model is not sent again.
    """
    names = list(dict.fromkeys(columns))
    groups = [names[start : start + COLUMNS_A_REQUEST] for start in range(0, len(names), COLUMNS_A_REQUEST)]
    ask = partial(_advice_on_group, endpoint, timeout, _listed(attributes))
    whole = Advice({}, {}, [])
    with ThreadPoolExecutor(PARALLEL_REQUESTS) as pool:
        for stored, file in pool.map(ask, groups):
            whole.descriptions.update(stored.descriptions)
            whole.proposals.update(stored.proposals)
            whole.files.append(file)
    return whole


def _listed(attributes: Mapping[str, str]) -> str:
    room = min(_LONGEST_DESCRIPTION, _DESCRIBED_CHARACTERS // len(attributes))
    if room < _SHORTEST_DESCRIPTION:
        return "\n".join(attributes)
    lines = (
        f"{name} | {as_text(meaning)[:room]}" if meaning else name for name, meaning in attributes.items()
    )
    return "\n".join(lines)


def _advice_on_group(
    endpoint: Endpoint, timeout: float, attributes: str, columns: list[str]
) -> tuple[_Stored, Path]:
    prompt = prompts.fill(
        "describe_columns", attributes=attributes, columns=json.dumps(columns, ensure_ascii=False)
    )
    question = sha256(json.dumps([endpoint.model, prompt]).encode()).hexdigest()[:24]
    file = home_folder() / STORE / f"{question}.json"
    try:
        return _Stored.model_validate_json(file.read_bytes()), file
    except FileNotFoundError:
        pass
    except ValidationError:
        raise InputError(f"{file} is damaged. Delete it, and the model is asked again.") from None
    with closing(LanguageModel(endpoint, timeout)) as model:
        stored = _read(model.ask(prompt), columns, endpoint)
    with atomic_write(file, overwrite=True) as draft:
        draft.write_text(stored.model_dump_json(indent=1), "utf-8")
    return stored, file


def _read(reply: str, columns: list[str], endpoint: Endpoint) -> _Stored:
    """A column that the model passed over gets no proposal, which is not the same as a null one."""
    stored = _Stored(model=endpoint.model, descriptions={}, proposals={})
    find = NameFinder(columns).find
    for name, said in (object_in(reply) or {}).items():
        column = find(name)
        if column is None or not isinstance(said, dict):
            continue
        if isinstance(description := said.get("description"), str):
            stored.descriptions[column] = as_text(description)[:LONGEST_TEXT]
        if "attribute" in said and isinstance(said["attribute"], str | None):
            stored.proposals[column] = as_text(said["attribute"])[:LONGEST_TEXT] or None
    if not stored.descriptions and not stored.proposals:
        raise InputError(
            f"{endpoint.model} did not answer with the JSON that was asked for. "
            "Try again, or set ANCHORMATCH_LLM_MODEL to an abler model."
        )
    return stored
