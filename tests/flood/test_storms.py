import pytest

from flood.model.storms import storms_of
from tabular.errors import InputError


def storms(town, text=None, **more):
    if text:
        more["series"] = town.folder / "rain.csv"
        more["series"].write_text(text, "utf-8")
    return [(storm.intensities, storm.step) for storm in storms_of(town.study(**more))]


def test_the_default_is_the_papers_three_hour_long_storms(town):
    assert storms(town) == [((50,), 60), ((105,), 60), ((150,), 60)]
    assert storms(town, rainfall=[80, 80.0], series=[1, 2], series_step=5) == [((80,), 60), ((1, 2), 5)]


@pytest.mark.parametrize(
    "text",
    [
        "minutes,rain (mm/h)\n0,30\n10,90\n20,0\n",
        "time,rain (mm)\n23:50,5\n00:00,15\n00:10,0\n",
        "지점,강수량(mm),일시\n159,5,2024-07-17 23:50\n159,15,2024-07-18 00:00\n159,0,2024-07-18 00:10\n",
        "Zeit;Regen (mm)\n17.07.2024 14:00;5,0\n17.07.2024 14:10;15,0\n17.07.2024 14:20;0,0\n",
    ],
)
def test_a_series_is_read_as_intensities(town, text):
    assert storms(town, text) == [((30, 90, 0), 10)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("minutes,rain\n0,30\n10,90\n", "intensity or a depth"),
        ("time,rain (mm)\n0,30\n1,90\n", "minutes or hours"),
        ("minutes,rain (mm)\n0,3\n10,9\n25,1\n", "equal steps"),
        ("minutes,rain (mm)\n0,3\n10,\n20,1\n", "no number"),
        ("minutes,rain (mm)\n0,3\n10,-9\n", "not possible"),
    ],
)
def test_a_doubtful_series_is_refused(town, text, message):
    with pytest.raises(InputError, match=message):
        storms(town, text)
