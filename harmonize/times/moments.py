"""Converts dates and times. Its column settles what a cell leaves open, or else there is a question."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, time, tzinfo
from functools import cached_property
from zoneinfo import ZoneInfo

import polars as pl

from harmonize.codes.codebook import Codebook
from harmonize.converter import SENTINEL, Converted, Converter, Objection, Outcome, only
from harmonize.replay.mapping_file import SavedColumn
from harmonize.request import Request
from harmonize.survey import Survey
from harmonize.times.clocks import joined
from harmonize.times.zone_columns import contradictions, zone_columns
from harmonize.wording import says, texts_of
from retrieval.standards.model import Attribute
from tabular.cells import FILLER_TEXTS, NO_VALUE
from tabular.date_grammar import CUSTOMARY, MONTH_AMID, is_time_of_day
from tabular.date_styles import style_of
from tabular.dates import (
    ORDERS,
    SHEET_EPOCH,
    DateDoubt,
    DateStyle,
    Moment,
    Order,
    count_scale,
    is_long_number,
    is_serial,
    parts_of,
    read_date,
    zone_meant,
)
from tabular.errors import InputError, OpenQuestions, Question
from tabular.frames import are_few, as_full_text
from tabular.numbers import plain_spelling
from tabular.source import Source
from tabular.withheld import quoted_cell, shown
from tabular.zones import zone_named

_YEARS_AHEAD = 70  # that something may be due
_NO_DATE = re.compile(
    r"0000\D?00|00\D00\D0000|0001\D01\D01|0?1\D0?1\D0001|9999\D?(12|99)|(31\D12|12\D31)\D9999"
    r"|1899-12-30([T ]00:00:00)?$"
)
_BUDDHIST_YEARS = range(1900 + 543, 2100 + 543)
_NANOSECONDS = re.compile(r":\d\d[.,]\d{6}0*[1-9]")
_MOST_TELLING = 50_000  # texts of each kind
_MANY_ROWS = 500  # so that finding a column's usual form pays
_TEXTS_TRIED = 200
_YEAR_FIRST = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d")
_DAYS = {  # by spelling and order
    ("/4", "dmy"): "%d/%m/%Y", (".4", "dmy"): "%d.%m.%Y", ("-4", "dmy"): "%d-%m-%Y",
    ("/4", "mdy"): "%m/%d/%Y", ("-4", "mdy"): "%m-%d-%Y",
    ("/2", "dmy"): "%d/%m/%y", (".2", "dmy"): "%d.%m.%y", ("/2", "mdy"): "%m/%d/%y",
    (MONTH_AMID, "dmy"): "%d-%b-%y",
}  # fmt: skip
_TIMES = ("", "T%H:%M:%S%.f", " %H:%M:%S%.f", " %H:%M", "T%H:%M", " %I:%M:%S %p", " %I:%M %p")
_ZONE_ENDING = r"(Z| ?[-+]\d\d:?\d\d| [A-Z]{2,4}T| UTC)$"


class DateConverter(Converter):
    def __init__(
        self,
        column: str,
        attribute: Attribute,
        codebook: Codebook,
        source: Source,
        survey: Survey,
        request: Request,
        saved: SavedColumn,
        clock: str | None,
    ) -> None:
        super().__init__(column, attribute, codebook)
        self.clock = clock  # the column that has the time of day
        self.timezone = request.timezone or saved.timezone
        self.latest_year = request.latest_year or saved.latest_year
        self._source_name = source.name
        self._zone_columns = zone_columns(survey.head.drop(column)) if self.timezone else []
        self._missing = NO_VALUE | FILLER_TEXTS | {text.casefold() for text in attribute.missing}
        found = self._texts_in(survey.head).drop_nulls().to_list() if clock else survey.distinct(column)
        found += _telling_texts(map(self._texts_in, survey.batches(source))) if survey.is_whole else []
        texts = sorted({text for text in map(plain_spelling, found) if not self._is_missing(text)} - {""})
        told = DateStyle(
            latest_year=self.latest_year or _latest_year(column, attribute),
            home=given_zone(self.timezone) if self.timezone else None,
            needs_zone=attribute.kind != "date",
            takes_end=says("end", attribute.name) and not says("start", attribute.name),
            epoch=source.epoch or SHEET_EPOCH,
        )
        self._style = style_of(column, texts, told, request.date_order, saved.date_order)
        if survey.is_whole and (origin := source.origins.get(column)):
            self._style.orders = _orders_in(*origin, told) | self._style.orders
        self._count_scales = {scale for text in texts if (scale := count_scale(text, self._style))}
        if len(self._count_scales) > 1:
            raise Objection(
                "its counts since 1970 may be in one unit or in several, as the small ones look like "
                "seconds and the large ones do not. If they share one, name it in the header: `Time (ms)`"
            )
        self._tried = texts[:: len(texts) // _TEXTS_TRIED + 1]
        questions: dict[str, Question] = {}
        for text in texts:
            try:
                self.keeps_original |= self._leaves_out(text, read_date(text, self._style))
            except DateDoubt as doubt:
                choices = ORDERS if doubt.argument == "date_order" else ()
                why = shown(doubt, instead=f"it can be read in several ways; give `{doubt.argument}`")
                asked = Question(
                    f"{column!r} has {shown(repr(text))}: {why}", doubt.argument, column, choices
                )
                questions.setdefault(doubt.argument, asked)
        self.questions = list(questions.values())
        if attribute.kind != "date" and any(map(_NANOSECONDS.search, texts)):
            source.note(f"{column!r} has nanoseconds. Its times are converted to the microsecond.")

    @property
    def order(self) -> Order | None:
        """The one to replay. What is customary for a spelling says nothing of others."""
        found = self._style.orders.items()
        orders = {order for spelling, order in found if order != "dmy" or spelling not in CUSTOMARY}
        return orders.pop() if len(orders) == 1 else None

    def _is_missing(self, text: str) -> bool:
        return text.casefold() in self._missing or bool(_NO_DATE.match(text))

    def _leaves_out(self, text: str, moment: Moment | str | None) -> bool:
        """Whether the attribute takes only a part of the cell: a range's one end, a day, or microseconds."""
        if not isinstance(moment, Moment):
            return False
        drops_time = self.attribute.kind == "date" and moment.at.time() != time.min
        return moment.is_range or drops_time or bool(_NANOSECONDS.search(text))

    def _is_new_number(self, text: str, moment: Moment) -> bool:
        """Whether it is a kind of number that the plan did not meet, which bears on how others are read."""
        if is_serial(text):
            return moment.has_time and not self._style.has_timed_serials
        if (scale := count_scale(text, self._style)) and scale not in self._count_scales:
            return True
        return is_long_number(text) and self._style.has_compact is None

    def convert(self, batch: pl.DataFrame, rows_before: int, may_replan: bool) -> Converted:
        texts = self._texts_in(batch)
        converted = super().convert(texts.to_frame(self.column), rows_before, may_replan)
        self._check_zones(batch, texts, converted.values)
        return converted

    def _check_zones(self, batch: pl.DataFrame, texts: pl.Series, written: pl.Series) -> None:
        """Stops at the first time that `timezone` puts in another zone than its row names."""
        if self._style.home is None or self._style.zone or not self._style.needs_zone:
            return
        for name in self._zone_columns:
            found = contradictions(batch[name], texts, written, self._style.home, self._has_own_zone)
            for zone, text in found:
                asked = (
                    f"`timezone` is {self.timezone}, but {name!r} has {quoted_cell(zone)} "
                    f"beside {quoted_cell(text)}. "
                    "Give that zone; or none, in a replayed file too, to write the times without an offset. "
                    f"If {name!r} is not about these times, name their zone in the header: `Time (UTC)`"
                )
                raise OpenQuestions([Question(asked, "timezone", self.column, source=self._source_name)])

    def _has_own_zone(self, text: str) -> bool:
        text = plain_spelling(text)
        parts = parts_of(text, self._style)
        return bool(parts.zone and not self._style.has_ranges) if parts else not is_serial(text)

    def _texts_in(self, batch: pl.DataFrame) -> pl.Series:
        cells = batch.get_column(self.column)
        return joined(cells, batch.get_column(self.clock)) if self.clock else as_full_text(cells)

    def cell(self, text: str, companion: str = "") -> Outcome:
        text = plain_spelling(text)
        if self._is_missing(text):
            return SENTINEL
        if is_time_of_day(text):
            return Outcome(None, "failed", "a time of day without a date")
        try:
            moment = read_date(text, self._style)
        except DateDoubt as doubt:
            return Outcome(None, "unplanned", str(doubt))
        if not isinstance(moment, Moment):
            return Outcome(moment) if moment else Outcome(None, "failed", _why_no_date(text))
        if moment.at.year in _BUDDHIST_YEARS:
            return Outcome(None, "failed", "its year seems to be of the Buddhist era: take 543 from it")
        if self._is_new_number(text, moment) or (self._leaves_out(text, moment) and not self.keeps_original):
            return Outcome(None, "unplanned", "a date unlike the others")
        if self.attribute.kind == "date":
            return Outcome(moment.at.date().isoformat())
        if moment.is_unsure:
            return Outcome(moment.iso(), "doubtful", "the clocks changed at that time, so it has no offset")
        return Outcome(moment.iso())

    def ordinary(self, series: pl.Series) -> pl.Series | None:
        return self._formatted(series, self._form) if series.len() >= _MANY_ROWS and self._form else None

    @cached_property
    def _form(self) -> str | None:
        """One that most texts have, and that polars reads just as `cell` does."""
        series = pl.Series(self._tried, dtype=pl.String)
        days = [_DAYS[found] for found in self._style.orders.items() if found in _DAYS] + list(_YEAR_FIRST)
        for form in (day + clock for day in days for clock in _TIMES):
            dates = self._formatted(series, form)
            pairs = zip(self._tried, dates.to_list(), strict=True)
            agrees = (found is None or found == self.cell(text).value for text, found in pairs)
            if 2 * dates.count() > series.len() and all(agrees):
                return form
        return None

    @cached_property
    def _zones(self) -> dict[str, tzinfo | None]:
        """By the ending that names each, such as ` EST`."""
        zones = {}
        for text in self._tried if not self._style.has_ranges else ():
            ending = re.search(_ZONE_ENDING, text) if ":" in text else None
            if isinstance(moment := read_date(text, self._style), Moment) and moment.has_time:
                zones[ending[0] if ending else ""] = zone_meant(
                    ending[0].strip() if ending else "", self._style
                )
        return zones

    def _formatted(self, texts: pl.Series, form: str) -> pl.Series:
        if ":" not in form:
            return self._moments(texts, form).dt.to_string("%Y-%m-%d")
        dates = texts.clear(texts.len())
        for ending, zone in self._zones.items():
            local = only(texts, texts.str.ends_with(ending)).str.strip_suffix(ending) if ending else texts
            dates = dates.zip_with(dates.is_not_null(), self._iso(self._moments(local, form), zone))
        return dates

    def _moments(self, texts: pl.Series, form: str) -> pl.Series:
        """Null outside the years that polars and `cell` read alike."""
        first, last = 1900, 2200
        if "%y" in form:
            latest = self._style.latest_year or date.today().year
            first, last = max(2000, latest - 99), latest
        moments = texts.str.to_datetime(form, time_unit="us", strict=False)
        return only(moments, moments.dt.year().is_between(first, last))

    def _iso(self, moments: pl.Series, zone: tzinfo | None) -> pl.Series:
        if self.attribute.kind == "date":
            whole = moments if self.keeps_original else only(moments, moments == moments.dt.truncate("1d"))
            return whole.dt.to_string("%Y-%m-%d")
        local = moments.dt.to_string("%Y-%m-%dT%H:%M:%S%.f")
        if moments.dt.microsecond().sum():
            local = local.str.replace(r"(\.\d*[1-9])0+$", "$1")
        if isinstance(zone, ZoneInfo):
            zoned = moments.dt.replace_time_zone(zone.key, ambiguous="null", non_existent="null")
            return local + only(zoned, moments.dt.year().is_between(1980, 2037)).dt.to_string("%:z")
        return local + Moment(SHEET_EPOCH.replace(tzinfo=zone)).offset() if zone else local


