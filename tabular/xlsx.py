"""Prepares an .xlsx file for the parser, which checks no size and gives no number format."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import IO, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from tabular.archive import open_archive
from tabular.cells import FormattedFraction
from tabular.errors import InputError
from tabular.limits import MAX_TEXT_BYTES, MB, check_bytes, check_size
from tabular.number_formats import NumberFormat, parse_format
from tabular.source import SAMPLE_ROWS

_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)??r\s*=\s*["']([A-Za-z]+)(\d{1,12})[^<>]*(?<!/)>""")
_ROW = re.compile(rb"""<(?:\w+:)?row\s(?:[^<>]*?\s)??r\s*=\s*["'](\d{1,12})[^<>]*(?<!/)>""")
_CELL_END = re.compile(rb"</(?:\w+:)?c>|<(?:\w+:)?c/>")
_ROW_END = re.compile(rb"</(\w+:|)row>")
_UNCOMPUTED = re.compile(rb"""<c(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>""")
_STYLED_NUMBER = (
    rb"""<(?P<prefix>\w+:|)c(?=\s)(?P<attributes>[^<>]{0,99}?\ss=["'](?P<style>%b)["'][^<>]{0,99})"""
    rb"(?<!/)>\s*"
    rb"(?:<(?P=prefix)f\b[^<>]*(?:/>|(?<!/)>[^<]*</(?P=prefix)f>)\s*)?"
    rb"<(?P=prefix)v>(?P<number>-?\d{1,40}(?:\.\d{1,40})?(?:[eE][-+]?\d\d?)?)</(?P=prefix)v>"
)
_TYPE = re.compile(rb"""\st=["'](\w+)["']""")
_DATES_FROM_1904 = re.compile(rb"""\sdate1904=["'](?:1|true)["']""")
_BUILT_IN = {"9": "0%", "10": "0.00%"}  # the formats that a file need not spell out, and that tell something
# The parser takes the built-in dates of Korean, Japanese and Chinese Excel for plain numbers.
_EAST_ASIAN_DATE = re.compile(rb"""(<(?:\w+:)?xf\s[^<>]*?\bnumFmtId=["'])(2[7-9]|3[0-6]|5[0-8])(?=["'])""")
_DATE_AND_TIME = b"22"
_FEW_STYLES = 100
# Carries a FormattedFraction through the parser, which knows only text. Unicode keeps it for such use.
FRACTION_MARK = "\ufdd0"


class Findings(NamedTuple):
    has_uncomputed_formulas: bool = False
    counts_from_1904: bool = False


def prepare(path: Path, target: IO[bytes], sample: bool) -> Findings:
    """Copies a workbook's XML, or for a sample the top of each sheet, with formatted numbers as text.

    The parser lays out every cell between a sheet's corners, so two far cells would exhaust the memory.
    """
    uncomputed = from_1904 = False
    written_bytes = 0
    with open_archive(path) as archive, ZipFile(target, "w", compression=8, compresslevel=0) as copy:
        names = [
            name for name in dict.fromkeys(archive.namelist()) if name.lower().endswith((".xml", ".rels"))
        ]
        if not any(name.lower().endswith("workbook.xml") for name in names):
            raise InputError(f"{path.name} is a zip file but no .xlsx workbook. Save it as .xlsx or CSV.")
        styles = _Styles(archive, path.name)
        for name in names:
            extent = _Extent()
            with archive.open(name) as part, copy.open(name, "w", force_zip64=True) as written:
                for xml in _pieces(part, SAMPLE_ROWS if sample else None):
                    extent.add(xml)
                    check_size(path.name, extent.rows, extent.columns)
                    uncomputed = uncomputed or (b"</f>" in xml and bool(_UNCOMPUTED.search(xml)))
                    if name.lower().endswith("workbook.xml"):
                        from_1904 = from_1904 or bool(_DATES_FROM_1904.search(xml))
                    written_bytes += written.write(styles.applied(name, xml))
                    check_bytes(path.name, written_bytes)
    return Findings(uncomputed, from_1904)


