"""Turns a table's batches into the output's, by its plan."""

from collections.abc import Callable, Iterator

import polars as pl

from harmonize.plan import Plan
from harmonize.scrutiny import Scrutiny
from harmonize.stated import target_unit
from tabular.conversion import conversion, unit_named
from tabular.frames import as_text, columns_of
from tabular.source import CRS_SUFFIX, GEOMETRY, LINE

ORIGINAL = "_original"
UNMAPPED = "_unmapped"


def carried_names(plan: Plan, reserved: set[str]) -> dict[str, str]:
    """The output's name for each unmapped column. None may pass for a converted one."""
    mapped = {step.choice.column for step in plan.steps}
    reserved = reserved | plan.entity.by_path.keys()
    reserved |= {step.choice.attribute + ORIGINAL for step in plan.steps if step.converter.keeps_original}
    if plan.source.geometry:
        reserved |= {plan.source.geometry, plan.source.geometry + CRS_SUFFIX}
    names = {}
    for column in plan.source.columns:
        if column not in mapped:
            name = column
            while name in reserved or (name != column and name in plan.source.columns):
                name += UNMAPPED
            names[column] = name
            reserved.add(name)
    return names


class Rows:
    def __init__(self, plan: Plan, reserved: set[str]) -> None:
        self.plan = plan
        self.carried = carried_names(plan, reserved)
        self.count = 0
        self.scrutiny = Scrutiny(plan)
        self.derived_counts = dict.fromkeys(plan.derived, 0)
        self.schema = self._converted(plan.survey.head.clear(), lambda problems: None).schema

    def batches(
        self, note_problems: Callable[[pl.DataFrame], None]
    ) -> Iterator[tuple[pl.DataFrame, pl.DataFrame]]:
        """Each batch as it was read, and converted."""
        for batch in self.plan.source.batches():
            converted = self._converted(batch, note_problems)
            self.scrutiny.see(batch, converted)
            self.count += batch.height
            yield batch, converted

    def _converted(self, batch: pl.DataFrame, note_problems: Callable[[pl.DataFrame], None]) -> pl.DataFrame:
        plan, read = self.plan, columns_of(batch)
        made = self._from_geometry(read[GEOMETRY]) if plan.derived else {}
        parts: list[tuple[str, pl.Series]] = []
        problems = []
        for step in plan.steps:
            converter = step.converter
            converted = converter.convert(batch, self.count, may_replan=not plan.survey.is_whole)
            made[step.choice.attribute] = converted.values
            if converter.keeps_original:
                made[step.choice.attribute + ORIGINAL] = as_text(read[converter.column])
            parts += converted.parts.items()
            if converted.problems is not None and converted.problems.height:
                self.scrutiny.see_problems(converter.column, converted.problems)
                problems.append(self._located(converted.problems, converter.column, read.get(LINE)))
        for name, part in parts:
            made[name] = made[name].zip_with(made[name].is_not_null(), part) if name in made else part
        if problems:
            note_problems(pl.concat(problems).sort("row", maintain_order=True))
        names = (name for path in plan.entity.by_path for name in (path, path + ORIGINAL))
        columns = {name: made[name] for name in names if name in made}
        columns |= {name: read[column] for column, name in self.carried.items()}
        return pl.DataFrame(columns | ({GEOMETRY: read[GEOMETRY]} if GEOMETRY in read else {}))

    def _located(self, problems: pl.DataFrame, column: str, lines: pl.Series | None) -> pl.DataFrame:
        return problems.select(
            source=pl.lit(self.plan.choices.source),
            row=pl.col("index").cast(pl.Int64) + self.count + 1,
            line=pl.lit(None, pl.Int64) if lines is None else lines.gather(problems["index"]),
            column=pl.lit(column),
            text="text",
            reason="reason",
            kept="kept",
        )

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
