"""Rows as a sheet's XML, a column at a time. A library's call for each cell takes ten times as long."""

import re
from datetime import date, datetime, time, timedelta

import polars as pl

from tabular.dates import SHEET_EPOCH
from tabular.frames import as_text, each_distinct
from tabular.json_columns import enclosed
from tabular.typed_dates import sheet_date

DATE_STYLES = {date: 1, datetime: 2}  # their numbers in the workbook

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_UNWRITABLE = "[\x00-\x08\x0b-\x1f\ufffe\uffff]"
_LIKE_ESCAPE = "_x[0-9a-fA-F]{4}_"
_TO_ESCAPE = re.compile(f"{_UNWRITABLE}|(?={_LIKE_ESCAPE})_")
_TEXT = ' t="inlineStr"><is><t'


def rows_xml(columns: list[pl.Series], first: int) -> bytes:
    """`columns` come from the functions below, which give what follows each cell's address, or null."""
    from xlsxwriter.utility import xl_col_to_name

    numbers = pl.int_range(first, first + columns[0].len(), eager=True).cast(pl.String) + '"'
    cells = [
        enclosed(f'<c r="{xl_col_to_name(at)}', numbers) + column
        for at, column in enumerate(columns)
        if column.count()
    ]
    frame = pl.DataFrame(
        {str(at): each for at, each in enumerate([enclosed('<row r="', numbers, ">"), *cells])}
    )
    rows = frame.select(pl.concat_str(pl.all(), pl.lit("</row>"), ignore_nulls=True)).to_series()
    return "".join(rows.to_list()).encode()


def text_cells(texts: pl.Series) -> pl.Series:
    if not texts.str.contains(rf"[&<>]|^\s|\s$|{_UNWRITABLE}|{_LIKE_ESCAPE}").any():
        return enclosed(f"{_TEXT}>", texts, "</t></is></c>")
    if texts.str.contains(f"{_UNWRITABLE}|{_LIKE_ESCAPE}").any():
        texts = each_distinct(texts, _escaped, pl.String())
    texts = texts.str.replace_many(_ENTITIES)
    spaced, bare = (enclosed(_TEXT + end, texts, "</t></is></c>") for end in (' xml:space="preserve">', ">"))
    return spaced.zip_with(texts.str.contains(r"^\s|\s$").fill_null(False), bare)


def _escaped(text: str) -> str:
    """As a sheet spells what XML cannot hold, and what would pass for such a spelling."""
    return _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def number_cells(numbers: pl.Series) -> pl.Series:
    """Of numbers, or of their texts."""
    return enclosed("><v>", as_text(numbers), "</v></c>")


def boolean_cells(truths: pl.Series) -> pl.Series:
    return enclosed(' t="b"><v>', truths.cast(pl.Int8).cast(pl.String), "</v></c>")


def date_cells(texts: pl.Series) -> pl.Series:
    """Of ISO texts. Null also for those that a sheet cannot hold as dates."""
    return each_distinct(texts, _date_cell, pl.String())


def _date_cell(text: str) -> str | None:
    found = sheet_date(text)
    if isinstance(found, str):
        return None
    moment = found if isinstance(found, datetime) else datetime.combine(found, time())
    days = (moment - SHEET_EPOCH) / timedelta(days=1)
    return f' s="{DATE_STYLES[type(found)]}"><v>{days:.16G}</v></c>'
