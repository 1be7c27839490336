"""A data dictionary: a table with one row for each attribute."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from retrieval.standards.formats.checks import check_count
from retrieval.standards.formats.keys import add_key
from retrieval.standards.formats.sources import Draft, Sources
from retrieval.standards.formats.vocabulary import stated, whole_match
from tabular.cells import one_line
from tabular.errors import InputError
from tabular.headings import parse_heading
from tabular.numbers import EitherMark, Mark, marks_in, parse_number, plain_spelling
from tabular.source import Source

# The headings of each role, without case or spacing, the likeliest first.
_HEADINGS = {
    "name": "columnid 컬럼id 칼럼id 필드id 영문컬럼명 컬럼영문명 영문필드명 영문명 물리명 "
    "attributename columnname fieldname variablename variablefieldname cdmfieldname "
    "propertyname elementname attribute column field variable property element dataelement "
    "컬럼명 칼럼명 필드명 속성명 항목명 변수명 컬럼 필드 속성 항목 feldname feld spalte "
    "attribut champ campo name 이름",
    "entity": "entityname entity tablename cdmtablename table tableid 테이블id 테이블명 테이블 "
    "엔티티명 엔티티 featureclass layer formname class tabelle",
    "label": "label fieldlabel variablelabel title displayname 한글명 한글컬럼명 컬럼한글명 "
    "한글필드명 논리명",
    "description": "description definition columndescription fielddescription attributedescription "
    "variabledescription columndesc desc meaning userguidance comment comments notes "
    "remarks 설명 컬럼설명 항목설명 정의 내용 비고 beschreibung descripción",
    "about": "tabledescription entitydescription tabledesc 테이블설명",
    "type": "datatype type columntype fieldtype cdmdatatype 데이터타입 자료형 타입 형식 datentyp typ tipo",
    "unit": "unit units unitofmeasure unitofmeasurement uom 단위 einheit unité unidad",
    "values": "values allowedvalues validvalues permissiblevalues possiblevalues choices enum codes "
    "허용값 코드값",
    "aliases": "aliases alias synonyms 동의어 별칭",
    "minimum": "minimum min minvalue 최소값 최솟값",
    "maximum": "maximum max maxvalue 최대값 최댓값",
    "required": "required isrequired requiredfield mandatory notnull 필수 필수여부 pflichtfeld obligatoire",
    "optional": "nullable isnullable allownull allownulls optional null허용 null허용여부",
    "unique": "unique isunique",
    "key": "primarykey isprimarykey pk pk여부 기본키",
    "pattern": "pattern regex regularexpression",
    "length": "maxlength maximumlength charactermaximumlength 최대길이",
}
_ROLES = {word: (role, rank) for role, words in _HEADINGS.items() for rank, word in enumerate(words.split())}
_ORDINARY = ("name", "이름", "field", "property", "element", "항목")  # these head columns of plain data too
# X and O are left out: X ticks a box in English, and means no in Korean.
_YES = ("y", "yes", "true", "1", "✓", "ja", "oui", "sí", "예")
_NO = ("n", "no", "false", "0", "nein", "non", "아니오")
_NOT_NULL = ("required", "mandatory", "not null", "필수")
_CODE = re.compile(r"(\S+?)\s*=\s*(.+)|(\d+)\s*[:,]\s*(\D.*)")


def _key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", re.sub(r"\(.*\)", "", unicodedata.normalize("NFKC", heading))).casefold()


def _headings(table: Source) -> list[str]:
    """The columns' headings, without the groups above them unless those tell the role, as in `Table name`."""
    headings = []
    for name in table.columns:
        own = table.subheadings.get(name, "")
        # `Min` under a group is read as a unit, in brackets, which `_key` would drop.
        group_tells = _key(name.replace("(", "")) in _ROLES
        headings.append(own if _key(own) in _ROLES and not group_tells else name)
    return headings


def _columns_by_role(headings: Sequence[str]) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for (role, _), place in sorted(
        (_ROLES[key], i) for i, h in enumerate(headings) if (key := _key(h)) in _ROLES
    ):
        columns.setdefault(role, []).append(place)
    return columns


def is_dictionary(table: Source) -> bool:
    """Whether a table's headings are those of a dictionary, and not of data."""
    headings = _headings(table)
    columns = _columns_by_role(headings)
    if "name" not in columns:
        return False
    known = sum(map(len, columns.values()))
    if _key(headings[columns["name"][0]]) in _ORDINARY:
        return known > len(headings) / 2 or known >= 4
    return len(columns) > 1 or len(headings) == 1


