import json

import pytest

from eval.cases import Case, load_cases
from eval.labels import builtin_cases, checked
from retrieval.standards.formats.builtin import builtin_standard
from retrieval.standards.model import Standard
from tabular.errors import InputError
from tabular.roots import Roots

SWMM = builtin_standard("swmm")


def case(*golds, **fields):
    return Case(columns=[{"name": f"c{n}", "gold": gold} for n, gold in enumerate(golds)], **fields)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("column,attribute\n비고,\n관경,Diameter\n", "utf-8"),
        ("My labels\n\nColumn;Attribute\r\n비고;\r\n;\r\n관경; diameter \r\n", "cp949"),
        ("note,column,attribute\nfree text,비고,\n,관경,Diameter\n", "utf-8"),
        ("gold\tname\n\t비고\nDIAMETER\t관경\n", "utf-8-sig"),
    ],
)
def test_a_two_column_file_as_people_save_it(tmp_path, text, encoding):
    (tmp_path / "pipes.csv").write_bytes(text.encode(encoding))
    [found] = checked(load_cases(tmp_path / "pipes.csv"), SWMM)
    assert (found.table, found.entity) == ("pipes", "Conduit")
    assert [(column.name, column.gold) for column in found.columns] == [("비고", None), ("관경", "Diameter")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "DIA,Diameter\nLEN,Length\n", "headings column and attribute"),
        ("a.csv", "column,attribute\n", "no labels"),
        ("a.json", "{", "not valid JSON"),
        ("a.json", '{"columns": [{"name": "DIA"}]}', r"columns\.0\.gold"),
        ("a.json", r'{"columns": [{"name": "\ud83d", "gold": "Name"}]}', "not valid JSON"),
        ("a.json", "[3]", "not a case"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        load_cases(tmp_path / name)


def test_a_folder_takes_files_of_one_case_or_many_and_no_link_out_of_the_roots(tmp_path):
    one, folder = {"columns": [{"name": "DIA", "gold": "Diameter"}]}, tmp_path / "cases"
    folder.mkdir()
    (folder / "a.json").write_text(json.dumps(one))
    (folder / "b.json").write_text(json.dumps([one | {"id": "x"}, one | {"id": "y", "family": "x"}]))
    assert [(found.id, found.family) for found in load_cases(folder)] == [("a", "a"), ("x", "x"), ("y", "x")]

    (tmp_path / "outside.json").write_text(json.dumps(one))
    (folder / "c.json").symlink_to(tmp_path / "outside.json")
    with pytest.raises(InputError, match="outside the roots"):
        load_cases(folder, Roots([folder]).readable)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (case("Diametre", entity="Conduit", id="t"), "In t: the label of column 'c0'.*Nearest: Diameter"),
        (case("Diametre"), "'Diametre'. Nearest: Diameter"),
        (case("Junction.Diameter"), "attribute of Junction"),
        (case("Diameter", entity="Pipe"), "Unknown entity"),
        (case("Name"), "fit Conduit and Junction"),
        (case("Diameter", "RimElevation"), "fit no one entity"),
        (case(None, entity="Conduit"), "nothing to measure"),
    ],
)
def test_a_label_that_names_no_attribute_is_an_error(wrong, message):
    with pytest.raises(InputError, match=message):
        checked([wrong], SWMM)


def test_labels_may_name_their_entities():
    [found] = checked([case("conduit.diameter", "Junction.X")], SWMM)
    assert found.is_right(found.columns[0], "Conduit", "Diameter")
    assert not found.is_right(found.columns[1], "Conduit", "X")
    assert found.as_table(entity_given=True).entity is None


def test_a_dot_in_an_attribute_is_not_taken_for_an_entity():
    attributes = [{"name": "Sepal.Length"}, {"name": "Sepal.Width"}]
    iris = Standard(name="iris", entities=[{"name": "Flower", "attributes": attributes}])
    [found] = checked([case("Sepal.Length")], iris)
    assert found.as_table(entity_given=True).entity == "Flower"
    assert [found.is_right(found.columns[0], "Flower", a["name"]) for a in attributes] == [True, False]


@pytest.mark.parametrize("name", ["swmm", "building-energy"])
def test_builtin_cases_fit_their_standard_and_fed_no_anchor(name):
    standard = builtin_standard(name)
    cases = builtin_cases(standard)
    assert [c.model_dump() for c in checked(cases, standard)] == [c.model_dump() for c in cases]
    assert not {c.family for c in cases} & {group.source for group in standard.anchors}
