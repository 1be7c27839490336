"""A table file as a standard: a data dictionary, or the header of a target table."""

from pathlib import Path

from retrieval.standards.formats.dictionary import dictionary_entities, header_attribute, is_dictionary
from retrieval.standards.formats.sources import Draft, Layout, Sources, stem_of
from retrieval.standards.notes import READ_AS_DICTIONARY
from tabular.formats import open_sheets
from tabular.sample import sample_of
from tabular.shapes import content_of, glance_at, shape_shares
from tabular.source import Source


def table_draft(path: Path, layout: Layout | None, sources: Sources) -> Draft:
    """Each sheet is an entity. A target table gives its header and what its values are like, but no cell."""
    sheets = open_sheets(path)
    dictionaries = [name for name, table in sheets.items() if table.head != [] and is_dictionary(table)]
    if layout is None:
        layout = "dictionary" if dictionaries else "header"
        reading = READ_AS_DICTIONARY if dictionaries else "was read as a target table's header"
        other = "header" if dictionaries else "dictionary"
        sources.note(f"{path.name} {reading}. If that is wrong, add it with layout={other}.")
    if layout == "dictionary":
        kept = dictionaries or list(sheets)
    else:  # a cover sheet has one column
        kept = [name for name, table in sheets.items() if len(table.columns) > 1] or list(sheets)
    entities = []
    for sheet, table in sheets.items():
        name = sheet or stem_of(path)
        if sheet not in kept:
            sources.note(f"The sheet {sheet} was left out, as it lists no attributes.")
        elif layout == "dictionary":
            entities += dictionary_entities(table, name, sources)
        else:
            entities.append({"name": name, "attributes": _profiled(table)})
    return {"name": stem_of(path), "entities": entities}


def _profiled(table: Source) -> list[Draft]:
    attributes = []
    for name, values in zip(table.columns, sample_of(table).samples, strict=True):
        cells = glance_at(values)
        shares = shape_shares(cells)
        usual = max(shares, key=shares.__getitem__, default="")
        attributes.append(header_attribute(name) | {"shape": usual, "content": content_of(cells)})
    return attributes