class _Styles:
    """The cell styles whose number format tells something."""

    def __init__(self, archive: ZipFile, workbook: str) -> None:
        self._part = next((name for name in archive.namelist() if name.lower() == "xl/styles.xml"), None)
        self._codes: dict[str, str] = {}
        self._formats: dict[bytes, NumberFormat] = {}
        if self._part:
            self._read(archive, self._part, workbook)
        # Listing a few styles spares a look at every other cell.
        listed = b"|".join(self._formats) if len(self._formats) < _FEW_STYLES else rb"\d+"
        self._cells = re.compile(_STYLED_NUMBER % listed)

    def _read(self, archive: ZipFile, part: str, workbook: str) -> None:
        if archive.getinfo(part).file_size > MAX_TEXT_BYTES:
            raise InputError(
                f"{workbook} has over {MAX_TEXT_BYTES // MB} MB of cell styles, the limit. "
                "Copy the table into a new workbook."
            )
        try:
            root = ElementTree.fromstring(archive.read(part))
        except ElementTree.ParseError as error:
            raise InputError(f"{workbook} has damaged cell styles ({error}). Save it again.") from error
        for each in root.iterfind("{*}numFmts/{*}numFmt"):
            self._codes[each.get("numFmtId", "")] = each.get("formatCode", "")
        codes = _BUILT_IN | self._codes
        for number, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
            if found := parse_format(codes.get(style.get("numFmtId", ""), "")):
                self._formats[b"%d" % number] = found

    def applied(self, part: str, xml: bytes) -> bytes:
        if part == self._part:
            return _EAST_ASIAN_DATE.sub(self._as_date, xml)
        return self._cells.sub(self._as_text, xml) if self._formats else xml

    def _as_date(self, style: re.Match[bytes]) -> bytes:
        return style[0] if style[2].decode() in self._codes else style[1] + _DATE_AND_TIME

    def _as_text(self, cell: re.Match[bytes]) -> bytes:
        number_format = self._formats.get(cell["style"])
        kind = _TYPE.search(cell["attributes"])
        if number_format is None or (kind and kind[1] != b"n"):
            return cell[0]
        shown = number_format.text(cell["number"].decode())
        mark = FRACTION_MARK if isinstance(shown, FormattedFraction) else ""
        text = escape(mark + shown, quote=False).encode()
        prefix, attributes = cell["prefix"], _TYPE.sub(b"", cell["attributes"])
        return b'<%bc%b t="str"><%bv>%b</%bv>' % (prefix, attributes, prefix, text, prefix)


class _Extent:
    """How far the cells of a sheet reach."""

    def __init__(self) -> None:
        self.rows = self.columns = self._counted = 0

    def add(self, xml: bytes) -> None:
        cells = _CELL.findall(xml)
        numbers = {number for _, number in cells}.union(_ROW.findall(xml))
        self._counted += xml.count(b"row>")
        self.rows = max([self.rows, self._counted, *map(int, numbers)])
        self.columns = max([self.columns, *map(_column_number, {letters for letters, _ in cells})])
        if len(cells) < xml.count(b"c>"):  # cells need not say where they are
            self.columns = max(self.columns, *(len(_CELL_END.findall(row)) for row in xml.split(b"row>")))


def _pieces(part: IO[bytes], limit: int | None) -> Iterator[bytes]:
    """A part's XML, cut after rows where it has any, else between tags. It ends after `limit` rows."""
    rest, count = b"", 0
    while block := part.read(MB):
        xml = rest + block
        if limit is not None:
            for count, end in enumerate(_ROW_END.finditer(xml), count + 1):  # noqa: B020
                if count == limit:
                    yield xml[: end.end()] + b"</%bsheetData></%bworksheet>" % (end[1], end[1])
                    return
        cut = _last_cut(xml)
        yield xml[:cut]
        rest = xml[cut:]
    yield rest


def _last_cut(xml: bytes) -> int:
    for ending in (b"row>", b"c>", b">"):
        if (at := xml.rfind(ending, max(0, len(xml) - MB))) >= 0:
            return at + len(ending)
    return len(xml)


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper()[:8]:
        number = number * 26 + letter - ord("A") + 1
    return number
