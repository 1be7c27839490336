"""anchormatch harmonize"""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from functools import partial
from pathlib import Path

from anchormatch.arguments import (
    add_advice_arguments,
    add_reading_arguments,
    advice_arguments,
    codes_by_column,
    pair,
)
from anchormatch.commands.shaping_options import add_shaping_arguments, options_for, shaping_arguments
from anchormatch.flags import with_flags
from anchormatch.remote import default_author
from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, plain, print_json
from tabular.errors import InputError
from tabular.phrases import counted, nearest_codes

_PASSED_ON = (
    "path", "output", "crs", "replay", "dry_run", "overwrite", "sheet", "encoding",
    "header_rows", "apostrophes", "remember", "exact", "strict", "split_invalid",
)  # fmt: skip


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="FILE", help="CSV, Excel, Parquet, JSON or GIS, or a folder to merge")
    add(
        "-o",
        "--output",
        type=Path,
        help=".csv .tsv .xlsx .parquet .geojson .gpkg .jsonl, or .jsonld for NGSI-LD",
    )
    add("-s", "--standard", help="a standard's name or file (default: the replayed one, or swmm)")
    add(
        "-e",
        "--entity",
        action="append",
        default=[],
        help="that it holds (default: found); repeat for several",
    )
    pairs: Json = {"type": pair, "action": "append", "default": []}
    add("-m", "--map", metavar="COLUMN=ATTRIBUTE", help="apply a column; COLUMN= leaves it unmapped", **pairs)
    add_advice_arguments(parser)
    add("--code", metavar="[COLUMN:]TEXT=VALUE", help="what a code means, such as CSB=Concrete", **pairs)
    add("--remember", action="store_true", help="keep each --map and --code as your decision")
    add_shaping_arguments(parser)
    add("--exact", action=BooleanOptionalAction, help="write all of the attributes, and no other column")
    add("--strict", action=BooleanOptionalAction, help="fail, and write nothing, if a row is invalid")
    add("--split-invalid", action=BooleanOptionalAction, help="move invalid rows to OUTPUT.invalid.csv")
    add("--crs", help="such as EPSG:5186, for a file that states none")
    add("--replay", type=Path, metavar="MAPPING", help="an earlier run's mapping file")
    add("-n", "--dry-run", action="store_true", help="write nothing, and preview the first rows")
    add("--overwrite", action="store_true", help="replace the output and its mapping file")
    add_reading_arguments(parser)
    add("--no-apostrophes", dest="apostrophes", action="store_false", help="a CSV file for a database")


async def run(args: Namespace, session: Session) -> None:
    if not (args.output or args.dry_run):
        raise InputError("Name the file to write with -o, or preview with --dry-run.")
    try:
        report = await session.call(
            "harmonize",
            standard=args.standard or (None if args.replay else "swmm"),
            **(
                {"entities": args.entity}
                if len(args.entity) > 1
                else {"entity": next(iter(args.entity), None)}
            ),
            mapping={column: attribute or None for column, attribute in args.map},
            **advice_arguments(args),
            codes=codes_by_column(args.code),
            by=default_author() if args.remember else None,
            **shaping_arguments(args),
            **{name: getattr(args, name) for name in _PASSED_ON},
        )
    except InputError as error:
        raise InputError(with_flags(str(error), args)) from None
    if args.json:
        print_json(report)
    else:
        _draw(report)


def _section(
    title: str, headings: list[str], items: list[Json], rows: list[list[object]], is_folder: bool
) -> None:
    if rows:
        if is_folder and items:
            headings = ["File", *headings]
            rows = [[item["source"], *row] for item, row in zip(items, rows, strict=True)]
        console.print(
            plain(title, "bold"),
            grid(headings, rows, right=["Written", "Cells", "Row", "Rows", "First"]),
            "",
            sep="\n",
        )


def _applied(item: Json) -> list[object]:
    unit = f"{item['unit']} → {item['to_unit'] or 'fraction'}: {item['unit_reason']}" if item["unit"] else ""
    emptied = [f"{count} × {text}" for text, count in item["sentinels"].items()]
    emptied += [f"{item[kind]} {kind}" for kind in ("unknown", "failed") if item[kind]]
    proposer = f" (proposed by {item['proposed_by']})" if item.get("proposed_by") else ""
    return [
        item["rule"] or item["column"],
        plain(item["attribute"], "green").append(plain(proposer, "dim")),
        unit,
        f"{item['written']:,}",
        ", ".join(emptied),
    ]


