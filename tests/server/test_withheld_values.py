"""A server that withholds values. Every cell here is a canary, and no reply or error may hold one."""

import asyncio
import json
import re
import shutil
from typing import Any, Literal, get_args, get_origin

import pytest
from mcp import Client
from pydantic import BaseModel

import anchormatch
from anchormatch.main import main
from server.app import TOOLS, Server
from server.services import Services
from tabular.withheld import FROM_CELLS

CANARY = re.compile("zq|7391", re.IGNORECASE)
SURVEY = {
    "name": "survey",
    "attributes": [
        {"name": "id", "type": "identifier"},
        {"name": "day", "type": "date"},
        {"name": "at", "type": "datetime"},
        {"name": "weight", "type": "number", "unit": "kg", "range": [0, 100]},
        {"name": "amount", "type": "number"},
        {"name": "colour", "values": ["zinc grey", "red", "dark green"]},
    ],
}
PIPES = "PIPE_ID,DIA_MM,MATERIAL,F7\nZqA,739.1,Zqlay,0.017391\nZqB,739.12,Zqeel,0.027391\n"


class Caller:
    """Calls a server whose root is a folder of its own, and gives all that a host would get, as text."""

    def __init__(self, folder, withholds):
        self.folder, self.called = folder, set()
        self._services = Services([folder], own_home=folder / ".home", withholds_values=withholds)

    def __call__(self, tool, **arguments):
        async def ask():
            async with Client(Server(self._services)) as client:
                while True:
                    result = await client.call_tool(tool, arguments)
                    if result.is_error or not result.structured_content.get("pending"):
                        return result

        self.called.add(tool)
        self.result = asyncio.run(ask())
        assert "unexpected" not in self.result.content[0].text
        return self.result.model_dump_json().replace(str(self.folder), "")

    def write(self, files):
        for entry in self.folder.glob("[!.]*"):
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
        for name, content in {"survey.json": json.dumps(SURVEY), **files}.items():
            (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def files(self):
        paths = [path for path in self.folder.rglob("*") if path.is_file() and ".home" not in path.parts]
        return {path.name: path.read_bytes().replace(bytes(self.folder), b"") for path in paths}


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    return Caller(tmp_path_factory.mktemp("open"), False), Caller(tmp_path_factory.mktemp("shut"), True)


def canaries(reply):
    """With their surroundings. A number is found wherever a change of unit has put its point."""
    text = re.sub(r'"(fingerprint|at)":"[^"]*"|(?<=\d)[.,](?=\d)', "", reply)
    return [text[max(found.start() - 80, 0) : found.end() + 20] for found in CANARY.finditer(text)]


def compare(servers, files, tool, **arguments):
    """The usual server gives a cell away, so the case is one. The other does not, and writes the same."""
    usual, withholding = servers
    for server in servers:
        server.write(files)
    reply = usual(tool, **arguments)
    assert canaries(reply), reply
    reply = withholding(tool, **arguments)
    assert not canaries(reply)
    assert withholding.result.is_error == usual.result.is_error
    assert "The user can see them" in withholding.result.content[0].text
    assert withholding.files() == usual.files()
    return reply


ROWS = "".join(f"ZqP{n},{n}7391,Zq{n}\n" for n in range(1, 7))
READINGS = {
    "an encoding that was guessed": "id,depth,note\nZqA,7391,Zq흄관 설치\nZqB,7391,Zq준설 완료\n".encode(
        "cp949"
    ),
    "a total": "id,depth,note\n" + "ZqA,7390,Zq\n" + "ZqB,1,Zq\n" + "Total,7391,\n",
    "a footnote": f"id,depth,note\n{ROWS}\nSource: Zq survey office,,\n",
    "a second table": f"id,depth,note\n{ROWS}\nZq title,,\nZqname,Zqsize,Zqplace\n{ROWS}",
    "rounded ids": "id,depth,note\n7.39101E+18,1,Zq\n7.39102E+18,2,Zq\n",
}


@pytest.mark.parametrize("fault", READINGS)
def test_notes_and_errors_on_reading(servers, fault):
    files = {"in.csv": READINGS[fault]}
    mapping = {"id": "id", "depth": None, "note": None}
    compare(
        servers, files, "harmonize", path="in.csv", standard="survey.json", mapping=mapping, output="o.csv"
    )
    compare(servers, files, "suggest_matches", path="in.csv", standard="swmm")


def table(header, *cells):
    return "\n".join([f"key;{header}", *(f"Zq{row};{cell}" for row, cell in enumerate(cells))])


CONVERSIONS = {
    "a preview": (table("w (kg)", "73.91"), "weight", {"dry_run": True}),
    "problems": (table("w (kg)", "7.391", "73.91", "3", "4", "Zqx", "739100", "7 zqs"), "weight", {}),
    "a column that mostly fails": (table("w (kg)", "7391000", "7391000", "1"), "weight", {}),
    "an invalid row": (table("w (kg)", "3", "4", "5", "107.391"), "weight", {}),
    "an open unit": (table("w", "73.91"), "weight", {}),
    "an open decimal mark": ("key\tw (kg)\nZqA\t7,391\n", "weight", {}),
    "words for a unit": (table("w;w_unit", "73.91;Zqunit", "73.91;Zqunit"), "weight", {}),
    "units of two kinds": (table("w;w_unit", "1;kg", "2;Zqunit"), "amount", {}),
    "unknown codes": (table("w", "red", "red", "Zqrey"), "colour", {}),
    "only unknown codes": ("w\nZqrey\nZqlue\n", "colour", {}),
    "an unknown zone": (table("w", "2024-01-05 10:00 ZQT"), "at", {}),
    "an open order of dates": (table("w", "01/02/2024 10:00:07.391"), "at", {}),
    "a condition": (table("w (kg)", "3", "Zqx"), "weight", {"where": '"w (kg)" > 1'}),
    "a rule's numbers": ("key\tw\nZqA\t7,391\n", None, {"rules": {"amount": "w * 2"}}),
    "a rule's flaws": (table("w", "1", "2", "Zqx"), None, {"rules": {"amount": "w * 2"}, "dry_run": True}),
    "another zone": (table("w;timezone", "2024-01-05 10:00:07.391;Asia/Seoul"), "at", {"timezone": "UTC"}),
}


@pytest.mark.parametrize("case", CONVERSIONS)
def test_what_harmonize_says_of_values(servers, case):
    text, attribute, more = CONVERSIONS[case]
    names = re.split("[;\t]", text.partition("\n")[0])
    mapping = {name: {"key": "id", "w": attribute}.get(name.partition(" ")[0]) for name in names}
    arguments = {"path": "in.csv", "standard": "survey.json", "output": "o.csv", "mapping": mapping}
    compare(servers, {"in.csv": text}, "harmonize", **arguments, **more)


def test_sentinels_and_matched_codes_are_counted_but_not_named(servers):
    withholding = servers[1]
    withholding.write({"in.csv": table("w (kg);c", "-9999;Dark-Green colour", "3;green, dark", "4;red")})
    mapping = {"key": "id", "w (kg)": "weight", "c": "colour"}
    reply = withholding("harmonize", path="in.csv", standard="survey.json", output="o.csv", mapping=mapping)
    content = withholding.result.structured_content
    assert content["matched_codes"] and sum(item.get("sentinel_count", 0) for item in content["applied"]) == 1
    assert "9999" not in reply and "green" not in reply.casefold()
    assert content["problems_file"] in content["notes"][-1]


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("id,x,y\nZqA,37.5,173.91\n", {"crs": "EPSG:4326", "mapping": {"id": "Name", "x": "X", "y": "Y"}}),
        ('id,geometry\nZqA,"POINT (1 2)"\nZqB,"POINT (Zq 7391)"\n', {"mapping": {"id": "Name"}}),
    ],
)
def test_places(servers, text, more):
    arguments = {"path": "in.csv", "standard": "swmm", "entity": "Junction", "output": "o.geojson"}
    compare(servers, {"in.csv": text}, "harmonize", **arguments, **more)


