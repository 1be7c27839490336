"""SQL DDL, as written by hand or dumped: each table is an entity."""

import re
from collections import Counter
from pathlib import Path

from sqlglot import exp

from retrieval.standards.formats.dictionary import header_attribute
from retrieval.standards.formats.keys import add_key
from retrieval.standards.formats.sources import Draft, Sources, stem_of
from retrieval.standards.formats.sql_checks import conditions_of, constraints_in
from retrieval.standards.formats.sql_statements import table_statements
from retrieval.standards.formats.sql_types import typed
from retrieval.standards.formats.vocabulary import bounds
from tabular.cells import one_line
from tabular.text import read_text

# The database fills such a column where the file has none.
_FILLED = (
    exp.DefaultColumnConstraint,
    exp.AutoIncrementColumnConstraint,
    exp.GeneratedAsIdentityColumnConstraint,
    exp.ComputedColumnConstraint,
)
_PRIMARY = (exp.PrimaryKey, exp.PrimaryKeyColumnConstraint)
_KEYS = (*_PRIMARY, exp.UniqueColumnConstraint)
_CHANGES_COLUMNS = re.compile(r"(?i)\b(?:ADD|DROP|RENAME|MODIFY|CHANGE|DOMAIN|UNIQUE)\b")
_DUMPS_OWN = re.compile(r"Name: .*; Type: |Table structure for|TOC entry|Object: |!\d+ ")  # comments
_SQL_SHOWN = 80  # characters


def sql_draft(path: Path, sources: Sources) -> Draft:
    script = _Script(sources)
    for statement in table_statements(read_text(path)):
        script.apply(statement)
    return {"name": stem_of(path), "entities": script.entities()}


class _Table:
    def __init__(self, description: str, enums: dict[str, list[str]]) -> None:
        self.description = description
        self._enums = enums
        self._attributes: list[Draft] = []
        self._columns: dict[str, Draft] = {}  # the same, by each name that they have had, in lower case
        self._filled: set[str] = set()
        self._checked: dict[str, Draft] = {}  # what CHECKs say of each
        self._keys: list[tuple[list[str], bool]] = []
        self._unchecked: list[str] = []

    def add(self, member: exp.Expr, column: str = "") -> None:
        """Takes in a column or a constraint. `column` is the one that a constraint stands on."""
        if isinstance(member, exp.ColumnDef | exp.Identifier):
            self._add_column(member)
        elif isinstance(member, (exp.Constraint, exp.AddConstraint)) and not _is_split_key(member):
            for each in member.expressions:
                self.add(each)
        elif isinstance(member, (*_KEYS, exp.Constraint)):
            self.add_key([column] if column else _key_columns(member), bool(member.find(*_PRIMARY)))
        elif isinstance(member, exp.CheckColumnConstraint | exp.Check):
            self._add_check(member.this)
        elif isinstance(member, exp.NotNullColumnConstraint):
            self.change(column, required=not member.args.get("allow_null"))
        elif isinstance(member, _FILLED) and not isinstance(member.this, exp.Null):
            self._filled.add(column)
        elif isinstance(member, exp.ForeignKey | exp.Reference):
            self._unchecked.append("FOREIGN KEY")

    def add_key(self, columns: list[str], is_primary: bool) -> None:
        self._keys.append((columns, is_primary))

    def change(self, column: str, **keys: object) -> None:
        self._columns.get(column.lower(), {}).update(keys)

    def alter(self, action: exp.Expr) -> bool:
        """Whether the action was understood."""
        name = action.this.name.lower() if isinstance(action.this, exp.Expr) else ""
        if isinstance(action, exp.ColumnDef | exp.AddConstraint):
            self.add(action)
        elif isinstance(action, exp.AlterColumn):
            if action.args.get("default"):
                self._filled.add(name)
            if (allows_null := action.args.get("allow_null")) is not None:
                self.change(name, required=not allows_null)
            return not action.args.get("dtype")
        elif isinstance(action, exp.Drop) and action.args.get("kind") == "COLUMN":
            for column in action.find_all(exp.Column):
                self.change(column.name, is_dropped=True)
                self._columns.pop(column.name.lower(), None)
        elif isinstance(action, exp.RenameColumn) and name in self._columns:
            self.change(name, name=action.args["to"].name)
            self._columns[action.args["to"].name.lower()] = self._columns[name]
        else:
            return False
        return True

    def entity(self, name: str) -> Draft:
        entity: Draft = {"name": name, "description": self.description}
        entity["attributes"] = [each for each in self._attributes if "is_dropped" not in each]
        for columns, is_primary in self._keys:
            members = [self._columns.get(column.lower()) for column in columns]
            if members and all(members):
                add_key(entity, [member["name"] for member in members if member], is_primary)
            else:
                self._unchecked.append(f"UNIQUE ({', '.join(columns)})")
        for column, checked in self._checked.items():
            self.change(column, **checked, range=bounds(checked.get("minimum"), checked.get("maximum")))
        for column in self._filled:
            self.change(column, required=False)
        return entity | {"unchecked": list(dict.fromkeys(self._unchecked))}

    def _add_column(self, column: exp.ColumnDef | exp.Identifier) -> None:
        key, kind = column.name.lower(), column.args.get("kind")
        self._columns[key] = header_attribute(column.name) | {"description": _description(column)}
        self._attributes.append(self._columns[key])
        if isinstance(kind, exp.DataType):
            self._columns[key] |= typed(kind, self._enums)
            if kind.is_type("serial", "bigserial", "smallserial"):
                self._filled.add(key)
            if struct := next((each for each in kind.find_all(exp.DataType) if each.is_type("struct")), None):
                parts = _Table("", self._enums)
                for part in struct.expressions:
                    parts.add(part)
                self._columns[key]["parts"] = parts.entity("")["attributes"]
        for constraint in column.args.get("constraints") or ():
            self.add(constraint.args.get("kind") or constraint, key)

    def _add_check(self, check: exp.Expr) -> None:
        for condition in conditions_of(check):
            column, constraints = constraints_in(condition)
            known = self._checked.setdefault(column.lower(), {})
            if constraints and not constraints.keys() & known.keys():
                known |= constraints
            else:
                self._unchecked.append(f"CHECK ({condition.sql()[:_SQL_SHOWN]})")


