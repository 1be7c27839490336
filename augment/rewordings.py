"""What a built-in standard's adapter learns from: its anchors, and rewordings that serve only that."""

from retrieval.folders import BUILTIN
from retrieval.standards.anchors import Anchor, anchors_of
from retrieval.standards.model import Standard

_FILE = "rewordings.tsv"


def training_anchors(standard: Standard) -> list[Anchor]:
    """The rewordings keep the encoder from forgetting plain language. As anchors they would slow matching."""
    file = BUILTIN / standard.name / _FILE
    lines = file.read_text("utf-8").splitlines() if file.exists() else []
    anchors = anchors_of(standard)
    for label, *texts in (line.split("\t") for line in lines if not line.startswith("#")):
        entity, _, path = label.partition(".")
        meaning = standard.by_name[entity].by_path[path].description
        sharing = (each for each in standard.entities if path in each.by_path)
        entities = tuple(each.name for each in sharing if each.by_path[path].description == meaning)
        anchors += [Anchor(text, "paraphrase", path, entities) for text in texts]
    return anchors
