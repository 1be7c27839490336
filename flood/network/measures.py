"""The numbers of a harmonized table, refusing a column that plainly is in another unit."""

from collections.abc import Sequence
from statistics import median

from flood.network.elements import Network, Node, Pipe
from flood.network.layers import Layer
from flood.network.outliers import PLACEHOLDERS
from flood.study import SpareColumn
from tabular.cells import BOOLEANS, FILLERS, NO_VALUE
from tabular.errors import InputError
from tabular.numbers import bare_number
from tabular.withheld import quoted_cell

_LEVEL = (-450, 6000, "m")
_HEIGHT = (0, 100, "m")
# Wider than any real sewer, and narrow enough to catch another unit.
PLAUSIBLE = {
    "Diameter": (0.01, 20, "m"),
    "Width": (0.01, 200, "m"),
    "Height": (0.01, 30, "m"),
    "Length": (0.001, 20_000, "m"),
    "Roughness": (0.005, 0.2, "as Manning's n"),
    "SedimentHeight": (0, 3, "m"),
    "InitialFlow": (0, 500, "m³/s"),
    "MaximumFlow": (0, 1e12, "m³/s"),  # models write a vast number for no limit
    "Capacity": (0, 500, "m³/s"),
    "SeepageLossRate": (0, 5000, "mm/h"),
    "Barrels": (1, 50, "barrels"),
    "MaxDepth": (0.01, 100, "m"),
    "SurchargeDepth": (0, 10_000, "m"),
    "PondedArea": (0, 1e7, "m²"),
    "SurfaceArea": (0, 1e8, "m²"),
    "Volume": (0, 1e9, "m³"),
    "AreaCoefficient": (0, 1e9, ""),
    "AreaExponent": (-2, 10, ""),
    "DischargeCoefficient": (0.01, 5, ""),
    **dict.fromkeys(["EntryLoss", "ExitLoss", "SideSlope"], (0, 100, "")),
    **dict.fromkeys(["InletOffset", "OutletOffset", "CrestHeight"], _HEIGHT),
    **dict.fromkeys(["InitialDepth", "StartupDepth", "ShutoffDepth"], _HEIGHT),
    **dict.fromkeys(["InletElevation", "OutletElevation", "InvertElevation", "RimElevation"], _LEVEL),
    **dict.fromkeys(["InletGroundElevation", "OutletGroundElevation", "CrestElevation", "Stage"], _LEVEL),
}
_STRAY_SHARE = 0.1  # of a column's values: more are no slips
_LARGEST_USUAL_DIAMETER = 5  # m


class Measures:
    """Reads the columns of `layer`, whose rows are `parts`."""

    def __init__(
        self, layer: Layer, parts: Sequence[Node | Pipe], network: Network, spares: Sequence[SpareColumn] = ()
    ) -> None:
        self._layer, self._parts, self._network, self._spares = layer, parts, network, spares

    def of(self, attribute: str) -> list[float | None]:
        """A number for each row, or None where it is blank or stray."""
        pairs = zip(self._stated(attribute), self.spare(attribute), strict=True)
        return [value if spare is None or _is_real(value) else spare for value, spare in pairs]

    def fill(self, holders: Sequence[object], fields: dict[str, str]) -> None:
        """Sets each row's holder's field to its attribute's value, where the row has one."""
        for attribute, name in fields.items():
            for holder, value in zip(holders, self.of(attribute), strict=True):
                if value is not None:
                    setattr(holder, name, value)

    def flags(self, attribute: str) -> list[bool]:
        return [BOOLEANS.get(text.casefold(), False) for text in self._layer.texts(attribute)]

    def spare(self, attribute: str) -> list[float | None]:
        """The plausible values of the attribute's second column."""
        spare = next((each for each in self._spares if each.attribute == attribute), None)
        if spare is None:
            return [None] * len(self._layer)
        low, high, _ = PLAUSIBLE[attribute]
        numbers = (
            each if _is_real(each) and each not in FILLERS else None
            for each in self._layer.numbers(spare.column)
        )
        scaled = (None if number is None else round(number * spare.factor, 6) for number in numbers)
        return [value if value is not None and low <= value <= high else None for value in scaled]

    def _stated(self, attribute: str) -> list[float | None]:
        low, high, unit = PLAUSIBLE[attribute]
        texts, values = self._layer.texts(attribute), self._layer.numbers(attribute)
        stray = []
        for row, (text, value) in enumerate(zip(texts, values, strict=True)):
            if value is not None and low <= value <= high:
                continue
            values[row] = None
            if value != 0 and says_something(text):
                stray.append(row)
        good = [value for value in values if value is not None]
        if attribute == "Diameter" and good and median(good) > _LARGEST_USUAL_DIAMETER:  # inches
            stray += [row for row, value in enumerate(values) if value and value > _LARGEST_USUAL_DIAMETER]
        if len(stray) > max(_STRAY_SHARE * (len(good) + len(stray)), len(good) > 1):
            raise InputError(
                f"{self._layer.name} is not harmonized: {attribute} should be a number from {low:g} to "
                f"{high:g} {unit}, but {len(stray):,} rows hold the like of {quoted_cell(texts[stray[0]])} "
                f"({quoted_cell(self._parts[stray[0]].name, 60)}). Name the column's unit in `units`, "
                "or leave it out in `mapping`."
            )
        for row in stray:
            detail = f"{attribute} {texts[row][:40]!r} is not plausible"
            self._network.note("value_ignored", self._parts[row], detail)
            values[row] = None
        return values


def _is_real(value: float | None) -> bool:
    return value is not None and value not in PLACEHOLDERS


def says_something(text: str) -> bool:
    return bool(text) and text.casefold() not in NO_VALUE and bare_number(text) not in FILLERS
