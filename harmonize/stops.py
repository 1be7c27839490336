"""What stops a run whose output would mislead: a changed input, a lost attribute, or nothing applied."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from harmonize.choosing.choices import attribute_path, meant_column
from harmonize.inputs import Input
from harmonize.plan import Plan
from harmonize.report import Applied
from tabular.errors import InputError, OpenQuestions, Question
from tabular.names import find_name
from tabular.withheld import quoted_cell

_SHAPEFILE_PARTS = (".dbf", ".shx", ".prj", ".cpg")
_CODES_NAMED = 5


class InputWatch:
    """A table is read more than once, and in pieces, so it must stay as it is from the first to the last."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._stamps = {part: _stamp(part) for file in files for part in _parts_of(file)}

    def check(self) -> None:
        for file, stamp in self._stamps.items():
            if _stamp(file) != stamp:
                raise InputError(
                    f"{file.name} changed while it was being read, so nothing was written. "
                    "Run again when it is complete, or on a copy."
                ) from None

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """A change is the true cause of whatever else goes wrong after it."""
        try:
            yield
        except Exception:
            self.check()
            raise


def _parts_of(file: Path) -> list[Path]:
    endings = _SHAPEFILE_PARTS if file.suffix.lower() == ".shp" else ()
    return [file, *(file.with_suffix(each) for ending in endings for each in (ending, ending.upper()))]


def _stamp(file: Path) -> tuple[int, ...] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def lost_attributes(given: Input, plan: Plan) -> Iterator[Question]:
    """A question on each attribute that the replayed run gave and this one would not, unless by request."""
    if not given.saved:
        return
    filled = {step.choice.attribute for step in plan.steps}.union(plan.derived)
    mapping = given.request.mapping
    wanted = {meant_column(name, given.saved.names): mapping[name] for name in mapping}
    for name, item in given.saved.columns.items():
        attribute = item and wanted.get(name, item.attribute)
        if not attribute or attribute_path(plan.entity, attribute) in filled:
            continue
        column = find_name(name, plan.source.columns)
        cause = next((held.reason for held in plan.choices.held if held.column == column), "it is gone")
        text = (
            f"{attribute} would be lost, which {name!r} gave ({cause}). "
            f"In `mapping`, name the column that holds it now, or leave {name!r} unmapped to go on without it"
        )
        yield Question(text, "mapping", column or name, (attribute,))
    taken_back = {attribute_path(plan.entity, name) for name in given.shaping.rules}
    for name in given.saved.rules:
        if (attribute := attribute_path(plan.entity, name)) not in filled | taken_back:
            cause = next((held.reason for held in plan.choices.held if held.attribute == attribute), "")
            text = (
                f"{attribute} would be lost, which a rule gave ({cause}). Give it another in `rules`, or null"
            )
            yield Question(text, "rules", None, (attribute,))
    filled.update(part for step in plan.steps for part in step.converter.parts)
    for attribute, sizes in given.saved.derived.items():
        is_given_up = any(name in wanted and not wanted[name] for name in (attribute, sizes) if name)
        if not is_given_up and attribute_path(plan.entity, attribute) not in filled:
            origin = f"the sizes in {sizes!r}" if sizes else "the geometry"
            text = (
                f"{attribute} would be lost, which {origin} gave. In `mapping`, name the column that holds "
                f"it now, or give {attribute!r} null to go on without it"
            )
            yield Question(text, "mapping", sizes, (attribute,))


def check_applied(plans: Sequence[Plan], applied: Sequence[Applied], rows: int) -> None:
    """A copy in which no attribute has a value is no result."""
    if any(item.written for item in applied) or (applied and not rows):
        return
    questions = []
    for plan in plans:
        name, entity = plan.source.name, plan.entity
        text = f"no column gave a value of {entity.name}. Name the ones to convert in `mapping`"
        questions.append(Question(text, "mapping", source=name))
        questions += [each.as_question(name) for each in plan.choices.proposed if not each.automatic]
        for held in plan.choices.for_review:
            text = f"{held.column!r} was not applied as {held.attribute}: {held.reason}"
            questions.append(Question(text, "mapping", held.column, (held.attribute,), name))
        for step in plan.steps:
            column, unknown = step.choice.column, step.converter.unknown.most_common(_CODES_NAMED)
            if not unknown:
                questions.append(Question(f"{column!r} holds no value", "mapping", column, source=name))
            else:
                named = ", ".join(quoted_cell(code) for code, _ in unknown)
                text = f"{column!r} has only unknown codes, such as {named}; give `codes`"
                questions.append(Question(text, "codes", column, source=name))
    raise OpenQuestions(questions)
