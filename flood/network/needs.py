"""Says at once all that the tables lack for a model, and what would supply it."""

from collections.abc import Iterator

from flood.network.elements import Network, some
from flood.study import Lacking, Study
from tabular.errors import Question

MIN_SIZED_SHARE = 0.5
MIN_LEVELLED_SHARE = 0.3


def check_needs(network: Network, study: Study) -> None:
    """Raises `Lacking` if so little is known that estimates would make the result."""
    needs = [*_connections(network), *_sizes(network), *_inverts(network), *_ground(network, study)]
    if needs:
        raise Lacking(needs)


def _connections(network: Network) -> Iterator[Question]:
    is_placed = any(pipe.line is not None for pipe in network.pipes)
    names_both_ends = all(any(pipe.ends[side].label for pipe in network.pipes) for side in (0, 1))
    if not (network.has_lines or names_both_ends):
        text = (
            "nothing says which nodes a pipe joins. Give a file with lines, or "
            "`mapping` conduits:COLUMN=FromNode and conduits:COLUMN=ToNode"
        )
        yield Question(text, "mapping", choices=("FromNode", "ToNode"), source="conduits")
    elif not is_placed:
        lacking = [pipe.name for pipe in network.conduits if not pipe.length]
        if len(lacking) > (1 - MIN_SIZED_SHARE) * len(network.conduits):
            text = (
                f"{len(lacking):,} of {len(network.conduits):,} pipes have no length, and there are no "
                "coordinates to measure one. Give `mapping` conduits:COLUMN=Length, or the manholes X and Y"
            )
            yield Question(text, "mapping", choices=("Length",), source="conduits")


def _sizes(network: Network) -> Iterator[Question]:
    lacking = [pipe.name for pipe in network.conduits if not (pipe.height or pipe.width)]
    if len(lacking) > (1 - MIN_SIZED_SHARE) * len(network.conduits):
        text = (
            f"{len(lacking):,} of {len(network.conduits):,} pipes have no size, and half need one. Give "
            f"`mapping` conduits:COLUMN=Diameter, `join` a table of sizes, or fill in {some(lacking)}"
        )
        yield Question(text, "mapping", choices=("Diameter",), source="conduits")


def _inverts(network: Network) -> Iterator[Question]:
    ends = [(pipe, end) for pipe in network.conduits for end in pipe.ends]
    lacking = [
        pipe.name
        for pipe, end in ends
        if not (end.level or end.node.invert or (end.node.rim is not None and end.node.depth))
        # A level of 0 is one only where the ground is near.
        and not (0 in (end.level, end.node.invert) and (end.node.depth or 0 < (end.node.rim or 0) < 10))
    ]
    if len(lacking) > (1 - MIN_LEVELLED_SHARE) * len(ends):
        text = (
            f"{len(lacking):,} of {len(ends):,} pipe ends have no level, and {MIN_LEVELLED_SHARE:.0%} need "
            "one. Give `mapping` conduits:COLUMN=InletElevation and conduits:COLUMN=OutletElevation, or "
            f"junctions:COLUMN=InvertElevation, `join` a table of levels, or fill in "
            f"{some(dict.fromkeys(lacking))}"
        )
        yield Question(text, "mapping", choices=("InletElevation", "OutletElevation"), source="conduits")


def _ground(network: Network, study: Study) -> Iterator[Question]:
    if study.terrain or study.assumptions.cover:
        return
    surveyed = sum(bool(node.rim or node.depth) for node in network.nodes)
    origin = "table" if network.has_node_table else "end"
    lacking = sum(
        not (node.rim or node.depth or node.outfall) for node in network.nodes if node.origin == origin
    )
    if not surveyed or surveyed < MIN_LEVELLED_SHARE * (surveyed + lacking):
        column = (
            "junctions:COLUMN=RimElevation"
            if network.has_node_table
            else "conduits:COLUMN=InletGroundElevation"
        )
        text = (
            f"only {surveyed:,} of {len(network.nodes):,} nodes have a ground level or a depth, so nothing "
            f"says when water overflows. Give `cover` (the metres of ground over the pipes, such as 1.5), "
            f"`terrain`, or `mapping` {column}"
        )
        yield Question(text, "cover", source="junctions" if network.has_node_table else "conduits")
