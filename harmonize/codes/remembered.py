"""The codes that people have confirmed for a standard, and how far each holds in another table."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from harmonize.codes.codebook import CodeAnswer, Codebook, code_key
from harmonize.codes.words import is_letter
from harmonize.report import Suggestion
from retrieval.review.renames import Renames
from retrieval.standards.model import Standard
from retrieval.store.records import ConfirmedCode
from retrieval.workspace.workspace import Workspace
from tabular.names import name_key


class Remembered(NamedTuple):
    entry: int  # its id in the log
    by: str
    code: ConfirmedCode  # in the standard's present names

    def answer(self) -> CodeAnswer:
        suggestion = Suggestion(value=self.code.value, spelling=self.code.text, score=1.0)
        return CodeAnswer("match", [suggestion], f"confirmed by {self.by} (entry {self.entry})")


def remembered_codes(workspace: Workspace, standard: Standard) -> list[Remembered]:
    """Those in force whose attribute the standard still has, oldest first."""
    renames = Renames(standard)
    return [
        Remembered(entry.id, entry.by, code)
        for entry in workspace.log.entries(standard.name, ["code"])
        if isinstance(entry.record, ConfirmedCode) and (code := renames.followed(entry.record))
    ]


def recall(
    codebook: Codebook, column: str, remembered: Iterable[Remembered], present: Collection[str]
) -> dict[str, CodeAnswer]:
    """Answers by text, from the codes `remembered` for the codebook's attribute.

    In a column of the same name, the latest stands. Elsewhere a code counts only if its key is `present`
    and the standard does not know it. It is then sure if all agree, and it is no bare number or letter.
    """
    latest: dict[str, dict[str, Remembered]] = defaultdict(dict)  # by text, then by column
    for each in remembered:
        latest[code_key(each.code.text)][name_key(each.code.column)] = each
    answers = {}
    for key, by_column in latest.items():
        own = by_column.get(name_key(column))
        newest = own or max(by_column.values(), key=lambda each: each.entry)
        text, value = newest.code.text, newest.code.value
        is_open = key in present and codebook.spellings and codebook.known(text) is None
        if key in codebook.given or not (own or is_open) or not codebook.takes(value):
            continue
        is_agreed = all(each.code.value == value for each in by_column.values())
        if own or (is_agreed and _is_telling(text)):
            answers[text] = newest.answer()
        elif value:
            answers[text] = newest.answer()._replace(decision="review")
    return answers


def _is_telling(text: str) -> bool:
    """`1` and `C` mean something else in every system."""
    return any(map(str.isalpha, text)) and not is_letter(text)
