import base64
import json

import numpy as np
import pytest
from safetensors.numpy import save

from retrieval.encoding.adapter import AdapterInfo
from retrieval.store.records import AdaptedEncoder, TaughtText
from retrieval.workspace.transfer import export_log, import_log
from tabular.errors import InputError


@pytest.fixture
def file(tmp_path):
    return tmp_path / "team.jsonl"


def adapted(base):
    info = AdapterInfo(base=base, pooling="mean", rank=1, recipe="{}").model_dump_json()
    return AdaptedEncoder(adapter=base64.b64encode(save({"w": np.ones(2)}, {"anchormatch": info})).decode())


def held(workspace, standard="swmm"):
    return [(entry.by, entry.at, entry.record) for entry in workspace.log.entries(standard)]


def test_everything_moves_once_with_who_and_when(workspace, another, decision, file):
    paraphrase = TaughtText(
        entity="Conduit", attribute="Diameter", text="관 내경", cosine=0.8, tau=0.7, model="m", prompt="p"
    )
    encoder = adapted("org/model")
    workspace.log.append("swmm", [decision("관경\u2028"), decision("x", None), paraphrase, encoder], "민지")
    workspace.log.undo(ids=[2])
    workspace.add_standard({"attributes": ["head"]}, "pumps")
    export_log(workspace, file)
    written, colleague = file.read_bytes(), another()
    assert "관 내경".encode() in written
    import_log(colleague, file)
    assert held(colleague) == held(workspace) and len(held(colleague)) == 3
    assert colleague.standard("pumps").digest == workspace.standard("pumps").digest
    assert import_log(colleague, file).added == []
    file.unlink()
    export_log(colleague, file)
    assert file.read_bytes() == written


def test_colleagues_converge_through_one_file(workspace, another, decision, file):
    colleague = another()
    workspace.log.append("swmm", [decision("old"), decision("wrong")], "Ada")
    export_log(workspace, file)
    before = file.read_text("utf-8")
    colleague.log.append("swmm", [decision("new")], "Bo")
    export_log(colleague, file)
    assert file.read_text("utf-8").startswith(before)
    import_log(colleague, file)
    colleague.log.undo(ids=[3])
    assert import_log(colleague, file).undone == 1
    export_log(colleague, file)
    import_log(workspace, file)
    assert held(workspace) == held(colleague)
    assert [record.column for _, _, record in held(workspace)] == ["old", "new"]


def test_a_file_as_git_and_editors_leave_it(workspace, another, decision, file):
    for column in "abc":
        workspace.log.append("swmm", [decision(column)], None)
    workspace.log.undo(ids=[2])
    export_log(workspace, file)
    header, *lines = file.read_text("utf-8").splitlines()
    file.write_bytes("\r\n".join([header, *reversed(lines), "", header, *lines]).encode("utf-8-sig"))
    import_log(colleague := another(), file)
    assert held(colleague) == held(workspace)


def test_undoing_an_import_restores_nothing(workspace, another, decision, file):
    workspace.log.append("swmm", [decision("a"), decision("b")], None)
    workspace.log.undo(ids=[1])
    export_log(workspace, file)
    colleague = another()
    colleague.log.undo(batch=import_log(colleague, file).added[0].batch)
    assert held(colleague) == []


def test_different_standards_of_one_name_stay_apart(workspace, another, decision, file):
    colleague = another()
    for user, attribute in (workspace, "head"), (colleague, "doors"):
        user.add_standard({"attributes": [attribute]}, "target")
        user.log.append("target", [decision("x", attribute, "target")], None)
        export_log(user, file)
    for user, own, other in (workspace, "head", "doors"), (colleague, "doors", "head"):
        import_log(user, file)
        names = user.standards()[2:]
        assert [[record.attribute for _, _, record in held(user, name)] for name in names] == [[own], [other]]
        assert [list(user.standard(name).entities[0].by_path) for name in names] == [[own], [other]]
        assert export_log(user, file).added == []


def test_an_imported_encoder_may_not_lie_outside_the_roots(workspace, another, file, tmp_path_factory):
    workspace.log.append("swmm", [adapted(str(tmp_path_factory.mktemp("outside")))], None)
    export_log(workspace, file)
    with pytest.raises(InputError, match="outside the roots"):
        import_log(another(), file)


SPOILT = {
    "line 3: Invalid JSON": lambda text: text[:-30],
    "line 4: git left a conflict": lambda text: text + "=======\n",
    "line 2: Unknown attribute": lambda text: text.replace("Diameter", "Diamter"),
    "line 2: record.decision.action": lambda text: text.replace("accept", "maybe"),
    "its date": lambda text: text.replace('"at":"2', '"at":"3'),
    "format 3": lambda text: text.replace(": 1}", ": 3}", 1),
    "not an anchormatch export": lambda text: "id,name\n1,2\n",
    "two versions": lambda text: text + text.splitlines()[1].replace("Diameter", "Length"),
    "not a safetensors": lambda text: text + forged(text, {"kind": "encoder", "adapter": "AAAA"}),
    "cannot be redefined": lambda text: text + forged(text, {"kind": "outline", "place": "", "sketch": []}),
}


def forged(text, record):
    return json.dumps(json.loads(text.splitlines()[1]) | {"uid": "new", "record": record})


@pytest.mark.parametrize("cause", SPOILT)
def test_a_bad_file_changes_nothing_and_is_not_overwritten(workspace, another, decision, file, cause):
    workspace.log.append("swmm", [decision("a"), decision("b")], None)
    export_log(workspace, file)
    file.write_text(spoilt := SPOILT[cause](file.read_text("utf-8")), "utf-8")
    colleague = another()
    for transfer in import_log, export_log:
        with pytest.raises(InputError, match=cause):
            transfer(colleague, file)
    assert (colleague.log.head(), file.read_text("utf-8")) == (0, spoilt)
