"""Finds where water has no way out, and where the missing pipe may be."""

from collections import defaultdict
from collections.abc import Iterable

import shapely

from flood.network.elements import Network, Node
from flood.network.plane import Plane

_SEARCH = 200.0  # m around a dead end


def mark_dead_ends(network: Network) -> tuple[list[Node], dict[Node, Node]]:
    """The sinks where water backs up, and the sink of each node from which no pipes lead to a way out."""
    feeders = defaultdict(list)
    for pipe in network.pipes:
        feeders[pipe.outlet.node].append(pipe.inlet.node)

    def upstream_of(ends: Iterable[Node], barred: dict[Node, Node]) -> dict[Node, Node]:
        found = {node: node for node in ends}
        queue = list(found)
        for node in queue:  # grows as it goes
            for feeder in feeders[node]:
                if feeder not in found and feeder not in barred:
                    found[feeder] = found[node]
                    queue.append(feeder)
        return found

    # A tank of known size that ends a line is meant to.
    meant = [node for node in network.sinks() if node.outfall or (node.tank and node.tank.is_sized)]
    drained = upstream_of(meant, {})
    sinks = [node for node in network.sinks() if node not in drained]
    for node in sinks:
        network.note("dead_end", node, "no pipe leaves it and it is no outfall, so water backs up")
    return sinks, upstream_of(sinks, drained)


def where_to_look(network: Network, behind: dict[Node, Node], plane: Plane) -> dict[Node, str]:
    """For each dead end: its pipe, its position, and the nearest pipe that does drain."""
    meetings = network.meetings()
    draining = [pipe for pipe in network.pipes if pipe.line is not None and pipe.outlet.node not in behind]
    tree = shapely.STRtree([pipe.line for pipe in draining])
    places = {}
    for node in dict.fromkeys(behind.values()):
        text = f"the end of pipe {meetings[node][0][0].name}"
        if node.xy:
            point = shapely.Point(node.xy)
            x, y = plane.publish(point).coords[0]
            text += f", at latitude {y:.5f}, longitude {x:.5f}" if plane.crs else f", at X {x:g}, Y {y:g}"
            for place in tree.query_nearest(point, _SEARCH, all_matches=False):
                pipe = draining[place]
                text += f", {pipe.line.distance(point):.0f} m from pipe {pipe.name}, which does drain"
        places[node] = text
    return places
