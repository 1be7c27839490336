"""Takes out the pipes that carry no water: abandoned, removed or not yet built."""

from flood.network.elements import Network, Node, Pipe, some


def drop_disused(network: Network) -> None:
    """One stays if a working pipe has no other way out, since its replacement is then missing."""
    disused = [pipe for pipe in network.pipes if pipe.is_disused]
    # Where most are so marked, the table is a plan, and they are what is to be tried.
    is_plan = 2 * len(disused) > len(network.pipes)
    needed = set(disused) if is_plan else _only_ways_out(network)
    if kept := [pipe.name for pipe in disused if pipe in needed]:
        why = "most pipes are" if is_plan else "working pipes have no other way out"
        network.warnings.append(f"Marked as abandoned or proposed, but simulated, since {why}: {some(kept)}.")
    if dropped := [pipe for pipe in disused if pipe not in needed]:
        network.drop_pipes(dropped, "it is marked as abandoned, removed or proposed")
        network.drop_unconnected_nodes()
        network.warnings.append(
            f"Left out, being marked as abandoned, removed or proposed: {some(p.name for p in dropped)}. "
            "Change that mark on any that carries water."
        )


def _only_ways_out(network: Network) -> set[Pipe]:
    """The disused pipes that lead on from where a working pipe ends, as far as the next working pipe."""
    meetings, needed = network.meetings(), set[Pipe]()
    reached: list[Node] = [pipe.outlet.node for pipe in network.pipes if not pipe.is_disused]
    while reached:
        node = reached.pop()
        leaving = [pipe for pipe, end in meetings[node] if end is pipe.inlet]
        if node.kind != "outfall" and all(pipe.is_disused and pipe not in needed for pipe in leaving):
            needed.update(leaving)
            reached += [pipe.outlet.node for pipe in leaving]
    return needed
