"""An attribute of the type `time` gets its values in one spelling."""

import json

import pytest

CELLS = ["8:15", "8:15 PM", "12:05 am", "14h30", "1899-12-30 06:00:00", "07:00:09", "25:10:00", "9:00-10:00"]
TIMES = ["08:15:00", "20:15:00", "00:05:00", "14:30:00", "06:00:00", "07:00:09", "25:10:00", "9:00-10:00"]


@pytest.mark.parametrize(
    ("attribute", "expected"),
    [({"type": "time"}, TIMES), ({"type": "time", "pattern": ":"}, CELLS), ({"type": "string"}, CELLS)],
)
def test_times_are_respelt_only_for_a_plain_time(convert, tmp_path, attribute, expected):
    file = tmp_path / "own.json"
    file.write_text(json.dumps({"attributes": [{"name": "at"} | attribute]}))
    assert convert("when", CELLS, "at", standard=str(file))["at"] == expected
