"""The day that a workbook counts its dates from. It matters for dates that have lost their number format."""

import re
from datetime import datetime
from pathlib import Path

from tabular.archive import open_archive
from tabular.limits import MB

_MAC_EPOCH = datetime(1904, 1, 1)
_XLSX_SETTING = re.compile(rb"""\bdate1904\s*=\s*["'](?:1|true)""")
_XLS_SETTING = bytes.fromhex("220002000100 0e000200")  # the record Date1904, set, and the start of the next


def epoch_of(path: Path) -> datetime | None:
    """1 January 1904 for a workbook that says so, as those from old Macs do."""
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            return _MAC_EPOCH if _XLS_SETTING in file.read() else None
    with open_archive(path) as archive:
        name = next(name for name in archive.namelist() if name.lower().endswith("workbook.xml"))
        with archive.open(name) as part:
            return _MAC_EPOCH if _XLSX_SETTING.search(part.read(MB)) else None