def test_a_match_that_the_values_refute(servers):
    files = {"in.csv": "id,colour\nZqA,Zqrey\nZqB,Zqlue\nZqC,red\n"}
    compare(servers, files, "harmonize", path="in.csv", standard="survey.json", output="o.csv")


def test_matching_and_questions(servers):
    files, doubting = {"in.csv": PIPES}, {"match_threshold": 1, "review_threshold": 0}
    compare(servers, files, "suggest_matches", path="in.csv", standard="swmm", **doubting)
    compare(servers, files, "next_questions", tables=[{"path": "in.csv"}], standard="swmm")
    for server in servers:
        server.write({"in.csv": READINGS["a footnote"]})
        reply = server("suggest_matches", path="in.csv", standard="swmm", output="all.json", **doubting)
    assert not canaries(reply) and servers[0].files() == servers[1].files()


def test_a_record_cannot_be_made_the_header(servers):
    withholding = servers[1]
    withholding.write({"in.csv": PIPES})
    ask = {"path": "in.csv", "standard": "swmm"}
    assert not canaries(withholding("suggest_matches", **ask, header_rows=[2]))
    assert "withholds values" in withholding.result.content[0].text
    withholding("suggest_matches", **ask, header_rows=[1])
    assert not withholding.result.is_error


NODES = "Name,X,Y,InvertElevation,RimElevation\n" + "".join(
    f"Zq{n},{207391 + 100 * n},457391,{20 - n}.7391,{22 - n}.7391\n" for n in range(4)
)
CONDUITS = "Name,FromNode,ToNode,Diameter,Length,Roughness\n" + "".join(
    f"Zq p{n},Zq{n},Zq{n + 1},0.15,100,{0.013 if n else ''}\n" for n in range(3)
)
TOWN = {"nodes.csv": NODES, "pipes.csv": CONDUITS, "places.csv": "Name,X,Y\nZqS,207391,457391\nZqT,,\n"}
FLOOD = {"conduits": "pipes.csv", "junctions": "nodes.csv", "output": "o", "crs": "EPSG:5186"}


