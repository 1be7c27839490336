"""What a table's own words for a row's type mean to the model."""

import re
from typing import Literal

# A mouth, such as a headwall, lets water out where pipes end at it, and in where they start.
NodeKind = Literal["outfall", "mouth", "inlet", "storage", "structure"]
LinkKind = Literal["pump", "weir", "orifice", "force main", "culvert"]
Service = Literal["storm", "sanitary"]  # a combined sewer takes storm water


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.I)


# The first that fits holds. Three-letter codes in capitals are those of the Dutch GWSW.
_NODE_WORDS: dict[NodeKind, re.Pattern[str]] = {
    "structure": _words(
        r"\b(pump\w*|lift station|weir|orifice|outlet (control|structure)|control outlet|gemaal)\b"
        r"|펌프|위어|웨어"
    ),
    "mouth": _words(
        r"\b(head ?wall|end ?wall|wing ?wall|flared end|end section|open end|pipe end|daylight)\b"
        r"|^(fes|hw|inlet outlet)$"
    ),
    "outfall": _words(
        r"\b(outfalls?|outlet|discharge|auslass|auslauf\w*|uitlaat|exutoire|[ée]missaire|vertido)\b"
        r"|^(of|ou|out|uit)$|토구|방류구|토출구|吐口|排放口|出水口"
    ),
    "storage": _words(
        r"\b(storage|tank|pond|wet ?well|reservoir|detention|retention|\w*becken|speicher\w*|bergbezink\w*)\b"
        r"|저류|유수지|調整池|貯留|调蓄"
    ),
    "inlet": _words(r"^(inlet|intake|inflow|einlauf|inlaat|유입구)$"),
}
_LINK_WORDS: dict[LinkKind, re.Pattern[str]] = {
    "force main": _words(
        r"\b(force ?main|rising main|pressuri[sz]ed|pressure (main|pipe|sewer)|pump\w* (main|line|pipe)"
        r"|druck\w*|persleiding|refoulement)\b|^(force|pressure|fm)$|압송|圧送"
    ),
    "pump": _words(r"^(pump\w*|lift)( station)?$|^(pomp|pmp|펌프장?|ポンプ)$"),
    "weir": _words(r"^(\w+ )?weir$|^(wehr|overstort|ovs|d[ée]versoir|위어|웨어|월류 ?위어)$"),
    "orifice": _words(r"^(\w+ )?orifice$|^(drossel|doorlaat|drl|오리피스|オリフィス)$"),
    "culvert": _words(r"\b(culvert|durchlass|ponceau|duiker)\b"),
}
_SERVICE_WORDS: dict[Service, re.Pattern[str]] = {
    "storm": _words(
        r"\b(storm\w*|stm|surface water|combined|regenwasser\w*|mischwasser\w*|pluvial\w*|unitaire)\b"
        r"|우수|합류|雨水|合流"
    ),
    "sanitary": _words(
        r"\b(sanitary|foul|waste ?water|schmutzwasser\w*|eaux us[ée]es)\b|^san$|^오수|汚水|污水"
    ),
}
_SERVICE_HEADER = _words(r"system|network|effluent|purpose|^(\w+_)?use$|용도|배제")
_DISUSED = _words(
    r"^(abandon\w*( in place)?|aba|removed|rem|decommissioned|retired|disused|proposed|prp|out of service"
    r"|stillgelegt|au(ß|ss)er betrieb|verdämmt|폐쇄|폐관|철거|계획)$"
)
_TYPE_HEADER = _words(
    r"shape|typ|kind|class|categ|status|^[ée]tat$|func|role|feature|art$|soort|구분|종류|유형|상태"
)
_SIDES = {
    "inlet": _words(r"^(up|us|from|start)(stream)?(\b|_|node|mh|term|struct)|시점|상류"),
    "outlet": _words(r"^(dn|down|ds|to|end)(stream)?(\b|_|node|mh|term|struct)|종점|하류"),
}
_LONGEST_TYPE = 40  # characters: a longer text is a remark


def node_kind(text: str) -> NodeKind | None:
    words = _spaced(text)
    return next((kind for kind, pattern in _NODE_WORDS.items() if pattern.search(words)), None)


def link_kind(text: str) -> LinkKind | None:
    words = _spaced(text)
    return next((kind for kind, pattern in _LINK_WORDS.items() if pattern.search(words)), None)


def service_of(text: str) -> Service | None:
    words = _spaced(text)
    return next((service for service, pattern in _SERVICE_WORDS.items() if pattern.search(words)), None)


def service_columns(headers: list[str]) -> list[str]:
    """The columns that may say what water a pipe carries."""
    return [*type_columns(headers), *filter(_SERVICE_HEADER.search, headers)]


def is_disused(text: str) -> bool:
    return bool(_DISUSED.search(_spaced(text)))


def _spaced(text: str) -> str:
    return " ".join(re.sub(r"[\W_]+", " ", text).split()) if len(text) <= _LONGEST_TYPE else ""


def side_of(header: str) -> str | None:
    """`inlet` or `outlet` if the column is about one end of a link."""
    return next((side for side, pattern in _SIDES.items() if pattern.search(header)), None)


def type_columns(headers: list[str], side: str | None = None) -> list[str]:
    """The columns that may give the type of a row, or of the node on one `side` of it."""
    found = [header for header in headers if _TYPE_HEADER.search(header) and side_of(header) == side]
    return sorted(found, key=lambda header: header not in ("NodeType", "LinkType"))
