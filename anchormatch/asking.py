"""What `match --ask` adds to a question: the configured model's descriptions and proposals."""

import os
from argparse import Namespace

from anyio import to_thread

from anchormatch.match_display import whole_answer
from anchormatch.session import Json, Session
from augment.paraphrases.column_advice import advice_on
from augment.paraphrases.language_model import endpoint_from
from tabular.errors import InputError
from tabular.phrases import counted

MOST_ATTRIBUTES = 2_000  # in a prompt. Of a larger standard, the model sees each column's best candidates
CANDIDATES = 20
LONGEST_TIMEOUT = 3_600  # seconds


async def asked_arguments(session: Session, args: Namespace, table: Json) -> tuple[Json, str]:
    """`descriptions` and `proposals` for suggest_matches about `table`, and a note on where they are from."""
    endpoint = endpoint_from(os.environ, args.model)
    if endpoint is None:
        raise InputError(
            "--ask needs a language model. Set OPENAI_API_KEY, "
            "or for any compatible server OPENAI_BASE_URL and ANCHORMATCH_LLM_MODEL."
        )
    if not 0 < args.timeout <= LONGEST_TIMEOUT:
        raise InputError(f"--timeout must be above 0 and at most {LONGEST_TIMEOUT:,} seconds.")
    pages = await session.pages("list_standards", standard=args.standard, entity=args.entity, attributes=True)
    attributes = [item for page in pages for item in page["items"] if item["kind"] == "attribute"]
    is_large = len(attributes) > MOST_ATTRIBUTES
    unaided = await whole_answer(
        session, standard=args.standard, **table, top_k=CANDIDATES if is_large else 1
    )
    columns = [column["column"] for column in unaided["columns"]]
    if is_large:
        attributes = _among_candidates(attributes, unaided)
    one_entity = len({item["entity"] for item in attributes}) == 1
    described = {
        item["name"] if one_entity else f"{item['entity']}.{item['name']}": item["description"]
        for item in attributes
    }
    advice = await to_thread.run_sync(advice_on, columns, described, endpoint, args.timeout)
    note = (
        f"{endpoint.model} at {endpoint.host} described {counted(len(advice.descriptions), 'column')} "
        "from names alone. "
        f"To ask anew, delete {', '.join(map(str, advice.files))}."
    )
    return {"descriptions": advice.descriptions, "proposals": advice.proposals, "by": endpoint.model}, note


def _among_candidates(attributes: list[Json], answer: Json) -> list[Json]:
    near = {
        (each["entity"], each["attribute"]) for column in answer["columns"] for each in column["candidates"]
    }
    return [item for item in attributes if (item["entity"], item["name"]) in near]
