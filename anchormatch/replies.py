"""Reading the server's replies, for the command and the Python API alike."""

from collections import Counter
from itertools import chain
from typing import Any

from mcp import types

from anchormatch import errors

Json = dict[str, Any]

# Keys of `_meta`, as in server/app.py, which the Python API cannot import.
ERROR_KEY = "anchormatch/error"
LARGE_REPLY_KEY = "anchormatch/large"
WHOLE_REPLY_KEY = "anchormatch/whole"


def reply_of(result: types.CallToolResult) -> Json:
    """A tool's structured reply. A refusal or a failure is raised as the error that its data describe."""
    if not result.is_error:
        reply: Json = result.structured_content
        return reply
    message = " ".join(part.text for part in result.content if isinstance(part, types.TextContent))
    match (result.meta or {}).get(ERROR_KEY):
        case {"kind": "unknown_name", "what": what, "name": name, "nearest": nearest}:
            raise errors.UnknownName(message, what, name, nearest)
        case {"kind": "open_questions", "questions": questions}:
            raise errors.OpenQuestions(message, list(map(_question, questions)))
        case {"kind": "generation_stopped", "batch": batch, "offset": offset}:
            raise errors.GenerationStopped(message, [] if batch is None else [batch], offset)
        case None:
            raise errors.ServerError(message)
        case _:
            raise errors.InputError(message)


def is_pending(reply: Json) -> bool:
    """Whether the work still goes on, so that the same call must be made again."""
    return reply.get("pending") is True


def _question(data: Json) -> errors.Question:
    choices = tuple(data["choices"])
    return errors.Question(data["text"], data["argument"], data["column"], choices, data["source"])


def joined_matches(pages: list[Json]) -> Json:
    """The pages of suggest_matches about one table, as one reply."""
    columns = [column for page in pages for column in page["columns"]]
    decisions = Counter(column["decision"] for column in columns)
    return pages[0] | {"columns": columns, "decisions": decisions, "next_offset": None}


def joined_verdicts(pages: list[Json]) -> Json:
    """The pages of augment_standard as one reply, with a batch for each page that was saved."""
    lists = {
        key: list(chain(*(page[key] for page in pages))) for key in ("kept", "dropped", "shared", "refused")
    }
    return lists | {
        "counts": sum((Counter(page["counts"]) for page in pages), Counter()),
        "omitted": sum(page["omitted"] for page in pages),
        "untaught": pages[-1]["untaught"],
        "tau": pages[0]["tau"],
        "model": pages[0]["model"],
        "batches": _batches(pages),
    }


def _batches(pages: list[Json]) -> list[int]:
    return [page["batch"] for page in pages if page["batch"] is not None]


def stopped_after(pages: list[Json], error: errors.GenerationStopped) -> errors.GenerationStopped:
    """`error`, telling also of the earlier `pages` of augment_standard, which stay saved."""
    earlier = _batches(pages)
    if not earlier:
        return error
    message = f"{error} Those written before are saved as batch {', '.join(map(str, earlier))}."
    return errors.GenerationStopped(message, [*earlier, *error.batches], error.offset)


def first_cause(error: BaseException) -> BaseException:
    """The error itself, out of the groups that task groups wrap it in."""
    return first_cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