def test_a_flood_has_no_ids_and_no_picture_but_its_files_do(servers):
    compare(servers, TOWN, "simulate_flood", **FLOOD, rainfall=[200], shelters="places.csv")
    result = servers[1].result
    assert result.structured_content["scenarios"][0]["flooded_node_count"]
    assert any("[withheld" in warning for warning in result.structured_content["warnings"])
    assert [part.type for part in result.content] == ["text"]


@pytest.mark.parametrize(
    ("files", "more"),
    [
        ({}, {"outfalls": ["3"]}),
        ({}, {"edge_outfalls": False}),
        ({}, {"tailwater": 900}),
        ({}, {"crs": "EPSG:2056"}),
        ({"pipes.csv": CONDUITS.replace("0.15", "739100.5")}, {}),
        ({"pipes.csv": CONDUITS.replace("0.15", "")}, {}),
        ({"rain.csv": "time,rain (mm/h)\nZq1,5\nZq2,6\n"}, {"series": "rain.csv"}),
    ],
)
def test_refused_floods(servers, files, more):
    compare(servers, TOWN | files, "simulate_flood", **FLOOD | more)
    assert servers[1].result.is_error


def test_every_tool_in_one_session_and_with_a_table_for_any_file(tmp_path):
    call = Caller(tmp_path, withholds=True)
    call.write({"in.csv": PIPES, "in.jsonl": '{"id": "ZqA", "kind": "ZqB"}\n', "in.json": '[{"name": "ZqA"}'})
    about = {"standard": "swmm", "path": "in.csv"}
    case = {"id": "c", "columns": [{"name": "F7", "samples": ["ZqA"], "gold": "Conduit.Length"}]}
    subject = {"standard": "swmm", "table": {"path": "in.csv", "entity": "Conduit"}}
    working = [
        ("suggest_matches", about | {"proposals": {"MATERIAL": "Length"}}),
        ("next_questions", {"standard": "swmm", "tables": [{"path": "in.csv"}]}),
        ("record_decisions", about | {"decisions": [{"column": "F7", "attribute": "Conduit.Roughness"}]}),
        ("harmonize", about | {"output": "o.csv", "mapping": {"MATERIAL": "Shape"}}),
        ("harmonize", {"path": "in.csv", "replay": "o.csv.mapping.json", "dry_run": True}),
        ("add_standard", {"path": "survey.json"}),
        ("augment_standard", {"standard": "survey", "aliases": {"weight": ["wt"]}}),
        ("list_standards", {"standard": "survey"}),
        ("evaluate", {"standard": "swmm", "cases": case}),
        ("history", {}),
        ("history", {"answer_id": 1}),
        ("transfer", {"direction": "export", "path": "log.jsonl"}),
        ("undo", {"batch": 1}),
        ("page_save", {"request": {"subject": subject, "settings": {"rules": {"Name": "PIPE_ID"}}}}),
        ("page_read", {"request": {"subject": subject}}),
        ("page_read", {"request": {"subject": subject, "trying": {"MATERIAL": "Shape", "F7": "Length"}}}),
    ]
    for tool, arguments in working:
        assert not canaries(call(tool, **arguments))
        assert not call.result.is_error, call.result.content[0].text
    for path in ("in.csv", "in.json", "in.jsonl"):
        mistaken = [
            ("add_standard", {"path": path}),
            ("page_read", {"request": {"map": path}}),
            ("list_standards", {"standard": path}),
            ("evaluate", {"standard": "swmm", "cases": path}),
            ("transfer", {"direction": "import", "path": path}),
            ("harmonize", {"path": "in.csv", "replay": path, "dry_run": True}),
            ("simulate_flood", {"conduits": path, "junctions": path, "output": "o"}),
        ]
        for tool, arguments in mistaken:
            assert not canaries(call(tool, **arguments)), (tool, path)
    assert call.called == set(TOOLS)


