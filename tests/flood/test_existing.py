"""A finished .inp in place of tables."""

from pathlib import Path

import pytest

from flood.simulate import simulate
from flood.study import Assumptions, Study
from tabular.errors import InputError
from tests.flood.published import original_overflow

MODEL = """\
[OPTIONS]
FLOW_UNITS LPS
[RAINGAGES]
G INTENSITY 0:05 1 FILE "rain.dat" 1 MM
[SUBCATCHMENTS]
S G 위 2 100 100 1 0
[SUBAREAS]
S 0.01 0.1 0 0 100 OUTLET
[INFILTRATION]
S 3 0.5 4 7 0
[JUNCTIONS]
위 10 2 ; a comment
[OUTFALLS]
out 9 FREE
[CONDUITS]
P 위 OUT 100 0.013 0 0
[XSECTIONS]
P CIRCULAR 0.2 0 0 0
"""


def run(folder, text, **more):
    (folder / "model.inp").write_text(text, "utf-8")
    return simulate(Study(folder / "model.inp", None, folder / "out", rainfall=[50], **more))


def test_a_model_in_feet_overflows_as_it_does_itself_and_is_mapped(shared, tmp_path):
    path = shared / "networks" / "inp" / "epa-example-1.inp"
    report = simulate(Study(path, None, tmp_path / "out", rainfall=[105]))
    (scenario,) = report.scenarios
    expected = {name: volume for name, volume in original_overflow(path, tmp_path).items() if volume > 100}
    found = {node.id: node.volume for node in scenario.flooded_nodes if node.volume > 100}
    assert found == pytest.approx(expected, rel=0.03)
    assert Path(report.map).exists() and report.repairs == []
    assert report.network.catchment_area == pytest.approx(71 * 0.4047, rel=0.001)


def test_the_rain_is_replaced_and_no_other_file_is_opened(tmp_path):
    saved = tmp_path / "saved"
    extra = f'[FILES]\nSAVE HOTSTART "{saved}"\n"[file"\nSAVE RUNOFF {saved}\n[TEMPERATURE]\nFILE {saved}\n'
    (scenario,) = run(tmp_path, MODEL + extra).scenarios
    assert scenario.inflow_volume == pytest.approx(1000, rel=0.02)
    assert scenario.flooded_nodes[0].id == "위"
    assert scenario.flooded_nodes[0].peak_rate == pytest.approx(0.22, abs=0.02)
    assert not saved.exists() and "saved" not in Path(scenario.inp).read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "more", "message"),
    [
        ("Not a model", {}, "has 0 links"),
        (MODEL.replace("P 위 OUT", "P 위 sea"), {}, "uses the node 'sea'"),
        (MODEL + "[INFLOWS]\n위 FLOW Q\n[TIMESERIES]\nQ FILE q.dat", {}, "from another file"),
        (MODEL.replace("CIRCULAR", "ROUND"), {}, "SWMM could not run.*ERROR"),
        (MODEL, {"assumptions": Assumptions(imperviousness=30)}, "Leave out `imperviousness`"),
    ],
)
def test_what_cannot_run_as_it_is_is_refused(tmp_path, text, more, message):
    with pytest.raises(InputError, match=message):
        run(tmp_path, text, **more)
