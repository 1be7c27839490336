"""A user's SWMM input file as rows of words, without anything that makes the engine open another file."""

import re
from pathlib import Path
from string import ascii_lowercase

from tabular.errors import InputError
from tabular.text import read_text

Sections = dict[str, list[list[str]]]

_LONGEST_LINE = 1000  # bytes. SWMM would read the rest of a longer one as a line of its own
_WORD = re.compile(r'"[^"]*"|[^\s"]+')
# SWMM knows a section by its first letters, here in capitals. The others are of no use, or name files.
_KEPT = (
    "OPTIONs RAINGAGEs TEMPERATURE EVAPoration SUBCATCHMENTs SUBAREAs INFILtration AQUIFERs GROUNDWATER GWF "
    "SNOWPACKs JUNCtions OUTFALLs STORAGE DIVIDERs CONDUITs PUMPs ORIFICEs WEIRs OUTLETs XSECTions TRANSECTs "
    "STREETs INLET_USAGE INLETs LOSSes CONTROLs POLLUTants INFLOWs DWF PATTERNs RDII HYDROGRAPHs CURVEs "
    "TIMESERIES LID_CONTROLs LID_USAGE ADJUSTments COORDINATEs VERTICES POLYGONs"
)
_NAMES = {name.rstrip(ascii_lowercase): name.upper() for name in _KEPT.split()}
_LID_REPORT = 8  # the place of a report file's name in a row of LID_USAGE


def read_sections(path: Path) -> Sections:
    """By their usual names. Rain gauges still name their files, and must be replaced before a run."""
    sections: Sections = {}
    rows: list[list[str]] = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        words = _WORD.findall(line.partition(";")[0].replace("\0", " "))
        if len(" ".join(words).encode()) > _LONGEST_LINE:
            raise InputError(f"Line {number} of {path.name} is longer than SWMM can read.")
        if words and (first := _bare(words[0])).startswith("["):
            name = next((name for start, name in _NAMES.items() if first[1:].startswith(start)), None)
            rows = sections.setdefault(name, []) if name else []
        elif words:
            rows.append(words)
    _drop_files(sections, path.name)
    return sections


def as_text(sections: Sections) -> str:
    blocks = ("\n".join([f"[{name}]", *map(" ".join, rows)]) for name, rows in sections.items() if rows)
    return "\n\n".join(blocks) + "\n"


def _drop_files(sections: Sections, name: str) -> None:
    def names_file(row: list[str], place: int) -> bool:
        return len(row) > place and _bare(row[place]).startswith("FILE")

    if any(names_file(row, 0) or names_file(row, 1) for row in sections.get("TEMPERATURE", [])):
        del sections["TEMPERATURE"]  # a climate file is of no weight in a storm of hours
        sections.pop("EVAPORATION", None)
    for row in sections.get("LID_USAGE", []):
        row[_LID_REPORT : _LID_REPORT + 1] = ["*"] * (len(row) > _LID_REPORT)
    sections["OPTIONS"] = [
        row for row in sections.get("OPTIONS", []) if not _bare(row[0]).startswith("TEMPDIR")
    ]
    series = sections.get("TIMESERIES", [])
    outside = {_bare(row[0]) for row in series if names_file(row, 1)}
    sections["TIMESERIES"] = [row for row in series if _bare(row[0]) not in outside]
    for section in ("INFLOWS", "OUTFALLS", "CONTROLS"):
        if any(_bare(word) in outside for row in sections.get(section, []) for word in row[1:]):
            raise InputError(
                f"[{section}] in {name} uses a time series from another file, and no other file is opened. "
                "Put its values under [TIMESERIES]."
            )


def _bare(word: str) -> str:
    return word.strip('"').upper()
