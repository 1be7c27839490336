"""A call reads the log's head once, and still sees what it must."""

from retrieval import per_call
from retrieval.per_call import one_call
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots

DOCUMENT = {"attributes": [{"name": "bore"}]}


def test_a_call_sees_its_own_entries_and_the_next_call_sees_anothers(home, monkeypatch):
    monkeypatch.setattr(per_call, "monotonic", lambda: 0)
    ours, theirs = Workspace(Roots([]), home), Workspace(Roots([]), home)
    with one_call():
        ours.add_standard(DOCUMENT, "pipes")
        assert list(ours.standard("pipes").entities[0].by_path) == ["bore"]
        ours.add_standard({"attributes": [{"name": "depth"}]}, "pipes", replace=True)
        assert list(ours.standard("pipes").entities[0].by_path) == ["depth"]
        theirs.add_standard(DOCUMENT, "pumps")
        assert "pumps" not in ours.standards()
    with one_call():
        assert "pumps" in ours.standards()


def test_a_long_call_sees_anothers_entries(home, monkeypatch):
    ours, theirs = Workspace(Roots([]), home), Workspace(Roots([]), home)
    with one_call():
        monkeypatch.setattr(per_call, "monotonic", lambda: 0)
        before = ours.log.head()
        theirs.add_standard(DOCUMENT, "pumps")
        monkeypatch.setattr(per_call, "monotonic", lambda: 1)
        assert ours.log.head() > before
