"""The constraints of a standard, as each of its formats states them."""

import json

import pytest

from retrieval.standards.formats.builtin import builtin_standard
from retrieval.standards.formats.load import load_standard
from retrieval.standards.model import CONSTRAINT_FIELDS, Attribute
from retrieval.store.records import AddedStandard, format_of
from tabular.errors import InputError
from tabular.roots import Roots


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        path = tmp_path.resolve() / name
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return load_standard(path, Roots([path.parent])).standard

    return read


def constraints(standard, entity=0):
    keys = CONSTRAINT_FIELDS | {"format", "minimum"}
    attributes = standard.entities[entity].by_path
    return {path: each.model_dump(include=keys, exclude_defaults=True) for path, each in attributes.items()}


def test_json_schema(read):
    standard = read(
        "s.json",
        {
            "required": ["code", "note"],
            "additionalProperties": False,
            "anyOf": [{"required": ["low"]}, {"required": ["old"]}],
            "if": {"required": ["low"]},
            "then": {"required": ["mail"], "properties": {"mail": {"maxLength": 1}}},
            "properties": {
                "code": {"type": "string", "pattern": "^A", "allOf": [{"maxLength": 9}, {"maxLength": 4}]},
                "note": {"anyOf": [{"type": "string", "minLength": 2}, {"type": "null"}]},
                "mail": {"type": "string", "format": "email"},
                "low": {"type": "number", "exclusiveMinimum": 0},
                "old": {"type": "number", "maximum": 5, "exclusiveMaximum": True},
                "tags": {"type": "array", "maxItems": 2, "items": {"type": "integer", "minimum": 0}},
                "key": {"type": "string", "anyOf": [{"pattern": "^x"}, {"format": "uri"}]},
                "site": {"required": ["city"], "properties": {"city": {}}},
            },
        },
    )
    assert constraints(standard) == {
        "code": {"required": True, "pattern": "^A", "max_length": 4},
        "note": {"keeps_null": True, "min_length": 2},
        "mail": {"format": "email"},
        "low": {"exclusive_minimum": 0},
        "old": {"exclusive_maximum": 5},
        "tags": {"items": "integer", "max_items": 2, "minimum": 0},
        "key": {"any_of": ({"pattern": "^x"}, {"format": "uri"})},
        "site": {},
        "site.city": {"required": True},
    }
    [entity] = standard.entities
    assert (entity.closed, entity.required_any, entity.unchecked) == (True, (("low",), ("old",)), ("if",))


def test_table_schema(read):
    fields = [
        {"name": "a", "constraints": {"pattern": "x|y", "unique": True}},
        {"name": "b", "type": "boolean", "trueValues": ["oui"], "falseValues": ["non"]},
        {"name": "c", "type": "date", "format": "%d/%m/%Y", "constraints": {"minimum": "02/01/2020"}},
    ]
    standard = read("s.json", {"fields": fields, "primaryKey": ["b", "c"], "missingValues": ["NA"]})
    assert constraints(standard) == {
        "a": {"pattern": "^(?:x|y)$", "unique": True, "empty_as": "NA"},
        "b": {"required": True, "true_values": ("oui",), "false_values": ("non",), "empty_as": "NA"},
        "c": {"required": True, "format": "%d/%m/%Y", "earliest": "2020-01-02T00:00:00", "empty_as": "NA"},
    }
    assert standard.entities[0].unique_together == (("b", "c"),)


def test_dictionary(read):
    text = (
        "Column name,Type,Nullable,PK,Min,Max length\nid,text,,Y,,8\nbore,number,NO,,0,\nnote,text,YES,,,\n"
    )
    assert constraints(read("s.csv", text)) == {
        "id": {"required": True, "unique": True, "max_length": 8},
        "bore": {"required": True, "minimum": 0},
        "note": {},
    }


def test_our_format(read):
    text = "required: [a]\nattributes:\n- a\n- {name: b, required: true, unique: no, max_length: 3}\n"
    assert constraints(read("s.yaml", text)) == {
        "a": {"required": True},
        "b": {"required": True, "max_length": 3},
    }


