import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError

PUMPS, CARS = ["id", "head", "flow", "power"], ["id", "make", "model", "doors"]


@pytest.fixture
def write(tmp_path):
    def write(name, attributes, **more):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps({"attributes": attributes, **more}))
        return name

    return write


def test_a_standard_is_one_object_until_its_file_changes(workspace, write):
    first = workspace.standard(write("s.json", PUMPS))
    assert workspace.standard("s.json") is first
    assert workspace.standard(write("s.json", [*PUMPS, "speed"])).digest != first.digest
    assert workspace.standard("SWMM") is workspace.standard("swmm")
    with pytest.raises(InputError, match="Nearest: swmm"):
        workspace.standard("swm")


def test_a_file_named_like_a_built_in_has_its_own_log(workspace, write):
    standard = workspace.standard(write("swmm.json", PUMPS))
    assert standard.name.startswith("swmm~") and standard.name in standard.notes[0]
    assert not workspace.is_builtin(standard) and workspace.is_builtin(workspace.standard("swmm"))
    with pytest.raises(InputError, match="built-in"):
        workspace.add_standard("swmm.json")


def test_two_files_of_one_name_keep_their_logs_apart(workspace, write, decision, tmp_path):
    for path, attributes in ("a/target.json", PUMPS), ("b/target.json", CARS):
        workspace.log.append(workspace.standard(write(path, attributes)).name, [decision(path)], None)
    shutil.copytree(tmp_path / "a", tmp_path / "moved")
    write("b/target.json", [*CARS, "seats", "wheels", "colour"])
    restarted = Workspace(workspace.roots)

    def decided(path):
        return [entry.record.column for entry in restarted.log.entries(restarted.standard(path).name)]

    assert decided("b/target.json") == ["b/target.json"]
    assert decided("a/target.json") == decided("moved/target.json") == ["a/target.json"]
    assert decided(write("a/target.json", ["something", "else"])) == []
    with pytest.raises(InputError, match="different standard named target"):
        restarted.add_standard("b/target.json")


def test_a_name_taken_in_the_meantime_is_not_written_to(workspace, write, decision):
    neighbour = Workspace(workspace.roots)
    assert (
        workspace.standard(write("a/s.json", PUMPS)).name == neighbour.standard(write("b/s.json", CARS)).name
    )
    neighbour.log.append("s", [decision("x")], None)
    with pytest.raises(InputError, match="Call again"):
        workspace.log.append("s", [decision("y")], None)
    assert workspace.standard("a/s.json").name != "s"


def test_adding_replacing_and_removing(workspace, write, tmp_path):
    first = workspace.add_standard(write("pumps.json", PUMPS))
    assert workspace.add_standard("pumps.json").batch is None
    with pytest.raises(InputError, match="replace"):
        workspace.add_standard(write("pumps.json", [*PUMPS, "speed"]))
    second = workspace.add_standard("pumps.json", replace=True)
    (tmp_path / "pumps.json").unlink()
    neighbour = Workspace(workspace.roots)
    assert neighbour.standard("pumps").digest == second.standard.digest
    workspace.log.undo(batch=second.batch)
    assert neighbour.standard("pumps").digest == first.standard.digest
    workspace.log.undo(batch=first.batch)
    assert "pumps" not in neighbour.standards()


def test_decisions_follow_a_file_to_its_new_name(workspace, write, decision):
    [made] = workspace.log.append(workspace.standard(write("s.json", PUMPS)).name, [decision("x")], "Ada")
    workspace.log.undo(batch=workspace.add_standard("s.json", "pumps").batch)
    assert workspace.add_standard("s.json", "pumps").inherited == 1
    assert workspace.add_standard(write("s.json", [*PUMPS, "speed"]), "pumps", replace=True).inherited == 0
    [copy] = workspace.log.entries("pumps")
    assert (copy.by, copy.at, copy.record) == (made.by, made.at, made.record)


def test_a_file_that_was_only_read_leaves_its_name_free(workspace, write, decision):
    workspace.standard(write("s.json", PUMPS))
    workspace.add_standard({"attributes": CARS}, "s")
    assert workspace.log.append(workspace.standard("s").name, [decision("x")], None)
    assert workspace.log.entries(workspace.standard("s.json").name) == []


def test_of_standards_added_under_one_name_at_once_only_one_succeeds(workspace):
    def add(number):
        with suppress(InputError):
            return (
                Workspace(workspace.roots).add_standard({"attributes": [f"a{number}"]}, "s").standard.digest
            )

    with ThreadPoolExecutor(8) as pool:
        assert list(filter(None, pool.map(add, range(8)))) == [workspace.standard("s").digest]


def test_layout_overrules_the_guess(workspace, tmp_path):
    (tmp_path / "goods.csv").write_text("name,description,type\nbolt,M8,steel\n")
    assert list(workspace.standard("goods.csv").entities[0].by_path) == ["bolt"]
    added = workspace.add_standard("goods.csv", layout="header").standard
    assert list(added.entities[0].by_path) == ["name", "description", "type"]
