"""The rain of each scenario."""

import re
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from flood.network.layers import Layer, read_layer
from flood.study import PAPER_RAINFALL, Study
from tabular.dates import iso_date
from tabular.errors import InputError
from tabular.headings import parse_heading
from tabular.numbers import plain_spelling
from tabular.units import parse_unit
from tabular.withheld import quoted_cell, shown

MAX_SCENARIOS = 12
MAX_INTENSITY = 1000  # mm/h; the record for five minutes is about 750
MAX_MINUTES = 3 * 24 * 60
_CLOCK = re.compile(r"(\d+):(\d\d)(?::00)?")
_TIME = re.compile(r"time|date|minute|hour|일시|시각|시간", re.I)
_INTENSITY = re.compile(r"mm\W*(?:/|_|per)\W*(?:h|hr|hour)\b|intensity|강도", re.I)


class Storm(NamedTuple):
    name: str  # a part of file names
    intensities: tuple[float, ...]  # mm/h
    step: int  # minutes

    @property
    def minutes(self) -> int:
        return self.step * len(self.intensities)

    @property
    def label(self) -> str:
        if len(self.intensities) == 1:
            return f"{self.intensities[0]:g} mm/h"
        return f"{sum(self.intensities) * self.step / 60:.0f} mm, peak {max(self.intensities):g} mm/h"


def storms_of(study: Study) -> list[Storm]:
    rainfall = study.rainfall
    if rainfall is None:
        rainfall = PAPER_RAINFALL if study.series is None else ()
    duration = study.assumptions.duration
    storms = list({f"{rate:g}": Storm(f"{rate:g}", (rate,), duration) for rate in rainfall}.values())
    if isinstance(study.series, Path):
        storms.append(_read_series(study.series))
    elif study.series:
        storms.append(Storm("series", tuple(study.series), study.series_step))
    if not 0 < len(storms) <= MAX_SCENARIOS:
        raise InputError(f"Give from 1 to {MAX_SCENARIOS} rainfall intensities, or a series.")
    for storm in storms:
        if odd := [rate for rate in storm.intensities if not 0 <= rate <= MAX_INTENSITY]:
            raise InputError(
                f"Rainfall of {shown(f'{odd[0]:g}')} is not possible. Give mm/h, from 0 to {MAX_INTENSITY}."
            )
        if storm.minutes > MAX_MINUTES:
            raise InputError(f"The series is longer than {MAX_MINUTES // 60} hours. Cut it to one storm.")
    return storms


def _read_series(path: Path) -> Storm:
    layer = read_layer(path, None)
    rains = [column for column in layer.frame.columns if _INTENSITY.search(plain_spelling(column))]
    is_intensity = bool(rains)
    rains = rains or [c for c in layer.frame.columns if parse_heading(c).measure == parse_unit("mm")]
    if len(rains) != 1:
        raise InputError(
            f"Which column of {path.name} is the rain, and is it an intensity or a depth? End that header, "
            "and no other, with (mm/h), or with (mm) for the rain that fell in each step."
        )
    rain, others = rains[0], [column for column in layer.frame.columns if column not in rains]
    if not others or len(layer) < 2:
        raise InputError(f"{path.name} needs a column of times beside the rain, and two rows or more.")
    time = next(filter(_TIME.search, others), others[0])
    steps = {round(later - earlier, 3) for earlier, later in pairwise(_minutes(layer, time))}
    step = steps.pop()
    if steps or step < 1 or step != int(step):
        raise InputError(f"The times in {path.name} must rise in equal steps of whole minutes.")
    values = layer.numbers(rain)
    if None in values:
        when = layer.texts(time)[values.index(None)]
        raise InputError(
            f"{path.name} has no number for the rain at {quoted_cell(when)}. Write 0 for no rain."
        )
    factor = 1 if is_intensity else 60 / step
    return Storm("series", tuple(round((value or 0) * factor, 4) for value in values), int(step))


def _minutes(layer: Layer, column: str) -> Sequence[float]:
    numbers = [number for number in layer.numbers(column) if number is not None]
    if len(numbers) == len(layer):
        if re.search(r"min|분", column, re.I):
            return numbers
        if re.search(r"hour|\bhr?s?\b", column, re.I):
            return [60 * number for number in numbers]
        raise InputError(f"Is {column[:40]!r} in {layer.name} in minutes or hours? End it with (min) or (h).")
    texts = layer.texts(column)
    if all(clocks := [_CLOCK.fullmatch(text) for text in texts]):
        minutes = [60.0 * int(clock[1]) + int(clock[2]) for clock in clocks if clock]
        for i in range(1, len(minutes)):  # past midnight
            minutes[i] = minutes[i - 1] + (minutes[i] - minutes[i - 1]) % 1440
        return minutes
    try:
        times = [datetime.fromisoformat(iso_date(plain_spelling(text), None) or "") for text in texts]
        return [(time - times[0]).total_seconds() / 60 for time in times]
    except (ValueError, TypeError):
        raise InputError(
            f"Cannot read the times in {layer.name}, which begin {quoted_cell(texts[0])}. "
            "Write minutes, 14:30, or 2024-07-17 14:30."
        ) from None
