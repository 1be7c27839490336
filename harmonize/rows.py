"""Turns a table's batches into the output's, by its plan."""

from collections.abc import Callable, Collection, Iterator

import numpy as np
import polars as pl

from harmonize.converter import Converted, Converter
from harmonize.plan import Plan
from harmonize.reshaping.marks import ROW, flaws_in
from harmonize.scrutiny import Scrutiny
from harmonize.units.stated import target_unit
from tabular.conversion import conversion, unit_named
from tabular.frames import as_text, columns_of, nulls, repeated
from tabular.source import CRS_SUFFIX, GEOMETRY, LINE

ORIGINAL = "_original"
UNMAPPED = "_unmapped"


def unmapped_columns(plan: Plan) -> dict[str, str | None]:
    """Those to carry along, each with its name in the table. A replay has its run's, even if one is gone."""
    used = {step.choice.column for step in plan.steps} | plan.choices.made
    columns = plan.choices.carried
    if columns is None:
        columns = {name: name for name in plan.source.columns}
    return {name: column for name, column in columns.items() if column not in used}


def carried_names(plan: Plan, unmapped: Collection[str], reserved: set[str]) -> dict[str, str]:
    """The output's name for each unmapped column. None may pass for a converted one."""
    reserved = reserved | plan.entity.by_path.keys()
    reserved |= {step.choice.attribute + ORIGINAL for step in plan.steps if step.converter.writes_original}
    if plan.source.geometry:
        reserved |= {plan.source.geometry, plan.source.geometry + CRS_SUFFIX}
    names = {}
    for column in unmapped:
        name = column
        while name in reserved or (name != column and (name in plan.source.columns or name in unmapped)):
            name += UNMAPPED
        names[column] = name
        reserved.add(name)
    return names


class Rows:
    def __init__(self, plan: Plan, reserved: set[str], expected: Collection[str] = ()) -> None:
        """A column that was held back from one of the `expected` attributes has its cells listed."""
        self.plan = plan
        self.unmapped = unmapped_columns(plan)
        self.carried = carried_names(plan, self.unmapped, reserved)
        lacking = set(expected).difference(plan.derived, (step.choice.attribute for step in plan.steps))
        unused = set(self.unmapped.values())
        self._gaps = {
            held.column: held.attribute
            for held in plan.choices.held
            if held.attribute in lacking and held.column in unused
        }
        self.count = 0
        self.scrutiny = Scrutiny(plan)
        self.derived_counts = dict.fromkeys(plan.derived, 0)
        self.schema = self._converted(plan.survey.head.clear(), lambda problems: None).schema

    def batches(
        self, note_problems: Callable[[pl.DataFrame], None]
    ) -> Iterator[tuple[pl.DataFrame, pl.DataFrame]]:
        """Each batch as it was read, and converted."""
        for batch in self.plan.survey.batches(self.plan.source):
            converted = self._converted(batch, note_problems)
            self.scrutiny.see(batch, converted)
            self.count += batch.height
            yield batch, converted

    def numbers(self, batch: pl.DataFrame) -> pl.Series:
        """Of the batch that was last read: each row's place among the file's records."""
        if ROW in batch:
            return batch.get_column(ROW)
        return pl.int_range(self.count - batch.height + 1, self.count + 1, eager=True)

    def _converted(self, batch: pl.DataFrame, note_problems: Callable[[pl.DataFrame], None]) -> pl.DataFrame:
        plan, read = self.plan, columns_of(batch)
        made = self._from_geometry(read[GEOMETRY]) if plan.derived else {}
        parts: list[tuple[str, pl.Series]] = []
        problems = []
        for step in plan.steps:
            converter = step.converter
            converted = self._convert(converter, batch)
            made[step.choice.attribute] = converted.values
            if converter.writes_original:
                made[step.choice.attribute + ORIGINAL] = as_text(read[converter.column])
            parts += converted.parts.items()
            if converted.problems is not None and converted.problems.height:
                self.scrutiny.see_problems(converter.column, converted.problems)
                problems.append(self._located(converted.problems, converter.column, read))
        problems += self._flaws(batch, read)
        problems += self._left_out(read)
        for name, part in parts:
            made[name] = made[name].zip_with(made[name].is_not_null(), part) if name in made else part
        if problems:
            is_in_order = len(problems) == 1
            note_problems(
                problems[0] if is_in_order else pl.concat(problems).sort("row", maintain_order=True)
            )
        names = (name for path in plan.entity.by_path for name in (path, path + ORIGINAL))
        columns = {name: made[name] for name in names if name in made}
        empty = nulls(pl.String(), batch.height)
        for column, name in self.carried.items():
            columns[name] = read.get(self.unmapped[column] or "", empty)
        return pl.DataFrame(columns | ({GEOMETRY: read[GEOMETRY]} if GEOMETRY in read else {}))

    def _convert(self, converter: Converter, batch: pl.DataFrame) -> Converted:
        known = len(converter.first_rows)
        converted = converter.convert(batch, self.count, may_replan=not self.plan.survey.is_whole)
        if ROW in batch:  # the converter has counted reshaped rows, and not the file's
            for text, row in list(converter.first_rows.items())[known:]:
                converter.first_rows[text] = batch[ROW][row - self.count - 1]
        return converted

    def _flaws(self, batch: pl.DataFrame, read: dict[str, pl.Series]) -> Iterator[pl.DataFrame]:
        """The problems that rules and joins met. A rule's count as its column's failed cells."""
        converters = {step.choice.column: step.converter for step in self.plan.steps if step.choice.rule}
        for column, flaws in flaws_in(batch):
            if column in converters:
                converters[column].failed += flaws.height
                self.scrutiny.see_problems(column, flaws)
            if column in converters or column not in self.plan.choices.made:
                yield self._located(flaws, column, read)

    def _left_out(self, read: dict[str, pl.Series]) -> Iterator[pl.DataFrame]:
        for column, attribute in self._gaps.items():
            cells = as_text(read[column]).to_frame("text").with_row_index().filter(pl.col("text") != "")
            if cells.height:
                reason = pl.lit(f"its column was not applied as {attribute}")
                yield self._located(cells.with_columns(reason=reason, kept=False), column, read)

    def _located(self, problems: pl.DataFrame, column: str, read: dict[str, pl.Series]) -> pl.DataFrame:
        rows, lines = read.get(ROW), read.get(LINE)
        places, count = problems["index"].to_numpy(), problems.height
        located = {
            "source": repeated(self.plan.choices.source, pl.String(), count),
            "row": pl.Series(places.astype(np.int64) + self.count + 1) if rows is None else rows[places],
            "line": nulls(pl.Int64(), count) if lines is None else lines[places],
            "column": repeated(column, pl.String(), count),
        }
        return pl.DataFrame(located | {name: problems[name] for name in ("text", "reason", "kept")})

    def _from_geometry(self, geometry: pl.Series) -> dict[str, pl.Series]:
        from tabular.geometry import coordinates_of, ground_lengths, shapes_of

        shapes, made = shapes_of(geometry), {}
        for name in self.plan.derived:
            attribute = self.plan.entity.by_path[name]
            if attribute.from_geometry == "length":
                metre, target = unit_named("m"), target_unit(attribute)
                scale = conversion(metre, target) if metre and target else None
                metres = ground_lengths(shapes, str(self.plan.source.crs)).round(3)
                made[name] = scale(metres) if scale else metres
            else:
                made[name] = coordinates_of(shapes, str(attribute.from_geometry))
            self.derived_counts[name] += made[name].count()
        return made
