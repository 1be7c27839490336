"""Units as people spell them. A table rather than pint, whose registry loads too slowly for matching."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

ZEROS = {"delta": "temperature", "gauge": "pressure", "absolute": "pressure"}  # each with its quantity


class Unit(NamedTuple):
    symbol: str  # as pint spells it, after any multiplier: `1000 gallon`
    quantity: str  # finer than a dimension: reactive power is not power
    si_factor: float
    # metric, us or both; empty for a unit that nobody leaves unstated, and `rare` for one that few use
    system: str = ""
    multiplier: float = 1

    @property
    def base_symbol(self) -> str:
        return self.symbol if self.multiplier == 1 else self.symbol.partition(" ")[2]

    @property
    def base(self) -> "Unit":
        """Without its multiplier."""
        return Unit(self.base_symbol, self.quantity, self.si_factor / self.multiplier, self.system)

    @property
    def zero(self) -> str:
        """What it is counted from, where it says so: one of `ZEROS`."""
        prefix = self.base_symbol.partition("_")[0]
        return prefix if prefix in ZEROS else ""

    def counted_from(self, zero: str) -> "Unit":
        """A difference of temperatures (`delta_degC`), or a gauge or an absolute pressure (`gauge_psi`)."""
        if self.zero or ZEROS.get(zero) != self.quantity:
            return self
        return self.base._replace(symbol=f"{zero}_{self.base_symbol}").times(self.multiplier)

    def times(self, multiplier: float) -> "Unit":
        """A multiple, such as thousands of gallons."""
        if multiplier == 1:
            return self
        total = self.multiplier * multiplier
        symbol = self.base_symbol if total == 1 else f"{total:.15g} {self.base_symbol}"
        return Unit(symbol, self.quantity, self.si_factor * multiplier, self.system, total)


RATIO = Unit("dimensionless", "ratio", 1, "both")
COUNT = Unit("count", "count", 1)  # what a multiplier multiplies where no unit is named
MONEY = "money"  # the quantity of every currency, though none converts to another
UNIT_WORD = (
    r"(?:units?(?:[ _]?(?:of[ _]?)?measure(?:ment)?)?|uom|einheit|eenheid|unité|unidad|단위|単位|单位)"
)

# Letter case tells milli from mega. These spellings have lost it, and both meanings are in use.
_RIVALS = {"mw": "mW", "mwh": "mWh", "MV": "mV", "Ml": "ML", "ML": "mL"}
_NOT_THE_TABLES = frozenset(["kN", "mJ", "Mg", "mVA", "MB", "Mb"])
_SPELLINGS_KEPT = 8_192  # every word of every header is asked about
_LABEL = re.compile(rf"(?i)^{UNIT_WORD} ?: ?")
_POWER = re.compile(r"(?:(?P<square>square|sq)|cubic|cu)\.? (?P<side>\w+)")


class _Table(NamedTuple):
    exact: dict[str, Unit]  # spellings whose capitals matter
    caseless: dict[str, Unit]
    unmistakable: frozenset[str]  # units even without brackets: `_mm` is, and `_in` is not


@cache
def _table() -> _Table:
    exact: dict[str, Unit] = {}
    caseless: dict[str, Unit] = {}
    unmistakable: set[str] = set()
    for line in Path(__file__).with_name("units.tsv").read_text("utf-8").splitlines()[1:]:
        symbol, quantity, factor, system, spellings, safe = line.split("\t")
        unit = Unit(symbol, quantity, float(factor), system)
        exact[symbol] = unit
        for spelling in filter(None, (symbol.lower(), *spellings.split(","), *safe.split(","))):
            caseless.setdefault(spelling, unit)
        unmistakable.update(filter(None, safe.split(",")))
    return _Table(exact, caseless, frozenset(unmistakable))


@lru_cache(_SPELLINGS_KEPT)
def parse_unit(text: str) -> Unit | None:
    """The unit of the table that `text` spells, such as `㎜`, `m³/s` or `단위: kWh`."""
    spelling = _LABEL.sub("", unicodedata.normalize("NFKC", text).strip())
    if spelling in _NOT_THE_TABLES:
        return None
    table, lower = _table(), spelling.lower()
    if (power := _POWER.fullmatch(lower)) and (side := table.caseless.get(power["side"])):
        return table.exact.get(side.symbol + ("^2" if power["square"] else "^3"))
    joined = lower.removeprefix("in ").replace(" ", "")
    return table.exact.get(spelling) or table.caseless.get(lower) or table.caseless.get(joined)


def rival_unit(text: str) -> Unit | None:
    """What else a spelling may mean than `parse_unit` says: `mw` may be milliwatts."""
    return _table().exact.get(_RIVALS.get(text.strip(), ""))


def is_unmistakable(text: str) -> bool:
    """Whether a word of a name can only be a unit."""
    return text.lower() in _table().unmistakable and text not in _NOT_THE_TABLES


def all_units() -> list[Unit]:
    return sorted(_table().exact.values())


def units_of(quantity: str) -> list[Unit]:
    """The everyday units of a quantity. The ranker was trained on these, so new ones are listed as rare."""
    return [unit for unit in all_units() if unit.quantity == quantity and unit.system != "rare"]
