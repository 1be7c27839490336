"""Answers by their ids, kept where every replica finds them, so that a decision can cite one."""

import logging
import re
from functools import cached_property
from hashlib import sha256

from pydantic import BaseModel

from retrieval.answer import Answer
from retrieval.store.database import Database
from retrieval.store.shelf import Shelf
from tabular.errors import InputError

_ID_LENGTH = 12
_ID = re.compile(f"[0-9a-f]{{{_ID_LENGTH}}}")


class GivenAnswer(BaseModel):
    standard: str  # its name in the log
    table: str
    sheet: str
    matcher: str
    answer: Answer

    @cached_property
    def text(self) -> str:
        """As it is hashed and kept, without its id."""
        return self.model_dump_json(exclude_defaults=True, exclude={"answer": {"id"}})

    def identified(self) -> "GivenAnswer":
        """With an id that hashes all the rest, so that every replica gives one answer the same."""
        return self.with_id(sha256(self.text.encode()).hexdigest()[:_ID_LENGTH])

    def with_id(self, answer_id: str) -> "GivenAnswer":
        return self.model_copy(update={"answer": self.answer.model_copy(update={"id": answer_id})})


class GivenAnswers:
    def __init__(self, database: Database) -> None:
        self._shelf = Shelf(database, "anchormatch_answers")

    def keep(self, given: GivenAnswer) -> None:
        """An answer is still worth giving on a full disk, so a failure here is only reported."""
        try:
            self._shelf.put(given.answer.id, given.text)
        except InputError as error:
            logging.getLogger(__name__).warning("An answer cannot be cited by its id: %s", error)

    def find(self, standard: str, answer_id: str) -> GivenAnswer:
        text = self._shelf.get(answer_id) if _ID.fullmatch(answer_id) else None
        if text is None:
            raise InputError(
                f"No answer {answer_id[:40]!r} is kept. Ask about the table again and cite the new one, "
                "or name the columns and give the table's `path` or `columns`."
            )
        given = GivenAnswer.model_validate_json(text).with_id(answer_id)
        if given.standard != standard:
            raise InputError(f"Answer {answer_id} is about the standard {given.standard}, not {standard}.")
        return given
