"""The model-written corpus: for each field of work, a small standard and the headers that real tables use.

docs/training.md describes the files' format.
"""

from pathlib import Path
from typing import NamedTuple

_ENTITY_MARK = "## "
_OTHERS_MARK = "-"


class FieldAttribute(NamedTuple):
    name: str
    type: str
    description: str
    examples: list[str]
    headers: dict[str, list[str]]  # by language; `code` is vendors' codes, and `kr` Korean in Latin letters

    @property
    def every_header(self) -> list[str]:
        return [header for headers in self.headers.values() for header in headers]


class FieldEntity(NamedTuple):
    name: str
    description: str
    attributes: list[FieldAttribute]
    others: dict[str, list[str]]  # headers that are none of the attributes, each with any example values


class Field(NamedTuple):
    name: str
    entities: list[FieldEntity]


def load_fields(folder: Path) -> list[Field]:
    return [Field(file.stem, _entities_in(file)) for file in sorted(folder.glob("*.txt"))]


def _entities_in(file: Path) -> list[FieldEntity]:
    entities: list[FieldEntity] = []
    for line in filter(str.strip, file.read_text("utf-8").splitlines()):
        first, *cells = (cell.strip() for cell in line.split("|"))
        if first.startswith(_ENTITY_MARK):
            entities.append(FieldEntity(first.removeprefix(_ENTITY_MARK), cells[0], [], {}))
        elif first == _OTHERS_MARK:
            for other in _items(cells[0]):
                header, _, examples = other.partition(" = ")
                entities[-1].others[header] = _items(examples, " / ")
        else:
            kind, description, examples, *languages = cells
            pairs = (cell.split(":", 1) for cell in languages)
            headers = {language: _items(texts) for language, texts in pairs}
            entities[-1].attributes.append(
                FieldAttribute(first, kind, description, _items(examples), headers)
            )
    return entities


def _items(text: str, separator: str = ";") -> list[str]:
    return [item.strip() for item in text.split(separator) if item.strip()]
