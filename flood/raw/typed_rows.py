"""The tanks among a table's nodes, and the pumps, weirs and orifices among its links, as tables apart."""

from collections.abc import Callable, Mapping

from flood.network.kinds import link_kind, node_kind, type_columns
from flood.raw.table import Matching, RawTable, open_raw
from flood.study import Study, TableKind

# Each table's host, and the kind that the host's type column gives its rows.
_HOSTS: dict[TableKind, tuple[TableKind, str]] = {
    "storage": ("junctions", "storage"),
    "pumps": ("conduits", "pump"),
    "weirs": ("conduits", "weir"),
    "orifices": ("conduits", "orifice"),
}
_LIKELY = 0.5


def tables_within(
    tables: Mapping[TableKind, RawTable],
    study: Study,
    mapping: Mapping[TableKind, Mapping[str, str | None]],
    matching: Matching,
) -> dict[TableKind, RawTable]:
    """Those that were not given apart, and have columns to themselves. The host leaves those alone."""
    found = {}
    for kind, (host_kind, row_kind) in _HOSTS.items():
        host = tables.get(host_kind)
        name = host and host.column_of("Name")
        if getattr(study, kind) or not host or not name:
            continue
        meaning = node_kind if host_kind == "junctions" else link_kind
        where, plain_rows = _typed_rows(host, meaning, row_kind)
        if not where:
            continue
        # A column that the host's plain rows use is the host's.
        own = [column for column in host.layer.frame.columns if not host.filled(column, plain_rows)]
        shared = [column for column in host.layer.frame.columns if column not in own and plain_rows]
        given: dict[str, str | None] = dict.fromkeys(shared)
        given |= {name: "Name"} | dict(mapping.get(kind, {}))
        shaping = host.shaping.model_copy(update={"where": where})
        table = open_raw(kind, host.path, host.sheet, shaping, given, study.crs, matching)
        taken = {column for column, attribute in mapping.get(kind, {}).items() if attribute}
        taken |= {
            column
            for column, guess in table.guesses.items()
            if column not in table.given and guess.confidence >= _LIKELY and table.filled(column)
            if plain_rows or not host.column_of(guess.attribute)
        }
        if taken:
            table.given |= {
                column: None for column in host.layer.frame.columns if column not in {*taken, name}
            }
            host.leave(taken)
            found[kind] = table
    return found


def _typed_rows(table: RawTable, meaning: Callable[[str], str | None], kind: str) -> tuple[str, list[int]]:
    """An SQL condition for the rows of `kind`, or "" if there is none, and the rows that are no structure."""
    for column in type_columns(table.layer.frame.columns):
        texts = table.layer.texts(column)
        meanings = {text: meaning(text) for text in dict.fromkeys(texts)}
        if words := [_quoted(text, "'") for text in meanings if meanings[text] == kind]:
            structures = {row_kind for _, row_kind in _HOSTS.values()}
            plain = [row for row, text in enumerate(texts) if meanings[text] not in {*structures, "outfall"}]
            return f"""trim({_quoted(column, '"')}) IN ({", ".join(words)})""", plain
    return "", []


def _quoted(text: str, mark: str) -> str:
    return mark + text.replace(mark, mark * 2) + mark