def _draw(report: Json) -> None:
    is_folder = len(report["tables"]) > 1
    section = partial(_section, is_folder=is_folder)
    applied, review, codes, problems = (
        report[key] for key in ("applied", "review", "unknown_codes", "problems")
    )
    section(
        "Applied",
        ["Column", "Attribute", "Unit", "Written", "Left empty"],
        applied,
        list(map(_applied, applied)),
    )
    rows: list[list[object]] = [[h["column"], plain(h["attribute"], "yellow"), h["reason"]] for h in review]
    section("Not applied (use --map COLUMN=ATTRIBUTE)", ["Column", "Attribute", "Why"], review, rows)
    matched = report["matched_codes"]
    rows = [[c["column"], c["text"], c["count"], str(c["value"]), c["reason"]] for c in matched]
    section("Matched codes", ["Column", "Text", "Cells", "Value", "Why"], matched, rows)
    rows = [
        [
            c["column"],
            c["text"],
            c["count"],
            nearest_codes((s["value"], s["spelling"]) for s in c["suggestions"]),
        ]
        for c in codes
    ]
    section("Unknown codes (use --code TEXT=VALUE)", ["Column", "Text", "Cells", "Nearest"], codes, rows)
    rows = [[p["row"], p["column"], p["text"], p["reason"] + " (kept)" * p["kept"]] for p in problems]
    section(f"Values to check: {report['problem_count']:,}", ["Row", "Column", "Text", "Why"], problems, rows)
    rows = []
    for each in report["violations"]:
        first = f"{each['row']} of {each['source']}" if is_folder else each["row"]
        rows.append([each["attribute"], each["reason"], f"{each['rows']:,}", first, each["text"] or ""])
    headings = ["Attribute", "Why", "Rows", "First", "Its value"]
    section(f"Invalid rows: {report['invalid_rows']:,}", headings, [], rows)
    if preview := report["preview"]:
        columns = {
            item["attribute"]: item["column"] for item in applied if item["source"] == applied[0]["source"]
        }
        rows = [
            [name, *(_change(row, column, name) for row in preview[:3])] for name, column in columns.items()
        ]
        section("Preview", ["Attribute", *(f"Row {n + 1}" for n in range(len(preview[:3])))], [], rows)
    lines = [
        f"{t['source']} has {t['unit_system']} units: {t['unit_system_reason']}."
        for t in report["tables"]
        if t["unit_system"]
    ]
    for each in report["proposed_rules"]:
        fate = "Applied" if each["automatic"] else "Proposed"
        where = f" in {each['source']}" * bool(each.get("for_one_file"))
        lines += [f"{fate}, for {each['reason']}{where}:", f"  {options_for(each)}"]
    lines += [*report["changes"], *report["notes"]]
    lines += [f"Not shown: {count:,} more under {name}." for name, count in report["omitted"].items()]
    others = f"{counted(len(report['carried']), 'column')} carried along"
    if report["left_out"]:
        others = f"{counted(len(report['left_out']), 'column')} left out"
    validity = f"{report['invalid_rows']:,} invalid" if report["invalid_rows"] else "all valid"
    lines.append(f"{counted(report['rows'], 'row')} of {report['entity']}; {validity}; {others}.")
    files = ("output", "mapping_file", "problems_file", "invalid_file")
    lines += [
        f"{e['entity']}: {e['valid_rows']:,} valid, {e['invalid_rows']:,} invalid."
        for e in report["entities"]
    ]
    parts = (report, *report["entities"])
    written = dict.fromkeys(part[key] for key in files for part in parts if part.get(key))
    for line in lines + ([f"Wrote {path}" for path in written] or ["Dry run: nothing was written."]):
        console.print(plain(line), soft_wrap=True)


def _change(row: Json, column: str, attribute: str) -> str:
    before, after = (
        text if text is not None else "" for text in (row["before"].get(column), row["after"].get(attribute))
    )
    return str(after) if before in ("", str(after)) else f"{before} → {after if after != '' else '(empty)'}"
