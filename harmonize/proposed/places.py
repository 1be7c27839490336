"""Rules from a latitude and a longitude to a point, and back."""

import re
from collections.abc import Iterator

from harmonize.proposed.model import ProposedRule, View, quoted
from harmonize.wording import says, words_without
from tabular.coordinates import LIMITS, POINT, Axis, degree_axis, hemisphere_sign, parse_angle
from tabular.headings import parse_heading
from tabular.names import only_one
from tabular.numbers import plain_spelling

_AXES: tuple[Axis, Axis] = ("x", "y")
_BARE_PAIR = re.compile(r"\(?([-+]?\d{1,3}\.\d+) ?[,;] ?([-+]?\d{1,3}\.\d+)\)?")
_LATITUDE_FIRST, _LONGITUDE_FIRST = (
    re.compile(f"(?i){a}.*{b}") for a, b in (("lat", "l[on]"), ("l[on]", "lat"))
)
_HEMISPHERE = re.compile(r"(?i)°?[NSEW]|WGS ?-?84")
_NTH_NUMBER = ("'[-+]?[0-9.]+'", "'[,;] ?([-+]?[0-9.]+)', 1")


def _point_attribute(view: View) -> tuple[str, bool] | None:
    """The attribute that takes a point, and whether it surely does."""
    shapes = [path for path, attribute in view.attributes.items() if attribute.kind == "geometry"]
    points = [path for path in shapes if view.attributes[path].type == "geopoint" or says("point", path)]
    found = only_one(points) or only_one([path for path in points if not _stem(path)]) or only_one(shapes)
    return (found, found in points) if found else None


def _stem(name: str) -> list[str]:
    """Whose place it is: `pickup`, of `pickup_lat` or `pickupLocation`."""
    words = words_without("point", re.split(r"[(\[]", name)[0], "axis")
    return [word for word in words if not degree_axis(word) and not word.isdecimal()]


def to_point(view: View) -> Iterator[ProposedRule]:
    target = _point_attribute(view)
    axes = {name: degree_axis(name) for name in view.samples if target}
    x, y = (only_one([name for name in axes if axes[name] == axis]) for axis in _AXES)
    if not (x and y and target):
        return
    columns = dict(zip(_AXES, (x, y), strict=True))
    if not all(_holds_degrees(view, name, axis) or not view.samples[name] for axis, name in columns.items()):
        return
    arguments = [
        quoted(name) if hemisphere_sign(name, axis) > 0 else f"-abs({quoted(name)})"
        for axis, name in columns.items()
    ]
    headings = list(map(parse_heading, (x, y)))
    is_plain = all(
        each.multiplier == 1
        and all(map(_HEMISPHERE.fullmatch, each.leftover))
        and (not each.unit or each.unit.symbol.startswith("deg"))
        for each in headings
    )
    has_values = all(view.samples[name] for name in (x, y))
    is_same_place = _stem(x) == _stem(y) == _stem(target[0]) or _is_only_place(view, x, y, target[0])
    yield ProposedRule(
        reason="a longitude and a latitude",
        rules={target[0]: f"point({', '.join(arguments)})"},
        automatic=target[1] and is_same_place and is_plain and has_values and not view.has_own_places,
        columns=(x, y),
    )


def _is_only_place(view: View, x: str, y: str, target: str) -> bool:
    """Whether the two are a pair, and nothing suggests that the attribute is another thing's place."""
    others = (path for path, each in view.attributes.items() if each.kind == "geometry" and path != target)
    has_rival = any(says("point", path) for path in others)
    return _stem(x) == _stem(y) and not has_rival and not (_stem(x) and _stem(target))


def _holds_degrees(view: View, column: str, axis: Axis) -> bool:
    def is_one(text: str) -> bool:
        angle = parse_angle(plain_spelling(text))
        return bool(angle and angle.axis in (None, axis) and abs(angle.degrees) <= LIMITS[axis])

    return view.mostly(column, is_one)


def from_point(view: View) -> Iterator[ProposedRule]:
    x, y = (
        only_one([path for path, each in view.attributes.items() if degree_axis(each.name) == axis])
        for axis in _AXES
    )
    target = _point_attribute(view)
    if not (target or (x and y)):
        return
    if x and y and (column := only_one(view.columns_where(POINT.search))):
        points = filter(None, map(POINT.search, view.samples[column]))
        are_degrees = all(abs(float(each[axis])) <= LIMITS[axis] for each in points for axis in _AXES)
        # Many write [lat,lon] too. Only WKT and GeoJSON fix the order.
        is_fixed = not any(text.startswith("[") for text in view.samples[column])
        if are_degrees:
            yield ProposedRule(
                reason="a point's longitude and latitude",
                rules={x: f"longitude({quoted(column)})", y: f"latitude({quoted(column)})"},
                automatic=is_fixed and not view.has_own_places,
                columns=(column,),
            )
    if column := only_one(view.columns_where(_BARE_PAIR.fullmatch)):
        is_latitude_first, is_sure = _order(view, column)
        first, second = (f"regexp_extract({quoted(column)}, {pattern})" for pattern in _NTH_NUMBER)
        longitude, latitude = (second, first) if is_latitude_first else (first, second)
        rules = {x: longitude, y: latitude} if x and y else {}
        rules |= {target[0]: f"point({longitude}, {latitude})"} if target else {}
        order = f"the {'latitude' if is_latitude_first else 'longitude'} comes first"
        if rules:
            reason = f"a pair of coordinates, {'where' if is_sure else 'if'} {order}"
            yield ProposedRule(reason=reason, rules=rules, columns=(column,))


def _order(view: View, column: str) -> tuple[bool, bool]:
    """Whether the latitude comes first, as is usual, and whether the values or the name show it."""
    pairs = list(filter(None, map(_BARE_PAIR.fullmatch, view.samples[column])))
    first_is_far, second_is_far = (any(abs(float(pair[at])) > LIMITS["y"] for pair in pairs) for at in (1, 2))
    if first_is_far != second_is_far:
        return second_is_far, True
    if _LATITUDE_FIRST.search(column):
        return True, True
    return (False, True) if _LONGITUDE_FIRST.search(column) else (True, False)
