import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from anchormatch.hosts import server_command, server_settings
from anchormatch.main import COMMANDS, main
from anchormatch.terminal import plain
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(capsys):
    def run(*argv, code=0):
        assert main(list(map(str, argv))) == code
        captured = capsys.readouterr()
        return json.loads(captured.out) if "--json" in argv else captured.out + captured.err

    return run


@pytest.fixture
def pipes(tmp_path):
    file = tmp_path / "pipes.csv"
    file.write_text("관로번호,관경,LENGTH,비고\nP1,450,42.5,준설\nP2,600,38.0,\n", "cp949")
    return file


def process(*argv, keys="", **settings):
    command = [server_command([])[0], *map(str, argv)]
    return subprocess.run(
        command, input=keys.encode(), capture_output=True, env=os.environ | settings, timeout=120
    )


def decided():
    return [entry.record for entry in Workspace(Roots([])).log.entries("swmm")]


@pytest.mark.parametrize("argv", [["--version"], *([name, "--help"] for name in COMMANDS)])
def test_help_and_version(argv, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(argv)
    assert "anchormatch" in capsys.readouterr().out


def test_exit_codes(run, tmp_path, pipes):
    assert "does not exist" in run("match", tmp_path / "absent.csv", code=1)
    assert "Nearest: swmm" in run("match", pipes, "--standard", "swm", code=1)
    assert "not a folder" in run("serve", "--root", tmp_path / "absent", code=1)
    with pytest.raises(SystemExit, match="2"):
        main(["match"])


def test_match_aligns_hangul(run, pipes):
    lines = [line for line in run("match", pipes).splitlines() if line.startswith(("관경", "LENGTH"))]
    starts = [
        cell_len(line[: line.index(name)]) for line, name in zip(lines, ["Diameter", "Length"], strict=True)
    ]
    assert starts[0] == starts[1]


def test_json_joins_the_pages(run, tmp_path):
    names = [f"depth_{n}" for n in range(200)]
    (tmp_path / "wide.csv").write_text(",".join(names) + "\n" + ",".join("1" * 200))
    answer = run("match", tmp_path / "wide.csv", "--json")
    assert [column["column"] for column in answer["columns"]] == names
    assert sum(answer["decisions"].values()) == 200


def test_a_standard_by_path(run):
    answer = run("match", EXAMPLES / "trees.csv", "--standard", EXAMPLES / "street-trees.yaml", "--json")
    assert answer["columns"][2]["candidates"][0]["attribute"] == "trunk_diameter"


def test_markup_and_escape_sequences_stay_text(tmp_path):
    file = tmp_path / "[bold]t.csv"
    file.write_text("[/x],:dog:,a\x1b]0;b\x07,c\x9b2J\n1,2,3,4\n", "utf-8")
    for argv in (["match", file, "--explain"], ["match", file, "--json"], ["review", file, "--all"]):
        done = process(*argv, keys="nnnn", COLUMNS="200", PYTHONIOENCODING="utf-8")
        shown = done.stdout.decode()
        assert done.returncode == 0
        assert all(text in shown for text in ("[bold]t", "[/x]", ":dog:"))
        assert not {"\x1b", "\x07", "\x9b"} & set(shown)


@given(st.text())
def test_plain_text_holds_no_controls(text):
    shown = plain(text).plain
    assert not any(c < " " or "\x7f" <= c <= "\x9f" for c in shown)
    assert shown == text or not text.isprintable()


def test_a_console_without_hangul_still_gets_an_answer(pipes):
    assert b"Diameter" in process("match", pipes, PYTHONIOENCODING="cp1252").stdout
    assert "관경" in process("match", pipes, "--json", PYTHONIOENCODING="cp1252").stdout.decode()


def test_augment_from_a_file_and_the_command_line(run, tmp_path):
    (tmp_path / "own.json").write_text('{"Diameter": ["bore of the sewer"]}')
    own = ["--from", tmp_path / "own.json", "--add", "Diameter=관거 지름", "--tau", "0.3"]
    assert "Nothing was saved" in run("augment", *own, "--dry-run")
    reply = run("augment", *own, "--json")
    assert (reply["counts"], reply["batches"]) == ({"kept": 1, "duplicate": 1}, [1])


def test_review_by_keys_with_search_skip_and_undo(pipes):
    keys = "1" + "u" + "n" + "s" + "x" + "/두께\r" + "q" + "1"
    done = process("review", pipes, "--all", "--json", "--by", "Kim", keys=keys)
    reply = json.loads(done.stdout)
    assert [record.attribute for record in decided()] == [None, "Thickness"]
    assert [item["column"] for item in reply["recorded"]] == [record.column for record in decided()]
    assert reply["remaining"] == 2


def test_an_unmapped_column_is_kept_under_its_tables_entity(tmp_path):
    file = tmp_path / "manholes.csv"
    file.write_text("MANHOLE_ID,RIM_ELEV,INVERT_ELEV,EASTING,NORTHING,FLAP_GATE\n")
    process("review", file, "--all", keys="n" * 6)
    assert [record.entity for record in decided()] == ["Junction"] * 6


def test_a_review_that_is_cut_off_keeps_its_answers_and_goes_on(pipes):
    assert b"2 recorded, 2 left" in process("review", pipes, "--all", keys="11").stdout
    assert b"2 recorded, 0 left" in process("review", pipes, "--all", keys="1111").stdout
    assert len({record.column for record in decided()}) == 4


def test_the_demo_shows_what_it_says_and_leaves_the_home_alone(run, home):
    pipes, verdicts, before, after = (step["reply"] for step in run("demo", "--json"))
    assert pipes["columns"][4]["candidates"][0]["attribute"] == "Diameter"
    assert verdicts["kept"] and verdicts["dropped"]
    assert before["columns"][4]["decision"] != "match"
    assert after["columns"][4]["settled_by"]["attribute"] == "InvertElevation"
    assert list(home.iterdir()) == []


def test_doctor_starts_the_server_that_it_prints(run, tmp_path, home, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-a-secret")
    root = tmp_path / "my 자료"
    root.mkdir()
    report = run("doctor", "--root", root, "--json")
    assert {check["check"]: check["status"] for check in report["checks"]}["Server"] == "ok"
    entry = json.loads(report["configuration"]["vscode"])["servers"]["anchormatch"]
    assert Path(entry["command"]).is_absolute()
    assert (entry["args"], entry["env"]["ANCHORMATCH_HOME"]) == (["serve", "--root", str(root)], str(home))
    assert shlex.split(report["configuration"]["claude-code"])[-1] == str(root)
    assert "sk-a-secret" not in json.dumps(report)


def test_a_configuration_has_every_setting_and_no_secret(monkeypatch):
    monkeypatch.setenv("ANCHORMATCH_DATABASE_URL", "postgresql://ada:a-secret@db/anchormatch")
    monkeypatch.setenv("ANCHORMATCH_CHROMA_URL", "http://127.0.0.1:8001")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1/v1?key=a-secret")
    settings = server_settings()
    assert settings["ANCHORMATCH_DATABASE_URL"] == "<ANCHORMATCH_DATABASE_URL>"
    assert settings["ANCHORMATCH_CHROMA_URL"] == "http://127.0.0.1:8001"
    assert "a-secret" not in json.dumps(settings)

    manual = (EXAMPLES.parent / "docs/tools.md").read_text("utf-8").partition("## Settings")[2]
    documented = set(re.findall(r"(?:ANCHORMATCH|OPENAI)_\w+", manual)) - {"ANCHORMATCH_TOKEN"}
    for name in documented:
        monkeypatch.setenv(name, "x")
    assert len(documented) > 10 and documented <= server_settings().keys()


@pytest.mark.parametrize("url", ["", "<ANCHORMATCH_DATABASE_URL>", "${env:TEAM_DATABASE}"])
def test_a_teams_store_that_is_not_filled_in_is_not_replaced_by_a_local_one(run, monkeypatch, url):
    assert "--url must be" in run("standards", "--url", url, code=1)
    monkeypatch.setenv("ANCHORMATCH_DATABASE_URL", url)
    assert "ANCHORMATCH_DATABASE_URL is empty, or still a placeholder" in run("standards", code=1)


@pytest.mark.parametrize("argv", [["standards", "swmm"], ["standards", "--json"]])
def test_a_closed_pipe_ends_the_command_quietly(argv):
    reading, writing = os.pipe()
    os.close(reading)
    ended = subprocess.run(
        [server_command([])[0], *argv], stdout=writing, stderr=subprocess.PIPE, timeout=120
    )
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (1, b"")


def test_doctor_fails_on_a_damaged_log(run, home):
    (home / "log.sqlite3").write_text("not a database" * 100)
    assert "damaged" in run("doctor", code=1)


def test_match_tells_how_the_file_was_read_and_takes_header_rows(run, tmp_path):
    file = tmp_path / "t.csv"
    file.write_text("id,Größe,Länge\nP1,300,4.5\nP2,450\n", "cp1252")
    notes = " ".join(run("match", file, "--json")["notes"])
    assert "cp1252" in notes and "row 3 has 2" in notes
    assert "row 3 has 2" in " ".join(run("match", file).split())
    file.write_text("id,dia (mm)\nP1,300\nP2,450\n\nid,dia (in)\nP3,12\n")
    assert "row 5: a second table" in " ".join(run("match", file, code=1).split())
    second = run("match", file, "--json", "--header-rows", 5)
    assert [column["column"] for column in second["columns"]] == ["id", "dia (in)"]