@pytest.mark.parametrize("slip", ["required: [bb]", "unique_together: [[a, bb]]"])
def test_a_constraint_on_no_attribute_is_refused(read, slip):
    with pytest.raises(InputError, match="bb"):
        read("s.yaml", f"{slip}\nattributes: [a, b]")


def test_a_standard_without_constraints_is_stored_as_before(read):
    def stored_format(standard):
        return format_of("standard", AddedStandard(standard=standard).model_dump_json())

    assert not CONSTRAINT_FIELDS & Attribute(name="a").model_dump().keys()
    assert stored_format(read("s.yaml", "attributes: [{name: a, parts: [b]}]")) == 1
    assert stored_format(read("s.yaml", "attributes: [{name: a, parts: [{name: b, unique: true}]}]")) == 2


def test_building_energy_demands_what_fiware_does(shared):
    folder = (shared / "standards" / "json-schema").resolve()
    for entity in builtin_standard("building-energy").entities:
        [published] = load_standard(folder / f"{entity.name}.schema.json", Roots([folder])).standard.entities
        for path, ours in entity.by_path.items():
            theirs = published.by_path[path]
            assert (path, ours.required, ours.pattern) == (path, theirs.required, theirs.pattern)
            assert ours.is_list == theirs.is_list or path == "seeAlso"  # which may be either
            if not ours.parts:
                assert (path, ours.minimum, ours.maximum) == (path, theirs.minimum, theirs.maximum)


POSTGRES = r"""
\restrict abc
SET statement_timeout = 0;
CREATE TYPE public.duty AS ENUM ('main', 'spare');
CREATE FUNCTION f() RETURNS trigger AS $$ BEGIN CREATE TABLE no (x int); END; $$ LANGUAGE plpgsql;
--
-- Name: pump; Type: TABLE; Schema: public; Owner: me
--
CREATE TABLE public.pump (
    id bigint NOT NULL,
    tag character varying(8) NOT NULL, -- as painted on it
    duty public.duty,
    fuel text,
    head_m numeric(5,2),
    fitted date CHECK (fitted IS NULL OR fitted >= '1990-01-01'),
    CONSTRAINT a CHECK (((fuel)::text =
        ANY ((ARRAY['gas'::character varying, 'oil'::character varying])::text[]))),
    CONSTRAINT b CHECK (((head_m > (0)::numeric) AND (tag ~ '^P'::text) AND (head_m < id)))
);
ALTER TABLE public.pump OWNER TO me;
COMMENT ON COLUMN public.pump.head_m IS 'Lift';
ALTER TABLE ONLY public.pump ALTER COLUMN id SET DEFAULT nextval('s'::regclass);
COPY public.pump (id) FROM stdin;
1	it's
\.
ALTER TABLE ONLY public.pump ADD CONSTRAINT k PRIMARY KEY (id);
CREATE UNIQUE INDEX i ON public.pump USING btree (tag, duty);
"""


def test_a_postgresql_dump(read):
    standard = read("s.sql", POSTGRES)
    assert constraints(standard) == {
        "id": {"unique": True},
        "tag": {"required": True, "max_length": 8, "pattern": "^P"},
        "duty": {},
        "fuel": {},
        "head_m": {"exclusive_minimum": 0, "exclusive_maximum": 1000},
        "fitted": {"earliest": "1990-01-01"},
    }
    [pump] = standard.entities
    assert [each.values for each in pump.attributes if each.values] == [("main", "spare"), ("gas", "oil")]
    assert [each.description for each in pump.attributes if each.description] == ["as painted on it", "Lift"]
    assert (pump.name, pump.description, pump.by_path["head_m"].unit) == ("pump", "", "m")
    assert (pump.unique_together, pump.unchecked) == ((("tag", "duty"),), ("CHECK (head_m < id)",))
    assert standard.notes == ()