def _why_no_date(text: str) -> str:
    is_number = text.removeprefix("-").replace(".", "", 1).isdecimal()
    return "a plain number, and not a date" if is_number else "not a date"


def given_zone(name: str) -> tzinfo:
    if zone := zone_named(name):
        return zone
    raise InputError(f"`timezone` is {name[:60]!r}. Give one such as Europe/Berlin, UTC or -05:00.")


def _latest_year(column: str, attribute: Attribute) -> int | None:
    """No one is born in the future, and little was due a century ago."""
    is_past, is_future = (says(sense, column, *texts_of(attribute)) for sense in ("past", "future"))
    return None if is_past == is_future else date.today().year + _YEARS_AHEAD * is_future


def _orders_in(table: Source, column: str, told: DateStyle) -> dict[str, Order]:
    """The rows that `where` or `join` passes over still show the order of their column's dates."""
    found = _telling_texts(as_full_text(batch.get_column(column)) for batch in table.batches())
    return style_of(column, sorted(set(map(plain_spelling, found))), told, None, None).orders


def _kinds(texts: pl.Series) -> Iterator[pl.Series]:
    """Keys by which texts tell alike: their day, their two times, and their form apart from its figures."""
    yield texts.str.extract(r"^\D*(\d\d?\D+\d+(?:[-/. ]+\d+)?)")
    yield texts.str.extract(r"(\d\d?:\d\d[-–]\d\d?:\d\d)\s*$")
    yield texts.str.replace_all(r"\d*[1-9]\d*", "1") + texts.str.len_bytes().cast(pl.String)


class TellingTexts:
    """One text of each kind from all rows, since a single 13/02/2024 can settle the rest or undo them."""

    def __init__(self) -> None:
        self._kept: dict[int, pl.DataFrame] = {}
        self._unsorted = pl.Series(dtype=pl.String)  # so few that all may as well be kept

    def add(self, batch: pl.Series) -> None:
        if not self._kept:
            batch = self._unsorted = pl.concat([self._unsorted, batch.alias("")])
            if are_few(batch.len()):
                return
        texts = batch.drop_nulls().unique()
        for at, keys in enumerate(_kinds(texts)):
            earlier = [self._kept[at]] if at in self._kept else []
            found = pl.concat([pl.DataFrame({"key": keys, "text": texts}), *earlier])
            self._kept[at] = found.group_by("key").agg(pl.min("text")).bottom_k(_MOST_TELLING, by="key")

    @property
    def texts(self) -> list[str]:
        kinds = [frame["text"] for frame in self._kept.values()] or [self._unsorted]
        return [text for texts in kinds for text in texts.to_list() if text is not None]


def _telling_texts(batches: Iterable[pl.Series]) -> list[str]:
    telling = TellingTexts()
    for batch in batches:
        telling.add(batch)
    return telling.texts
