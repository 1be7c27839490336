import json
import time

import pytest
import xlsxwriter

from tabular.errors import InputError


@pytest.fixture
def load(workspace, tmp_path):
    def load(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return workspace.standard(name)

    return load


def outline(standard):
    return {entity.name: list(entity.by_path) for entity in standard.entities}


def attribute(standard, path):
    return standard.entities[0].by_path[path]


def test_yaml_keeps_what_was_written(load):
    standard = load(
        "s.yaml",
        """
        entities:
          - name: 2024
            labels: {no: Rør}
            attributes:
              - &base {name: no, values: [on, off, 007, 1.10, 2020-01-01, 0x1F, 1:30],
                  range: [0, 1e3], unit: ~}
              - {<<: *base, name: 007, aliases: DN, descripton: x}
              - y
        """,
    )
    assert outline(standard) == {"2024": ["no", "007", "y"]}
    assert attribute(standard, "007").values == ("on", "off", "007", "1.10", "2020-01-01", "0x1F", "1:30")
    assert (attribute(standard, "no").range, attribute(standard, "007").aliases) == ((0, 1000), ("DN",))
    assert standard.notes == ("The key 'descripton' was ignored. Did you mean 'description'?",)


def test_a_text_that_a_comma_cut_in_braces_is_noted(load):
    (note,) = load("trees.yaml", "attributes: [{name: height, description: Height, in metres}]").notes
    assert note.startswith("'in metres' was ignored") and "quote" in note


def test_a_list_of_names_is_a_standard(load):
    assert outline(load("pumps.json", ["id", {"name": "head", "unit": "metres"}])) == {
        "pumps": ["id", "head"]
    }


def test_units_and_types_are_put_in_our_words(load):
    given = [("VARCHAR(50)", "mW"), ("bigint", "kilowatt hour (kWh)"), ("odd", "m3/s")]
    standard = load("s.json", [{"name": kind, "type": kind, "unit": unit} for kind, unit in given])
    found = [(a.type, a.unit) for a in standard.entities[0].attributes]
    assert found == [("string", "mW"), ("integer", "kWh"), ("odd", "m^3/s")]


def test_json_schema(load):
    load("defs/base.json", {"$defs": {"a/b": {"properties": {"id": {"type": "string", "format": "uuid"}}}}})
    standard = load(
        "pump.schema.json",
        {
            "title": "Pump",
            "allOf": [
                {"$ref": "defs/base.json#/$defs/a~1b"},
                {"properties": {"id": {"description": "Its tag"}}},
            ],
            "properties": {
                "head": {"anyOf": [{"type": "null"}, {"type": "number", "minimum": 0, "maximum": 90}]},
                "state": {"oneOf": [{"const": "on"}, {"const": "off"}]},
                "phases": {"type": "array", "items": {"$ref": "#phase"}},
                "spare": {"$ref": "#"},
                "never": False,
            },
            "$defs": {
                "p": {
                    "$anchor": "phase",
                    "properties": {"L1": {"description": "Property. Units:'Volts (V)'. First"}},
                }
            },
        },
    )
    assert outline(standard) == {"Pump": ["head", "state", "phases", "phases.L1", "spare", "id"]}
    assert (attribute(standard, "id").type, attribute(standard, "id").description) == (
        "identifier",
        "Its tag",
    )
    assert (attribute(standard, "head").type, attribute(standard, "head").range) == ("number", (0, 90))
    assert attribute(standard, "state").values == ("on", "off")
    assert (attribute(standard, "phases.L1").unit, attribute(standard, "phases.L1").description) == (
        "V",
        "First",
    )
    assert "contains itself" in standard.notes[0]


A, B = {"properties": {"a": {}}}, {"properties": {"b": {}}}


@pytest.mark.parametrize(
    "schema",
    [
        {"$defs": {"A": A, "B": B, "Code": {"type": "string"}}},
        {"openapi": "3.1.0", "components": {"schemas": {"A": A, "B": B}}},
        {
            "oneOf": [{"$ref": "#/definitions/A"}, {"$ref": "#/definitions/B"}],
            "definitions": {"A": A, "B": B},
        },
        {"properties": {"A": {"type": "array", "items": A}, "B": {"type": "array", "items": B}}},
    ],
)
def test_a_schema_of_several_records(load, schema):
    assert outline(load("s.json", schema)) == {"A": ["a"], "B": ["b"]}


def test_a_remote_reference_is_named_until_its_file_is_saved(load, workspace):
    url = "https://schemas.invalid/v1/common.json"
    assert url in load("s.json", {"allOf": [{"$ref": f"{url}#/$defs/B"}, A]}).notes[0]
    load("common.json", {"$id": "https://schemas.invalid/v2/common.json", "$defs": {"B": B}})
    assert outline(workspace.standard("s.json")) == {"s": ["a"]}
    load("common.json", {"$id": url.replace("https", "http"), "$defs": {"B": B}})
    assert (outline(workspace.standard("s.json")), workspace.standard("s.json").notes) == (
        {"s": ["b", "a"]},
        (),
    )


PAGE = "https://owner.github.io/models/common.json"


@pytest.mark.parametrize(
    ("reference", "cause"),
    [
        ("https://raw.githubusercontent.com/Owner/models/master/common.json#/$defs/B", None),
        ("https://raw.githubusercontent.com/owner/models/refs/heads/main/common.json#/$defs/B", None),
        ("https://raw.githubusercontent.com/owner/models/v1.0/common.json#/$defs/B", f"its $id is {PAGE}"),
        ("https://raw.githubusercontent.com/other/models/main/common.json#/$defs/B", f"its $id is {PAGE}"),
        (f"{PAGE}#/$defs/C", "common.json has no #/$defs/C"),
        ("common.json#/$defs/C", "common.json has no #/$defs/C"),
        ("https://schemas.invalid/s.json", "under another name"),
        ("https://schemas.invalid/absent.json", "save its file beside"),
    ],
)
def test_a_reference_is_resolved_from_a_saved_file_or_its_note_has_the_cause(load, reference, cause):
    load("common.json", {"$id": PAGE, "$defs": {"B": B}})
    standard = load("s.json", {"allOf": [{"$ref": reference}, A]})
    assert outline(standard) == {"s": ["a"] if cause else ["b", "a"]}
    assert [cause in note for note in standard.notes] == ([True] if cause else [])


def test_ids_and_anchors_are_found_among_what_is_no_schema(load):
    schema = {
        "$id": "https://schemas.invalid/v1/s.json",
        "allOf": [{"$ref": "parts/inner.json"}, {"$ref": "#old"}, {"$ref": "#/examples/9"}],
        "properties": None,
        "examples": [{"id": "http://[not a URL"}],
        "components": {
            "inner": {"$id": "parts/inner.json", "$ref": "#/$defs/own", "$defs": {"own": A}},
            "draft4": {"id": "#old", **B},
        },
    }
    standard = load("s.json", schema)
    assert outline(standard) == {"s": ["a", "b"]}
    assert standard.notes == ("Unresolved $ref #/examples/9: what it defines is missing.",)


def test_a_table_schema_s_resources_are_only_examples(load):
    example = {"name": "valid", "path": "https://schemas.invalid/valid.csv"}
    standard = load("s.json", {"name": "bays", "resources": [example], "fields": [{"name": "a"}]})
    assert (outline(standard), standard.notes) == ({"bays": ["a"]}, ())


def test_published_table_schemas_load_whole(load, shared):
    files = list((shared / "standards" / "frictionless").glob("*.json"))
    assert files
    for file in files:
        schema = json.loads(file.read_bytes())
        (names,) = outline(load(file.name, schema)).values()
        assert names == [field["name"] for field in schema["fields"]]


def test_no_reference_leaves_the_roots(load, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "other.json"
    outside.write_text(json.dumps(B | {"fields": [{"name": "b"}]}))
    relative = f"../{outside.parent.name}/other.json"
    (tmp_path / "link.json").symlink_to(outside)
    for reference in relative, str(outside), "link.json":
        for document in {"$ref": reference}, {"resources": [{"schema": reference}]}:
            with pytest.raises(InputError, match="outside the roots"):
                load("s.json", document)
    with pytest.raises(InputError, match="outside the roots"):
        load("s.json", {"attributes": ["a"], "encoder": str(outside.parent)})
    assert outline(load("s.json", {"allOf": [{"$ref": outside.as_uri()}, A]})) == {"s": ["a"]}


def test_published_schemas(shared, another):
    from retrieval.standards.formats.load import load_standard
    from tabular.roots import Roots

    def read(name):
        return load_standard(shared / "standards" / name, Roots([shared])).standard

    standard = read("json-schema")
    files = (shared / "standards" / "json-schema").glob("*.schema.json")
    assert set(standard.by_name) >= {file.name.removesuffix(".schema.json") for file in files}
    assert standard.entity("ThreePhaseAcMeasurement").by_path["totalActivePower"].unit == "W"
    assert "activePower.L1" in standard.entity("ThreePhaseAcMeasurement").by_path
    assert standard.entity("ThreePhaseAcMeasurement").has("dateCreated")  # from common-schema.json
    assert [len(read(f"{name}.json").entities) for name in ("gdc", "mimic-omop", "building-energy")] == [
        1,
        38,
        28,
    ]


@pytest.mark.parametrize(
    "groups", ["Details,,,,Values,,", "Column,,Format,,Limits,,Coding", "기본,,,,범위,,"]
)
def test_a_row_of_groups_above_a_dictionary_changes_nothing(load, groups):
    body = (
        "Name,Definition,Type,Unit,Min,Max,Choices\n"
        "tag,Its number,text,,,,\nbore,Inner width,number,mm,50,3000.5,\nuse,Its use,code,,,,1=Storm|2=Foul\n"
    )
    plain, grouped = load("a/s.csv", body), load("b/s.csv", f"{groups}\n{body}")
    assert grouped.entities == plain.entities
    assert (attribute(grouped, "bore").range, attribute(grouped, "use").values) == ((50, 3000.5), ("1", "2"))


def test_a_range_with_a_slip_is_named(load):
    standard = load("s.csv", "Field name,Type,Min,Max\nbore,number,50,large\nlength,number,1,90\n")
    assert (attribute(standard, "bore").range, attribute(standard, "length").range) == (None, (1, 90))
    assert "The range of bore, 50 to large" in standard.notes[-1]


def test_frictionless(load):
    fields = [
        {"name": "dn", "title": "Bore", "type": "integer", "constraints": {"minimum": 50, "maximum": 3000}},
        {"name": "use", "categories": [{"value": 1, "label": "Storm"}, {"value": 2, "label": "Foul"}]},
        {"name": "laid", "type": "date", "constraints": {"minimum": "1900-01-01", "maximum": "2100-01-01"}},
    ]
    alone = load("pipes.json", {"fields": fields})
    assert (attribute(alone, "dn").range, attribute(alone, "dn").labels) == ((50, 3000), {"title": "Bore"})
    assert attribute(alone, "use").codes == {"1": ("Storm",), "2": ("Foul",)}
    resources = [
        {"name": "pipes", "schema": "pipes.json"},
        {"name": "far", "schema": "https://schemas.invalid/t.json"},
    ]
    package = load("datapackage.json", {"name": "city", "resources": resources})
    assert (package.name, package.entities) == ("city", alone.entities)
    assert "https://schemas.invalid/t.json" in package.notes[0]


@pytest.mark.parametrize(
    "header",
    [
        "Table;Field Name;Description;Data Type;Units;Allowed values",
        "테이블명;컬럼명;설명;자료형;단위;허용값",
    ],
)
def test_a_data_dictionary(load, header):
    rows = "pipe;dn;Bore;NUMBER(5);mm;\n;use;;code;-;1=Storm|2=Foul\n;;;;;\nnode;007;;;;a, b\n"
    standard = load("d.csv", f"{header}\n{rows}")
    assert outline(standard) == {"pipe": ["dn", "use"], "node": ["007"]}
    assert attribute(standard, "dn").model_dump(exclude_defaults=True) == {
        "name": "dn", "description": "Bore", "type": "number", "unit": "mm",
    }  # fmt: skip
    assert attribute(standard, "use").codes == {"1": ("Storm",), "2": ("Foul",)}


@pytest.mark.parametrize(
    ("rows", "ends"), [("a;0,5;1.500", (0.5, 1500)), ("a;0.5;1.500", (0.5, 1.5)), ("a;1;1.500", None)]
)
def test_a_dictionarys_decimal_mark_is_not_guessed(load, rows, ends):
    standard = load("d.csv", f"field;min;max\n{rows}\n")
    assert attribute(standard, "a").range == ends
    assert ("decimal mark" in standard.notes[-1]) == (ends is None)


def test_a_workbook_with_a_sheet_for_each_table(workspace, tmp_path):
    sheets = {
        "Read me": [["About"], ["Our tables"]],
        "Pipe": [["Column", "Definition"], ["dn", "Bore"]],
        "Empty": [],
        "Node": [["Column", "Definition"], ["rim", "Cover level"]],
    }
    with xlsxwriter.Workbook(tmp_path / "d.xlsx") as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    assert outline(workspace.standard("d.xlsx")) == {"Pipe": ["dn"], "Node": ["rim"]}


@pytest.mark.parametrize("rows", ["", "7,private,PVC,3\n"])
def test_a_target_table_gives_its_header_and_no_cell(load, rows):
    standard = load("target.csv", f"id,name,type,Length (m)\n{rows}")
    assert outline(standard) == {"target": ["id", "name", "type", "Length (m)"]}
    assert attribute(standard, "Length (m)").unit == "m"
    assert "private" not in standard.model_dump_json()


def nested_parts(depth):
    return [{"name": "a", "parts": nested_parts(depth - 1)}] if depth else []


def doubling(keyword):
    def step(ref):
        return {keyword: {f"p{i}": ref for i in range(40)} if keyword == "properties" else [ref] * 40}

    return {
        "$ref": "#/$defs/0",
        "$defs": {str(n): step({"$ref": f"#/$defs/{n + 1}"}) for n in range(30)} | {"30": A},
    }


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60))
REFUSED = {
    "YAML: its values expand": ("s.yaml", BOMB),
    "JSON: its values expand": ("s.json", "[" + "{}," * 2_000_000 + "{}]"),
    "inside itself": ("s.yaml", "attributes: &a [*a]"),
    "YAML: .*nest": ("s.yaml", "[" * 500_000),
    "YAML: it is nested": ("s.yaml", "- " * 200),
    "JSON: it is nested": ("s.json", "[" * 500_000),
    "nested at most 8": ("s.json", nested_parts(10)),
    "'attributes' stands twice": ("s.yaml", "attributes: [a]\nattributes: [b]"),
    "'name' stands twice": ("s.json", '[{"name": "a", "name": "b"}]'),
    "'a' stands 2 times": ("s.csv", "field,description\na,x\na,y\n"),
    "'a.b' stands 2 times": ("s.json", ["a.b", {"name": "a", "parts": ["b"]}]),
    "entity 'e' stands 2": ("s.json", {"entities": [{"name": "e", "attributes": ["a"]}] * 2}),
    "line 2": ("s.yaml", "attributes: [a\nb: }"),
    "line 1 column 7": ("s.json", "[1, 2,]"),
    "e > attributes: this is missing": ("s.json", {"entities": [{"name": "e"}]}),
    "lower first": ("s.json", [{"name": "a", "range": [9, 1]}]),
    "format 2": ("s.json", {"format": 2, "entities": "new"}),
    "Nearest: bore": (
        "s.json",
        {"attributes": ["bore"], "anchors": [{"attribute": "bor", "aliases": ["x"]}]},
    ),
    "is not a standard": ("s.json", {"hello": 1}),
    "defines no attributes": ("s.json", {"$ref": "#"}),
    "1,000 characters": ("s.json", ["a" * 1001]),
    "at most 200,000": ("s.json", [str(n) for n in range(200_001)]),
    "references written out": ("s.json", doubling("properties")),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_are_quick_and_name_the_cause(load, cause):
    start = time.process_time()
    with pytest.raises(InputError, match=cause) as caught:
        load(*REFUSED[cause])
    assert REFUSED[cause][0] in str(caught.value)
    assert time.process_time() - start < 10


def test_repeated_references_are_followed_once(load):
    assert outline(load("s.json", doubling("allOf"))) == {"s": ["a"]}


@pytest.mark.parametrize("name", ["s.yaml", "s.json", "s.csv"])
def test_fifty_thousand_attributes(load, name):
    names = [f"a{n}" for n in range(50_000)]
    content = {
        "s.yaml": "".join(f"- {{name: {n}, description: About {n}}}\n" for n in names),
        "s.json": {"properties": {n: {"description": f"About {n}"} for n in names}},
        "s.csv": "field,description\n" + "".join(f"{n},About {n}\n" for n in names),
    }
    assert outline(load(name, content[name])) == {"s": names}