class _Script:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._enums: dict[str, list[str]] = {}
        self._tables: dict[tuple[str, str], _Table] = {}  # by schema and name
        self._by_name: dict[tuple[str, str], _Table] = {}  # in lower case, and also without the schema

    def apply(self, statement: exp.Expr) -> None:
        kind = statement.args.get("kind")
        if isinstance(statement, exp.Create) and kind == "TABLE":
            self._create(statement)
        elif isinstance(statement, exp.Create) and kind == "TYPE":
            if isinstance(statement.expression, exp.DataType) and statement.expression.is_type("enum"):
                self._enums[statement.this.name.lower()] = typed(statement.expression, {})["values"]
        elif isinstance(statement, exp.Comment) and kind == "COLUMN":
            column = statement.this
            self._table(column.db, column.table).change(column.name, description=statement.expression.name)
        elif isinstance(statement, exp.Comment):
            self._table_in(statement).description = statement.expression.name
        elif isinstance(statement, exp.Create) and kind == "INDEX" and not statement.find(exp.Where):
            self._table_in(statement).add_key(_key_columns(statement), is_primary=False)
        elif isinstance(statement, exp.Alter):
            understood = [self._table_in(statement).alter(action) for action in statement.actions]
            if not all(understood):
                self._note_unread(statement)
        else:
            self._note_unread(statement)

    def entities(self) -> list[Draft]:
        """Tables go by their bare names, unless two schemas share one."""
        counts = Counter(name for _, name in self._tables)
        return [
            table.entity(f"{schema}.{name}" if counts[name] > 1 and schema else name)
            for (schema, name), table in self._tables.items()
        ]

    def _create(self, statement: exp.Create) -> None:
        members = statement.this.expressions
        name = statement.this.this if isinstance(statement.this, exp.Schema) else statement.this
        if not any(isinstance(member, exp.ColumnDef | exp.Identifier) for member in members):
            self._sources.note(f"The table {name.name} was left out, as it lists no columns.")
            return
        table = self._tables[name.db, name.name] = _Table(_description(statement), self._enums)
        self._by_name[name.db.lower(), name.name.lower()] = self._by_name["", name.name.lower()] = table
        for member in members:
            table.add(member)

    def _table_in(self, statement: exp.Expr) -> _Table:
        name = statement.find(exp.Table) or exp.Table()
        return self._table(name.db, name.name)

    def _table(self, schema: str, name: str) -> _Table:
        """What is said of a view, or of a table that the script does not create, goes nowhere."""
        found = self._by_name.get((schema.lower(), name.lower())) or self._by_name.get(("", name.lower()))
        return found or _Table("", {})

    def _note_unread(self, statement: exp.Expr) -> None:
        text = one_line(statement.sql(comments=False)).strip()
        if _CHANGES_COLUMNS.search(text):
            self._sources.note(f"This statement was not applied: {text[: 2 * _SQL_SHOWN]}")


def _is_split_key(constraint: exp.Expr) -> bool:
    """SQL Server puts a key's columns after CLUSTERED, where they are parsed as a constraint of their own."""
    return isinstance(constraint, exp.Constraint) and any(
        isinstance(each, exp.ClusteredColumnConstraint | exp.NonClusteredColumnConstraint)
        for each in constraint.expressions
    )


def _key_columns(key: exp.Expr) -> list[str]:
    """An expression, such as `lower(name)`, is given as its SQL."""
    holder = key.this if isinstance(key.this, exp.Schema) else key
    listed = [each.this for each in key.find_all(exp.Ordered)] or holder.expressions
    names = (exp.Column, exp.Identifier, exp.ColumnPrefix)
    return [each.name if isinstance(each, names) else each.sql() for each in listed]


def _description(node: exp.Expr) -> str:
    """Its COMMENT or BigQuery's `description`, or else the comments on its line and above it."""
    clauses = node.args.get("constraints") or [node.args.get("properties") or exp.Properties()]
    for clause in (each for holder in clauses for each in holder.walk()):
        if isinstance(clause, exp.CommentColumnConstraint | exp.SchemaCommentProperty):
            return clause.name
        if type(clause) is exp.Property and clause.name.lower() == "description":
            return clause.text("value")
    commented = [node] if isinstance(node, exp.Create) else node.walk()
    comments = [one_line(comment).strip("-=* ") for each in commented for comment in each.comments or ()]
    return " ".join(each for each in comments if each and not _DUMPS_OWN.match(each))