# The texts of replies that need no FROM_CELLS: names of things, and messages whose cells go through `shown`.
NAMES = """ProposedRule.columns Unpivot.columns names_to values_to rule rules
    TableSpan.answer ShownColumn.id Question.id ReviewedColumn.id ReviewedColumn.description Overview.entities
    DescribedCandidate.description DescribedCandidate.type Preview.code_lists Asked.argument Asked.choices
    Settings.units Settings.timezone Conversion.units Conversion.timezone Conversion.mapping
    Conversion.descriptions Conversion.proposals
    anchor at attribute attributes by carried case column counts crs entity fingerprint geojson gold
    got inp intervals kind map mapping_file matcher model name nearest omitted output path plot png
    problems_file proposed_by repair_counts report rivals source standard table to_unit unfilled unit
    unsure invalid_file left_out missing_required structures"""
MESSAGES = """caveat changes doubt evidence later notes summary unit_reason unit_system_reason warnings why
    Held.reason Joined.columns Proposal.reason ProposedRule.reason Unavailable.reason Violation.reason
    UsedColumn.reason Asked.text Outcome.obstacle Preview.error"""
READ_NO_TABLE = ("list_standards", "augment_standard", "transfer")


def unmarked_texts(annotation, field=""):
    """Each `Model.field`, at any depth, that can hold any text and is not marked FROM_CELLS."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, info in annotation.model_fields.items():
            if FROM_CELLS not in info.metadata:
                yield from unmarked_texts(info.annotation, f"{annotation.__name__}.{name}")
    elif annotation in (str, Any):
        yield field
    elif get_origin(annotation) is not Literal:
        for part in get_args(annotation):
            yield from unmarked_texts(part, field)


def test_no_field_is_added_to_a_reply_without_asking_whether_it_holds_cells():
    server, cleared = Server(Services([])), {*NAMES.split(), *MESSAGES.split()}
    replies = [server._tool_named(name).reply_type for name in TOOLS if name not in READ_NO_TABLE]
    fields = {field for reply in replies for field in unmarked_texts(reply)}
    assert "Held.reason" in fields and "Problem.text" not in fields
    unasked = sorted(field for field in fields if not {field, field.partition(".")[2]} & cleared)
    assert not unasked, "Annotate these with FROM_CELLS (tabular/withheld.py), or clear them above."


@pytest.mark.parametrize(
    ("options", "settings"), [(["--withhold-values"], {}), ([], {"ANCHORMATCH_WITHHOLD_VALUES": "True"})]
)
def test_the_option_and_the_variable_turn_it_on(serve_http, tmp_path, options, settings):
    (tmp_path / "in.csv").write_text("id\nZqA\n")
    url = serve_http(*options, **settings).url
    report = anchormatch.harmonize(
        "in.csv", entity="Conduit", mapping={"id": "Name"}, dry_run=True, url=url
    ).report
    assert not report.preview and "withholds cell values" in report.notes[-1]


def test_the_command_shows_a_person_their_own_values(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ANCHORMATCH_WITHHOLD_VALUES", "1")
    (tmp_path / "in.csv").write_text("id\nZqA\n")
    assert not main(["harmonize", str(tmp_path / "in.csv"), "-n", "-e", "Conduit", "-m", "id=Name"])
    assert "ZqA" in capsys.readouterr().out
