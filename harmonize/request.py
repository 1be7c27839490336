"""What a caller asks of a run."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from harmonize.shaping import Join, Shaping, Unpivot
from retrieval.standards.model import System
from tabular.dates import Order
from tabular.errors import InputError
from tabular.numbers import Mark
from tabular.source import ReadOptions

if TYPE_CHECKING:
    from harmonize.codes.inference import CodeSources

Code = str | float | bool | None


class OtherCrsStated(InputError):
    """The request gives a `crs` for a file that states another."""


class Request(NamedTuple):
    path: str  # a table, or a folder of tables
    standard: str | None = None  # None takes the replayed file's
    output: str | None = None
    entity: str | None = None
    entities: Sequence[str] = ()  # where one table fills several
    mapping: Mapping[str, str | None] = {}
    descriptions: Mapping[str, str | None] = {}
    proposals: Mapping[str, str | None] = {}  # an assistant's, which the matcher checks
    units: Mapping[str, str] = {}
    unit_system: System | None = None
    codes: Mapping[str, Mapping[str, Code] | Code] = {}
    code_sources: "CodeSources | None" = None  # for the codes that are not given
    decimal: Mark | None = None
    date_order: Order | None = None
    timezone: str | None = None  # of times that state none
    latest_year: int | None = None  # that a year of two digits may stand for
    apostrophes: bool = True  # before the cells of a CSV file that a spreadsheet would evaluate
    replay: str | None = None
    reading: ReadOptions = ReadOptions()
    overwrite: bool = False
    dry_run: bool = False
    first_rows: int | None = None  # of the file, for a dry run that must be quick
    preview_rows: int = 5
    remember: bool = False  # keeps `mapping` and `codes` as decisions
    by: str | None = None  # whose they are
    # For these three, None takes the replayed file's word.
    exact: bool | None = None  # all of the attributes, and no other column
    strict: bool | None = None  # an invalid row fails the run
    split_invalid: bool | None = None  # invalid rows go to a file of their own
    adds_attributes: bool = (
        True  # those that need no column: a constant `type`, and a place from the geometry
    )
    rules: Mapping[str, str | None] = {}
    where: str | None = None
    unpivot: Unpivot | None = None
    join: Sequence[Join] | None = None
    files: Mapping[str, Shaping] = {}  # for single tables of a folder, by file name

    def shaping_of(self, file: str) -> Shaping:
        for_all = Shaping(**{name: getattr(self, name) for name in Shaping.model_fields})
        return self.files[file].over(for_all) if file in self.files else for_all
