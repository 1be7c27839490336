"""Latitudes and longitudes as people write them: 87.6298 W and 33°51'36"S."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from tabular.names import caseless

Axis = Literal["x", "y"]
LIMITS: dict[Axis, float] = {"x": 180, "y": 90}
AXIS_NAMES: dict[Axis, str] = {"x": "longitude", "y": "latitude"}

_DEGREE_WORDS: dict[Axis, str] = {
    "x": r"longitud\w*|lon|lng|long(?=$|[^a-z]*(?:deg|dd|wgs))|längengrad|lengtegraad|경도|経度|经度",
    "y": r"latitud\w*|lat|breitengrad|breedtegraad|위도|緯度|纬度",
}
_IN_DEGREES = {
    axis: re.compile(rf"(?<![a-z])[xy]?(?:{words})(?![a-z])") for axis, words in _DEGREE_WORDS.items()
}
_ON_A_MAP: dict[Axis, re.Pattern[str]] = {
    "x": re.compile(r"x|easting|x.?(?:coord\w*|좌표)|coord\w*.?x"),
    "y": re.compile(r"y|northing|y.?(?:coord\w*|좌표)|coord\w*.?y"),
}
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
# O is left out: it is east in German and west in French and Spanish.
_HEMISPHERES: dict[str, tuple[Axis, int]] = {
    **dict.fromkeys(["n", "north", "북위", "北緯", "北纬"], ("y", 1)),
    **dict.fromkeys(["s", "south", "남위", "南緯", "南纬"], ("y", -1)),
    **dict.fromkeys(["e", "east", "동경", "東経", "东经"], ("x", 1)),
    **dict.fromkeys(["w", "west", "서경", "西経", "西经"], ("x", -1)),
}
_SIDE = "|".join(sorted(_HEMISPHERES, key=len, reverse=True))
_PART = r"\d{1,3}(?:[.,]\d+)?"
_AFTER_DEGREES = r"(?: ?(?:[°\u030a:도度-]|deg|d|o(?= ?\d)) ?| )"  # ˚ and º reach here as a ring and an o
_AFTER_MINUTES = r"(?: ?(?:['′’:분分-]|min|m) ?| )"
_AFTER_SECONDS = r" ?(?:\"|''|′′|”|’’|초|秒|sec|s(?= ?[NSEW]))?"  # a lone s is south
_ANGLE = re.compile(
    rf"(?i)(?:(?P<before>{_SIDE}) ?)?(?P<sign>[-+])? ?(?P<degrees>{_PART})"
    rf"(?:{_AFTER_DEGREES}(?:(?P<minutes>{_PART})"
    rf"(?:{_AFTER_MINUTES}(?:(?P<seconds>{_PART}){_AFTER_SECONDS})?)?)?)?"
    rf" ?(?P<after>{_SIDE})?"
)
# Where the longitude comes first: [lon,lat], a point in WKT, and one in GeoJSON.
POINT = re.compile(
    r'(?i)^(?:\[|(?:SRID=4326;)?POINT ?Z? ?\(|\{[^\[]*"coordinates" ?: ?\[)\s*'
    r"(?P<x>[-+]?[0-9]+(?:\.[0-9]+)?)(?:\s*,\s*| +)(?P<y>[-+]?[0-9]+(?:\.[0-9]+)?)(?:[, ]+[-+0-9.]+)?\s*[\])]"
)
_NAMES_KEPT = 8_192
_SIXTY = 60
_DECIMALS = 9  # a tenth of a millimetre


class Angle(NamedTuple):
    degrees: float  # negative in the south and the west
    axis: Axis | None  # where a letter tells


def parse_angle(text: str) -> Angle | None:
    """Decimal degrees, or degrees, minutes and seconds, with a sign or a hemisphere. `text` is plain."""
    found = _ANGLE.fullmatch(text)
    if not found or (found["before"] and found["after"]):
        return None
    texts = [part.replace(",", ".") for part in found.group("degrees", "minutes", "seconds") if part]
    parts = list(map(float, texts))
    if any("." in part for part in texts[:-1]) or any(part >= _SIXTY for part in parts[1:]):
        return None
    axis, side = _HEMISPHERES.get((found["before"] or found["after"] or "").lower(), (None, 0))
    sign = {"-": -1, "+": 1}.get(found["sign"], 0)
    if sign and side and sign != side:
        return None
    degrees = sum(part / _SIXTY**place for place, part in enumerate(parts))
    return Angle((sign or side or 1) * (degrees if len(parts) == 1 else round(degrees, _DECIMALS)), axis)


@lru_cache(_NAMES_KEPT)
def degree_axis(name: str) -> Axis | None:
    """The axis of a name such as `Latitude` or `stop_lon`."""
    words = caseless(_CAMEL.sub(" ", name))
    axes = [axis for axis, pattern in _IN_DEGREES.items() if pattern.search(words)]
    return axes[0] if len(axes) == 1 else None


def map_axis(name: str) -> Axis | None:
    """The axis of a name such as `X` or `Northing`."""
    return next((axis for axis, pattern in _ON_A_MAP.items() if pattern.fullmatch(caseless(name))), None)


def hemisphere_sign(header: str, axis: Axis) -> int:
    """-1 for a header such as `Longitude (°W)` or `South latitude`, and otherwise 1."""
    sides = {_HEMISPHERES.get(word) for word in re.findall(r"[^\W\d_]+", caseless(_CAMEL.sub(" ", header)))}
    return -1 if (axis, -1) in sides and (axis, 1) not in sides else 1
