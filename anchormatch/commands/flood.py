"""anchormatch flood"""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from anchormatch.arguments import codes_by_column, pair
from anchormatch.flags import with_flags
from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, messages, plain, print_json
from tabular.errors import InputError

_TABLES = ("conduits", "junctions", "outfalls", "storage", "pumps", "weirs", "orifices", "catchments")
_PASSED_ON = (
    "output rainfall series duration imperviousness edge_outfalls tailwater catchments catchment_distance "
    "snap_tolerance terrain roads shelters cctv starts safe_depth crs title overwrite "
    "buildings parcels "
    "conduits junctions storage pumps weirs orifices cover unit_system"
)
_FIRST_FEW = 3  # of the dead ends and of the repairs
_ROUTE_STYLES = {
    "safe": "green",
    "not_modelled": "",
    "starts_in_water": "yellow",
    "no_safe_route": "bold red",
}


def _inflow(text: str) -> tuple[str, float]:
    node, flow = pair(text)
    return node, float(flow)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("conduits", type=Path, help="the pipes, raw or harmonized, or a SWMM .inp")
    add("junctions", type=Path, nargs="?", help="the manholes, if there is such a table")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="for the models, maps and report")
    add("--crs", help="such as EPSG:5186, for files that state none")
    add("--title", help="for the maps")
    add("--overwrite", action="store_true", help="replace an earlier run's files")
    file: Json = {"type": Path, "metavar": "FILE"}
    repeated: Json = {"action": "append", "default": []}

    add = parser.add_argument_group("rain").add_argument
    add("--rainfall", type=float, nargs="+", metavar="MM/H", help="steady storms (default: 50 105 150)")
    add("--duration", type=int, metavar="MINUTES", help="of a steady storm (default: 60)")
    add("--series", help="a table of time and rain", **file)
    add("--imperviousness", type=float, metavar="PERCENT", help="default: 70")
    add("--catchments", help="polygons or a table (default: the ground nearest each manhole)", **file)
    add(
        "--catchment-distance", type=float, metavar="M", help="how far from a pipe that reaches (default: 50)"
    )

    add = parser.add_argument_group("network").add_argument
    add("--cover", type=float, metavar="METRES", help="of ground over the pipes, where no level is given")
    for name in ("storage", "pumps", "weirs", "orifices"):
        add(f"--{name}", help="a table of them, raw or harmonized", **file)
    add("--outfall", metavar="ID", help="a node where water leaves", **repeated)
    add("--outfalls", help="the names or points of such nodes", **file)
    add("--no-edge-outfalls", dest="edge_outfalls", action="store_false", help="use only those outfalls")
    add("--tailwater", type=float, metavar="M", help="the level of the receiving water")
    add("--inflow", type=_inflow, metavar="ID=M3/S", help="a steady flow into a node", **repeated)
    add("--snap-tolerance", type=float, metavar="M", help="the gap that a pipe end may bridge (default: 2)")

    add = parser.add_argument_group("map and routes").add_argument
    add("--terrain", help="a GeoTIFF in metres (default: a surface through the rims)", **file)
    add("--roads", help="road centre lines", **file)
    for name in ("buildings", "parcels"):
        add(f"--{name}", help="outlines to draw", **file)
    for name in ("shelters", "cctv", "starts"):
        add(f"--{name}", help="points with names", **file)
    add("--safe-depth", type=float, metavar="M", help="routes shun water this deep (default: 0.3)")

    add = parser.add_argument_group("raw tables").add_argument
    add("--harmonize", action="store_true", help="harmonize the tables even if they seem to be harmonized")
    add(
        "-m",
        "--map",
        type=pair,
        metavar="TABLE:COLUMN=ATTRIBUTE",
        help="such as conduits:관경=Diameter",
        **repeated,
    )
    add("-u", "--unit", type=pair, metavar="TABLE:COLUMN=UNIT", help="such as conduits:관경=mm", **repeated)
    add("--code", type=pair, metavar="[COLUMN:]TEXT=VALUE", help="such as CSB=Concrete", **repeated)
    add(
        "--join",
        metavar="[TABLE:]FILE",
        help="look columns up in this table (default: for the conduits)",
        **repeated,
    )
    add("--on", metavar="COLUMN[=ITS_COLUMN]", help="the key of each --join, in their order", **repeated)
    add(
        "--sheet",
        type=pair,
        metavar="TABLE=NAME",
        help="its layer or sheet, in a file of several",
        **repeated,
    )
    add("--unit-system", choices=["metric", "us"], help="for columns whose unit nothing shows")


async def run(args: Namespace, session: Session) -> None:
    if args.outfall and args.outfalls:
        raise InputError("Give --outfall or --outfalls, not both.")
    try:
        report = await session.call(
            "simulate_flood",
            **{name: getattr(args, name) for name in _PASSED_ON.split()},
            outfalls=args.outfalls or args.outfall,
            inflows=dict(args.inflow),
            harmonize="always" if args.harmonize else "if_needed",
            mapping=_by_table(args.map),
            units=_by_table(args.unit),
            codes=codes_by_column(args.code),
            sheets=dict(args.sheet),
            join=_joins(args.join, args.on),
        )
    except InputError as error:
        raise InputError(with_flags(str(error), args)) from None
    for table in report["harmonized"]:
        _tell_of_harmonizing(table, args)
    if args.json:
        print_json(report)
    else:
        _draw(report, args)


