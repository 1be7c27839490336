"""The Python API against a team's server."""

import pandas as pd
import pytest

import anchormatch
from anchormatch.errors import InputError, ServerError, UnknownName

TOKEN = "a-token-for-this-test"
PIPES = pd.DataFrame({"PIPE_ID": ["007", "008"], "Diameter (mm)": [300, 450], 7: [3, 4]})


def test_the_team_answers_and_nothing_falls_back(
    serve_http, tmp_path, tmp_path_factory, monkeypatch, request
):
    request.addfinalizer(anchormatch.close)
    server = serve_http(ANCHORMATCH_TOKEN=TOKEN, ANCHORMATCH_HOME=str(tmp_path_factory.mktemp("team")))
    url = server.url
    with pytest.raises(ServerError, match="ANCHORMATCH_TOKEN"):
        anchormatch.match(["Diameter"], url=url)
    monkeypatch.setenv("ANCHORMATCH_TOKEN", TOKEN)

    saved = anchormatch.decide(PIPES, {7: "Barrels"}, name="pipes", url=url)
    only_here = tmp_path_factory.mktemp("mine") / "pipes.csv"
    PIPES.to_csv(only_here, index=False)
    assert anchormatch.match(PIPES, name="pipes", url=url).mapping[7] == "Barrels"
    assert anchormatch.match(only_here, url=url, encoding="utf-8")["7"].settled_by
    assert not anchormatch.match(only_here)["7"].settled_by
    only_here.write_text("Pipes\nid,size,length\nP1,300\n")
    for where in (url, None):
        assert "row 3 has 2" in " ".join(anchormatch.match(only_here, url=where, header_rows=[2]).notes)
    anchormatch.decide(PIPES, {"Diameter (mm)": None}, name="left", url=url)
    assert "Diameter" in anchormatch.harmonize(PIPES, entity="Conduit", name="left").frame
    team = anchormatch.match(PIPES, entity="Conduit", name="left", url=url)
    applied = anchormatch.harmonize(PIPES, mapping=team).report.applied
    assert {each.attribute for each in applied} == set(team.mapping.values()) - {"Diameter"} != set()
    names = [f"c{number}" for number in range(400)]  # whose answer is too large for one reply
    assert [each.column for each in anchormatch.match(names, top_k=20, url=url).columns] == names

    PIPES.to_csv(tmp_path / "pipes.csv", index=False)
    report = anchormatch.harmonize("pipes.csv", output="out.csv", url=url).report
    assert pd.read_csv(report.output)["Barrels"].tolist() == [3, 4]
    for table, output in ((PIPES, "other.csv"), ("pipes.csv", None)):
        with pytest.raises(InputError, match="no frame goes"):
            anchormatch.harmonize(table, output=output, url=url)
    with pytest.raises(UnknownName):
        anchormatch.augment("swm", {"Diameter": ["bore"]}, url=url)
    assert anchormatch.undo(saved.batch, url=url).count == 1


def test_a_server_that_has_gone_is_an_error(serve_http):
    server = serve_http()
    server.kill()
    server.wait()
    with pytest.raises(ServerError, match="Cannot use the server"):
        anchormatch.match(["Diameter"], url=server.url)


def test_only_the_apis_own_server_opens_folders(call, tmp_path):
    with pytest.raises(Exception, match="Unknown tool") as refusal:
        call("open_folders", folders=[str(tmp_path.parent)])
    assert refusal.value.__cause__.what == "tool"