def dictionary_entities(table: Source, name: str, sources: Sources) -> list[Draft]:
    """`name` names the entity where no column does."""
    columns = _columns_by_role(_headings(table))
    if "name" not in columns:
        raise InputError(f"No column of {name} holds the attributes' names. Head it `attribute`.")
    used = {place for places in columns.values() for place in places}
    if ignored := [heading for place, heading in enumerate(table.columns) if place not in used]:
        sources.note(f"These columns of the dictionary were not used: {', '.join(ignored)}.")
    entities: dict[str, Draft] = {}
    ranged: list[tuple[Draft, str, str]] = []
    keys: dict[str, list[str]] = {}
    for row in _rows(table):
        cells = {role: [(row[place] or "").strip() for place in places] for role, places in columns.items()}
        first = {role: next(filter(None, texts), "") for role, texts in cells.items()}
        name = one_line(first.get("entity") or name)  # merged cells name the table once
        entity = entities.setdefault(name, {"name": name, "description": "", "attributes": []})
        if first["name"]:
            entity["attributes"].append(attribute := _attribute(cells, first))
            low, high = (plain_spelling(first.get(end, "")) for end in ("minimum", "maximum"))
            if low or high:
                ranged.append((attribute, low, high))
            if first.get("key", "").casefold() in (*_YES, "pk"):
                keys.setdefault(name, []).append(attribute["name"])
        elif first.get("entity"):
            first.setdefault("about", first.get("description", ""))
        entity["description"] = entity["description"] or first.get("about", "")
    for name, key in keys.items():
        add_key(entities[name], key, is_primary=True)
    _set_ranges(ranged, table.separator, sources)
    return [entity for entity in entities.values() if entity["attributes"]]


def _rows(table: Source) -> Iterator[Sequence[str | None]]:
    from tabular.frames import as_text

    count = 0
    for batch in table.batches():
        check_count(count := count + batch.height)
        yield from zip(*(as_text(batch.get_column(name)) for name in table.columns), strict=True)


def _set_ranges(ranged: list[tuple[Draft, str, str]], separator: str | None, sources: Sources) -> None:
    proven = marks_in(end for _, *ends in ranged for end in ends).proven
    # A spreadsheet saves with semicolons where the comma may be the decimal mark.
    decimal: Mark | None = "," if proven == {","} else "." if proven == {"."} or separator != ";" else None
    for attribute, *ends in ranged:
        try:
            low, high = (parse_number(end, decimal) for end in ends)
        except EitherMark:
            sources.note(
                f"The range of {attribute['name']}, {' to '.join(ends)}, was left out: its decimal mark is "
                "unclear. Write it without a thousands separator."
            )
        else:
            if low and high:
                attribute["range"] = low.value, high.value
            elif all(ends) and (low or high):
                sources.note(
                    f"The range of {attribute['name']}, {' to '.join(ends)}, has one number only."
                    " It was left out."
                )
                continue
            attribute |= stated({"minimum": low and low.value, "maximum": high and high.value})


def _attribute(cells: dict[str, list[str]], first: dict[str, str]) -> Draft:
    labels = dict.fromkeys(
        text for text in cells["name"] + cells.get("label", []) if text not in ("", first["name"])
    )
    members = _items(first.get("values", ""))
    pairs = [
        [part for part in found.groups() if part] for text in members if (found := _CODE.fullmatch(text))
    ]
    codes = {code: [meaning] for code, meaning in pairs} if len(pairs) == len(members) else {}
    return header_attribute(one_line(first["name"])) | {
        key: value
        for key, value in {
            "description": first.get("description"),
            "labels": {f"label{number}": text for number, text in enumerate(labels, 1)},
            "type": first.get("type"),
            "unit": first.get("unit", "").strip("-–"),
            "values": list(codes) or members,
            "codes": codes,
            "aliases": _items(first.get("aliases", "")),
            **_constraints(first),
        }.items()
        if value
    }


def _constraints(first: dict[str, str]) -> Draft:
    required, optional = (first.get(role, "").casefold() for role in ("required", "optional"))
    length = first.get("length", "")
    return {
        "required": required in _YES + _NOT_NULL or optional in _NO + _NOT_NULL,
        "unique": first.get("unique", "").casefold() in _YES,
        "pattern": whole_match(first.get("pattern", "")),
        "max_length": int(length) if length.isdecimal() else None,
    }


def header_attribute(name: str) -> Draft:
    """An attribute of which only the heading is known. `Length (m)` keeps its name, and has a unit."""
    heading = parse_heading(name)
    unit = None if heading.leftover else heading.measure
    return {"name": name, "unit": unit.symbol if unit else ""}


def _items(cell: str) -> list[str]:
    separator = next((mark for mark in "\n|;" if mark in cell), ",")
    return [item.strip() for item in cell.split(separator) if item.strip()]
