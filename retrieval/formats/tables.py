"""A table file as a standard: a data dictionary, or the header of a target table."""

from pathlib import Path

from retrieval.formats.dictionary import dictionary_entities, header_attribute, is_dictionary
from retrieval.formats.sources import Draft, Layout, Sources, stem_of
from tabular.read import read_table
from tabular.sample import sample_table


def sheet_names(path: Path) -> list[str]:
    import fastexcel

    return fastexcel.read_excel(path).sheet_names if path.suffix.lower() == ".xlsx" else []


def table_draft(path: Path, layout: Layout | None, sources: Sources) -> Draft:
    """Each sheet is an entity. A target table gives its header only: no cell of it is kept."""
    sheets: list[str | None] = [*sheet_names(path)] or [None]
    samples = {sheet: sample_table(path, sheet=sheet) for sheet in sheets}
    dictionaries = [
        s for s, sample in samples.items() if any(sample.samples) and is_dictionary(sample.columns)
    ]
    if layout is None:
        layout = "dictionary" if dictionaries else "header"
        reading = "a data dictionary, one attribute a row" if dictionaries else "a target table's header"
        other = "header" if dictionaries else "dictionary"
        sources.note(f"{path.name} was read as {reading}. If that is wrong, add it with layout={other}.")
    entities = []
    for sheet, sample in samples.items():
        name = sheet if sheet and len(samples) > 1 else stem_of(path)
        if layout == "header":
            entities.append({"name": name, "attributes": list(map(header_attribute, sample.columns))})
        elif sheet in dictionaries or not dictionaries:
            frame = read_table(path, sheet=sheet).frame
            entities += dictionary_entities(frame.columns, frame.iter_rows(), name, sources)
        else:
            sources.note(f"The sheet {sheet} was left out, as it is no data dictionary.")
    return {"name": stem_of(path), "entities": entities}
