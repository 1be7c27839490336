"""harmonize: a table in the standard's names, units and codes."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from harmonize.report import Applied, Held, MatchedCode, Problem, Report, UnknownCode
from harmonize.shaping import Joins, Shaping, Unpivot
from server.call import Call
from server.reply import Reply, size, where_to_look
from server.tables import Descriptions, EntityName, Proposals, Reading
from server.tool import AN_OBJECT, Arguments, Author, Name, tool
from tabular.phrases import counted, nearest_codes

Code = Name | float | bool | None
OfFile = TypeVar("OfFile", bound=Applied | Held | MatchedCode | UnknownCode | Problem)
_UNFILLED_NAMED = 20
_LISTS = ("carried", "unfilled", "preview", "unknown_codes", "problems", "notes", "changes", "review",
          "applied", "tables", "matched_codes", "proposed_rules", "violations", "left_out",
          "missing_required")  # fmt: skip


class Harmonized(Report, Reply):
    omitted: dict[str, int] = Field({}, description="How many items each list lost to the size cap")

    def _by_file(self, items: Iterable[OfFile], describe: Callable[[OfFile], str]) -> list[str]:
        return [f"{item.source}: " * (len(self.tables) > 1) + describe(item) for item in items]

    def text(self) -> str:
        done = f"Wrote {self.output}" if self.output else "Dry run, nothing written"
        lines = [
            f"{done}: {counted(self.rows, 'row')} of {self.entity}, {self.invalid_rows:,} of them invalid."
        ]
        for part in self.entities:
            place = f", in {part.output}" if part.output else ""
            lines.append(
                f"{part.entity}: {part.valid_rows:,} valid and {part.invalid_rows:,} invalid{place}."
            )
        lines += [f"Invalid: {each.summary()}." for each in self.violations[:10]]
        lines += [f"The invalid rows are in {self.invalid_file} instead."] * bool(self.invalid_file)
        for table in self.tables:
            if table.unit_system:
                lines.append(f"{table.source} has {table.unit_system} units: {table.unit_system_reason}.")
        lines += self._by_file(self.applied, _applied)
        lines += self._by_file(
            self.review, lambda h: f"Not applied: {h.column} -> {h.attribute} ({h.reason})"
        )
        lines += self._by_file(
            self.matched_codes, lambda c: f"{c.text!r} in {c.column} -> {c.value!r} ({c.reason})"
        )
        lines += [f"Proposed, for {each.text()}" for each in self.proposed_rules if not each.automatic]
        lines += self._by_file(self.unknown_codes, _unknown)
        lines += self._by_file(self.problems[:10], _problem)
        if self.problem_count > 10:
            lines.append(
                f"{self.problem_count:,} such values in all: see {self.problems_file or '`problems`'}."
            )
        lines += [f"{row.before} -> {row.after}" for row in self.preview[:2]]
        others = counted(len(self.left_out or self.carried), "unmapped column")
        lines += [
            *self.changes,
            *self.notes,
            f"{others} {'left out' if self.left_out else 'carried along'}.",
        ]
        if self.unfilled:
            more = f" and {len(self.unfilled) - _UNFILLED_NAMED} more" * (
                len(self.unfilled) > _UNFILLED_NAMED
            )
            lines.append(f"No column gave {', '.join(self.unfilled[:_UNFILLED_NAMED])}{more}.")
        return "\n".join(lines + [f"Mapping file: {self.mapping_file}"] * bool(self.mapping_file))

    def note_withholding(self) -> None:
        self.notes.append(where_to_look(self.output, self.problems_file, self.mapping_file))


def _applied(item: Applied) -> str:
    unit = f", {item.unit} to {item.to_unit or 'a fraction'} ({item.unit_reason})" if item.unit else ""
    counts = {"sentinels": item.sentinel_count, "unknown": item.unknown, "failed": item.failed}
    proposer = f" (proposed by {item.proposed_by})" if item.proposed_by else ""
    return f"{item.rule or item.column} -> {item.attribute}{proposer}{unit}" + "".join(
        f", {n} {what}" for what, n in counts.items() if n
    )


def _unknown(code: UnknownCode) -> str:
    nearest = nearest_codes((each.value, each.spelling) for each in code.suggestions)
    return f"Unknown code {code.text!r} in {code.column}, {counted(code.count, 'time')}. Nearest: {nearest}"


def _problem(problem: Problem) -> str:
    fate = "kept" if problem.kept else "left empty"
    return f"Row {problem.row}, {problem.column}: {problem.text!r} {fate}: {problem.reason}"


def _unusual_first(applied: list[Applied]) -> list[Applied]:
    """In a folder, most files repeat the first. A cut should keep those that do not."""
    firsts: dict[object, Applied] = {}
    repeats = []
    for item in applied:
        way = item.column, item.attribute, item.unit, bool(item.failed), bool(item.unknown)
        if firsts.setdefault(way, item) is not item:
            repeats.append(item)
    return [*firsts.values(), *repeats]


def _within_cap(reply: Harmonized, limit: int) -> Harmonized:
    """The files are written by now, so the longest lists are halved rather than the reply refused."""
    while size(reply, reply.text()) > limit - 500:
        name = max(_LISTS, key=lambda each: len(reply.model_dump_json(include={each})))
        items = getattr(reply, name)
        if name == "applied":
            items[:] = _unusual_first(items)
        reply.omitted[name] = reply.omitted.get(name, 0) + len(items) - len(items) // 2
        del items[len(items) // 2 :]
    return reply


class Conversion(Arguments):
    """Each is a field of harmonize's Request."""

    path: Annotated[Name, Field(description="A table, or a folder to merge")]
    standard: Name | None = None
    output: Annotated[
        Name | None,
        Field(description=".csv .tsv .xlsx .parquet .geojson .gpkg .jsonl, or .jsonld for NGSI-LD"),
    ] = None
    entity: EntityName = None
    entities: Annotated[
        list[Name] | None, Field(description="To fill several. Map to `Entity.attribute`")
    ] = None
    mapping: Annotated[
        dict[Name, Name | None] | None, Field(description="The user's word: column to attribute or null")
    ] = None
    descriptions: Descriptions = None
    proposals: Proposals = None
    rules: Annotated[
        dict[str, str | None] | None, Field(description="Attribute to SQL: split_part(\"Full name\", ' ', 2)")
    ] = None
    where: Annotated[str | None, Field(description="An SQL condition")] = None
    unpivot: Annotated[Unpivot | None, Field(description="Runs first")] = None
    join: Annotated[Joins | None, Field(description="Tables to look columns up in")] = None
    files: Annotated[
        dict[str, Annotated[Shaping, AN_OBJECT]] | None,
        Field(description="By file: own rules, where, unpivot, join, timezone, decimal, date_order, units"),
    ] = None
    units: Annotated[dict[Name, Name] | None, Field(description="Column to its unit")] = None
    unit_system: Annotated[Literal["metric", "us"] | None, Field(description="Never guess it")] = None
    codes: Annotated[
        Annotated[dict[Name, dict[Name, Code] | Code], AN_OBJECT] | None,
        Field(description='By column: {"MATERIAL": {"CSB": "Concrete"}}'),
    ] = None
    remember: Annotated[bool, Field(description="Keep `mapping` and `codes` as decisions. Never a guess")] = (
        False
    )
    by: Author = None
    exact: Annotated[bool | None, Field(description="All of the attributes, and no other column")] = None
    strict: Annotated[bool | None, Field(description="Fail if a row is invalid")] = None
    split_invalid: Annotated[bool | None, Field(description="Invalid rows go to their own file")] = None
    overwrite: bool = False
    dry_run: Annotated[bool, Field(description="Only preview")] = False
    replay: Annotated[Name | None, Field(description="An earlier run's `mapping_file`")] = None
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    timezone: Annotated[Name | None, Field(description="Of times that state none")] = None
    latest_year: Annotated[int | None, Field(ge=1000, le=9999)] = None
    apostrophes: Annotated[bool, Field(description="False if no spreadsheet opens the CSV")] = True


class WholeReading(Reading):
    """What reading a whole table needs, beyond its sample."""

    crs: Annotated[Name | None, Field(description="If the file states none: EPSG:5186")] = None


@tool("Convert a table to a standard", destructive=True)
def harmonize(call: Call, conversion: Conversion, reading: WholeReading) -> Harmonized:
    """Write a copy of a table in a standard's names, units and codes, and validate it.

    Sure matches and `mapping` are applied. Confirm `review` and `proposed_rules` with the user, and call
    again with `mapping` or `rules`. If a unit, decimal mark or date is open, nothing is written and the error
    says what to ask. Other arguments are as in suggest_matches.
    """
    from harmonize.request import Request
    from harmonize.workflow import convert

    given = {name: value for name, value in conversion if value is not None}
    request = Request(**given, reading=reading.read_options())
    report = convert(call.workspace, lambda: call.engine, request, call.progress, call.loading)
    return _within_cap(Harmonized(**dict(report)), call.reply_limit)
