import json

import pytest

from harmonize.request import Request
from harmonize.run import harmonize
from retrieval.answer import Answer, Candidate, ColumnAnswer, EntityScore
from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError
from tabular.read import read_table
from tabular.roots import Roots
from tabular.source import ReadOptions


class Result:
    def __init__(self, report, folder):
        self.report = report
        if report.output and not report.output.endswith(".jsonld"):
            self.table = read_table(folder / report.output)
        else:
            self.table = None

    def __getitem__(self, column):
        return self.table.frame.get_column(column).to_list()

    def numbers(self, column):
        return [None if text is None else float(text) for text in self[column]]

    def applied(self, attribute):
        return next(item for item in self.report.applied if item.attribute == attribute)

    @property
    def held(self):
        return {item.column: item.reason for item in self.report.review}


def answer_from(verdicts, table):
    """The rules under test start from a matcher's verdicts, so the tests state those outright."""
    entity = table.entity or "Conduit"
    columns = []
    for column in table.columns:
        decision, attribute, confidence = verdicts.get(column.name, ("no_match", "Name", 0.0))
        best = Candidate(
            entity=entity, attribute=attribute, confidence=confidence, cosine=0, anchor="", origin="name"
        )
        columns.append(ColumnAnswer(column=column.name, decision=decision, candidates=[best]))
    return Answer(entities=[EntityScore(entity=entity, score=1)], columns=columns, fingerprint="f")


@pytest.fixture(scope="session")
def standards(tmp_path_factory):
    return Workspace(Roots([tmp_path_factory.getbasetemp()]), tmp_path_factory.mktemp("standards")).standard


@pytest.fixture
def run(tmp_path, standards):
    """Harmonizes `text` as in.csv, or else `path`."""

    def run(text=None, mapping=None, *, verdicts=None, path="in.csv", crs=None, **options):
        if text is not None:
            (tmp_path / path).write_text(text, "utf-8")
        options = {"standard": "swmm", "output": "out.csv", "overwrite": True} | options
        request = Request(path, mapping=mapping or {}, reading=ReadOptions(crs=crs), **options)

        def suggest(standard, table):
            assert not request.replay, "a replay asks no model"
            return answer_from(verdicts or {}, table)

        return Result(harmonize(request, Roots([tmp_path]), standards, suggest), tmp_path)

    return run


@pytest.fixture
def convert(run):
    """One column of cells, under a header, into an attribute. Row numbers go into `key`, if it is given."""

    def convert(header, cells, attribute, key=None, **options):
        rows = [f'r{number},"{cell.replace(chr(34), 2 * chr(34))}"' for number, cell in enumerate(cells)]
        return run(
            "\n".join([f'key,"{header}"', *rows]),
            {header: attribute} | ({"key": key} if key else {}),
            **options,
        )

    return convert


@pytest.fixture
def into(run, tmp_path):
    """Converts one column into a standard's only attribute. Gives its numbers, or None for a refusal."""

    def into(header, cells, title="", others=None, attribute=None, **options):
        attribute = {"name": "q", "type": "number"} | (attribute or {})
        file = tmp_path / f"{abs(hash(json.dumps(attribute)))}.json"
        file.write_text(json.dumps({"name": file.stem, "attributes": [attribute]}))
        columns = {"key": [f"r{row}" for row in range(len(cells))], header: cells} | (others or {})
        rows = [list(columns), *zip(*columns.values(), strict=True)]
        text = "\n".join(";".join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
        try:
            into.result = run(title + text, {header: attribute["name"]}, standard=str(file), **options)
        except InputError as error:
            into.reason = str(error)
            return None
        into.reason = into.result.held.get(header)
        return None if into.reason else into.result.numbers(attribute["name"])

    return into