@pytest.mark.parametrize(
    "script",
    [
        "create table pump (tag varchar(8) primary key, size float check (size between 1 and 9));",
        """/*!40101 SET x = 1 */;
        DROP TABLE IF EXISTS `pump`;
        CREATE TABLE `pump` (`tag` varchar(8) NOT NULL, `size` double DEFAULT NULL, PRIMARY KEY (`tag`),
          KEY `i` (`size`), CHECK (1 <= `size` and `size` <= 9)) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;""",
        """USE [plant]
        GO
        CREATE TABLE [dbo].[pump]([tag] [nvarchar](8) NOT NULL, [size] [float] NULL, CONSTRAINT [k]
          PRIMARY KEY CLUSTERED ([tag] ASC) WITH (PAD_INDEX = OFF) ON [PRIMARY]) ON [PRIMARY]
        GO
        ALTER TABLE [dbo].[pump] WITH CHECK ADD CONSTRAINT [c] CHECK (([size]>=(1) AND [size]<=(9)))
        GO""".replace("\n", "\r\n"),
        """CREATE TABLE "pump" ("tag" VARCHAR2(8 CHAR) NOT NULL ENABLE,
          "size" NUMBER CHECK ("size" BETWEEN 1 AND 9), CONSTRAINT k PRIMARY KEY ("tag"))
          SEGMENT CREATION IMMEDIATE PCTFREE 10 TABLESPACE users;""",
        """CREATE TABLE pump (old int, code varchar(8) NOT NULL UNIQUE);
        ALTER TABLE pump DROP COLUMN old;
        ALTER TABLE pump RENAME COLUMN code TO tag;
        ALTER TABLE pump ADD size real CHECK (size BETWEEN 1 AND 9);""",
    ],
    ids=["plain", "mysql", "sql server", "oracle", "migrations"],
)
def test_dialects_give_the_same_table(read, script):
    standard = read("s.sql", script)
    assert constraints(standard) == {
        "tag": {"required": True, "unique": True, "max_length": 8},
        "size": {"minimum": 1, "maximum": 9},
    }
    assert [each.kind for each in standard.entity("pump").attributes] == ["string", "number"]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE a (x int);\nCREATE TABLE b (x int y z 3);", "line 2"),
        ("CREATE TABLE a (x int)\nCREATE TABLE b (x int)", "line"),
        ("CREATE TABLE a (x text DEFAULT 'open);", "quote"),
        ("SELECT 1;", "no attributes"),
    ],
)
def test_sql_that_cannot_be_read_says_where(read, script, cause):
    with pytest.raises(InputError, match=cause):
        read("s.sql", script)


DBT = """
version: 2
sources:
  - {name: raw, tables: [{name: bare}]}
models:
  - name: orders
    data_tests:
      - dbt_utils.unique_combination_of_columns: {arguments: {combination_of_columns: [id, status]}}
    columns:
      - {name: id, data_type: bigint, tests: [unique, not_null]}
      - name: status
        description: '{{ doc("status") }}'
        data_tests:
          - accepted_values: {values: [placed, no]}
          - not_null: {config: {severity: warn}}
          - unique: {config: {where: "id > 3"}}
      - name: weight
        meta: {unit: kg}
        constraints: [{type: not_null}]
        tests: [{dbt_utils.accepted_range: {min_value: 0, inclusive: false}}]
"""


def test_dbt(read, tmp_path):
    (tmp_path / "docs.md").write_text("{% docs status %}\nHow far it has come.\n{% enddocs %}")
    standard = read("schema.yml", DBT)
    assert constraints(standard) == {
        "id": {"required": True, "unique": True},
        "status": {},
        "weight": {"required": True, "exclusive_minimum": 0},
    }
    [orders] = standard.entities
    key, status, weight = orders.attributes
    assert (key.kind, weight.unit) == ("integer", "kg")
    assert (status.description, status.values) == ("How far it has come.", ("placed", "no"))
    assert (orders.unique_together, orders.unchecked) == ((("id", "status"),), ("unique of status",))
    assert "bare was left out" in standard.notes[0]


def test_unsigned_integers_have_both_bounds(read):
    standard = read("s.sql", "CREATE TABLE `t` (a tinyint unsigned, b smallint unsigned);")
    bounds = [(each.minimum, each.maximum) for each in standard.entities[0].attributes]
    assert bounds == [(0, 255), (0, 65_535)]


@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_a_comment_ends_with_its_line_however_that_ends(read, end):
    standard = read("s.sql", end.join(["-- a dump", "CREATE TABLE `t` (", "a text -- its name", ");"]))
    assert standard.entities[0].attributes[0].description == "its name"