def _by_table(pairs: list[tuple[str, str]]) -> dict[str, Json]:
    tables: dict[str, Json] = {}
    for name, value in pairs:
        table, _, column = name.partition(":")
        if table not in _TABLES or not column:
            raise InputError(f"Say which table {name!r} is in: conduits:{name} or junctions:{name}.")
        tables.setdefault(table, {})[column] = value or None
    return tables


def _joins(files: list[str], keys: list[str]) -> dict[str, list[Json]]:
    if len(files) != len(keys) and len(files) != 1:
        raise InputError("Give each --join FILE one --on COLUMN.")
    joins: dict[str, list[Json]] = {}
    for place, file in enumerate(files):
        table, _, path = file.partition(":")
        table, path = (table, path) if table in _TABLES else ("conduits", file)
        pairs = (key.partition("=") for key in (keys if len(files) == 1 else [keys[place]]))
        on = {own: other or own for own, _, other in pairs}
        joins.setdefault(table, []).append({"path": Path(path), "on": on})
    return joins


def _tell_of_harmonizing(table: Json, args: Namespace) -> None:
    applied = (
        f"{a['column']} → {a['attribute']}" + f" ({a['unit']})" * bool(a["unit"]) for a in table["applied"]
    )
    messages.print(plain(f"Harmonized the {table['table']}: {', '.join(applied)}"))
    for used in table["applied"]:
        if used["reason"] and used["attribute"] != "Name":
            messages.print(
                plain(f"{used['column']} was taken as {used['attribute']}: {used['reason']}.", "dim")
            )
    for note in table["notes"]:
        messages.print(plain(with_flags(note, args), "yellow"))
    for column, attribute in table["unsure"].items():
        value = shlex.quote(f"{table['table']}:{column}={attribute}")
        hint = f"Looks relevant, and was not used. To use it: --map {value}"
        messages.print(plain(hint, "yellow"), soft_wrap=True)


def _draw(report: Json, args: Namespace) -> None:
    headings = ["Rain", "Minutes", "Overflow m³", "At dead ends", "Nodes", "Area ha", "Deepest m", "Error"]
    console.print(grid(headings, map(_row, report["scenarios"]), right=headings[1:]), "", sep="\n")
    routes = [
        [_rain(scenario), plain(route["start"], _ROUTE_STYLES[route["status"]]), route["advice"]]
        for scenario in report["scenarios"]
        for route in scenario["routes"]
    ]
    if routes:
        console.print(grid(["Rain", "From", "Evacuation"], routes), "", sep="\n")
    network, assumed = report["network"], report["assumptions"]
    repairs = ", ".join(
        f"{count} {kind.replace('_', ' ')}" for kind, count in report["repair_counts"].items()
    )
    lines = [
        f"Flooded shelters at {_rain(scenario)}: {', '.join(scenario['flooded_shelters'])}."
        for scenario in report["scenarios"]
        if scenario["flooded_shelters"]
    ]
    worst = max(report["scenarios"], key=lambda scenario: scenario["flood_volume"])
    lines += [
        f"Dead end {end['id']}, {end['volume']:,.0f} m³ at {_rain(worst)}: look at {end['where']}."
        for end in worst["dead_ends"][:_FIRST_FEW]
    ]
    structures = "".join(f", {count:,} {kind}" for kind, count in network["structures"].items())
    lines += [
        f"{network['conduits']:,} conduits{structures} drain {network['catchment_area']:,g} ha, assumed "
        f"{assumed['imperviousness']:g}% impervious.",
        f"Repairs and estimates: {repairs or 'none'}.",
        *(
            f"  Check first: {each['element']} {each['id']}, "
            f"{each['kind'].replace('_', ' ')}: {each['detail']}."
            for each in report["repairs"][:_FIRST_FEW]
            if each["at_stake"]
        ),
        report["caveat"],
    ]
    for line in lines:
        console.print(plain(line))
    for warning in report["warnings"]:
        console.print(plain(f"Warning: {with_flags(warning, args)}", "yellow"))
    for label, path in (("Report", report["report"]), ("Map", report["map"])):
        if path:
            console.print(plain(f"{label}: {path}"), soft_wrap=True)


def _rain(scenario: Json) -> str:
    return "series" if scenario["name"] == "series" else f"{scenario['rainfall']:g} mm/h"


def _row(scenario: Json) -> list[object]:
    water = scenario["inundation"]
    extent = [f"{water['area'] / 1e4:,.2f}", f"{water['max_depth']:.2f}"] if water else ["", ""]
    volumes = [f"{scenario[name]:,.0f}" for name in ("flood_volume", "dead_end_volume")]
    overflow = [*volumes, scenario["flooded_node_count"]]
    return [_rain(scenario), scenario["duration"], *overflow, *extent, f"{scenario['continuity_error']:.2f}%"]
