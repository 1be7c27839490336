"""A run that is matched by a user's engine, and reports what the engine has to say."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from harmonize.choosing.like_tables import LikeTables
from harmonize.codes.inference import code_sources
from harmonize.plan import Plan
from harmonize.remembering import remember
from harmonize.report import Report
from harmonize.request import Request
from harmonize.run import harmonize
from retrieval.answer import Answer
from retrieval.progress import Progress
from retrieval.standards.notes import notes_on
from retrieval.table import Table
from retrieval.workspace.workspace import Workspace

if TYPE_CHECKING:
    from retrieval.engine import Engine


def convert(
    workspace: Workspace,
    engine: Callable[[], "Engine"],
    request: Request,
    progress: Progress,
    loading: Progress,
) -> Report:
    """Each match is audited. `loading` hears of the encoder's preparation, which is not to be cancelled.

    `engine` is called only if there is something to match, so that a replay loads no model.
    """
    asked: list[Table] = []
    like_tables = LikeTables()

    def match(standard: str, table: Table) -> Answer:
        (answer,) = engine().suggest_and_audit(standard, [table], progress=progress)
        return answer

    def suggest(standard: str, table: Table) -> Answer:
        decisions = engine().knowledge(standard, loading).decisions.on(table)
        asked.append(table)
        if decisions.settling(table) or decisions.stranded_on(table):  # they hold for this table alone
            return match(standard, table)
        return like_tables.answer(table, partial(match, standard))

    def keep(standard: str, plans: Sequence[Plan], report: Report) -> None:
        engine().index(standard, loading)
        remember(engine(), standard, request, plans, report)

    if request.standard and not request.replay:
        request = request._replace(code_sources=code_sources(workspace, request.standard, loading))
    report = harmonize(
        request, workspace.roots, workspace.standard, suggest, progress, keep if request.remember else None
    )
    if asked and request.standard:
        standard = workspace.standard(request.standard)
        report.notes[:0] = [*engine().notes(request.standard, asked), *notes_on(standard), *like_tables.notes]
    return report
