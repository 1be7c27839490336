"""Takes out the pipes that carry no rain: disused ones, and sanitary sewers beside storm sewers."""

from flood.network.elements import Network, Node, Pipe, some


def drop_dry_pipes(network: Network) -> None:
    disused = [pipe for pipe in network.pipes if pipe.is_disused]
    if 2 * len(disused) > len(network.pipes):  # the table is a plan, and they are what is to be tried
        network.warnings.append("Most pipes are marked as abandoned or proposed, so all were simulated.")
    else:
        _drop(network, disused, "abandoned, removed or proposed")
    sanitary = [pipe for pipe in network.pipes if pipe.service == "sanitary"]
    if any(pipe.service == "storm" for pipe in network.pipes):
        _drop(network, sanitary, "sanitary")
    elif sanitary:
        network.warnings.append(
            f"{len(sanitary):,} pipes are marked as sanitary and none as storm or combined, so the rain was "
            "sent into them all. A sanitary sewer takes far less."
        )


def _drop(network: Network, dry: list[Pipe], mark: str) -> None:
    """One stays if another pipe has no other way out: rain does run there, or its replacement is missing."""
    needed = _only_ways_out(network, set(dry))
    if kept := [pipe.name for pipe in dry if pipe in needed]:
        network.warnings.append(
            f"Marked as {mark}, but simulated, since other pipes have no other way out: {some(kept)}."
        )
    if dropped := [pipe for pipe in dry if pipe not in needed]:
        network.drop_pipes(dropped, f"it is marked as {mark}")
        network.drop_unconnected_nodes()
        network.warnings.append(
            f"Left out, being marked as {mark}: {some(pipe.name for pipe in dropped)}. "
            "Change that mark on any that carries rain."
        )


def _only_ways_out(network: Network, dry: set[Pipe]) -> set[Pipe]:
    """The `dry` pipes that lead on from where another pipe ends, as far as the next such pipe."""
    meetings, needed = network.meetings(), set[Pipe]()
    reached: list[Node] = [pipe.outlet.node for pipe in network.pipes if pipe not in dry]
    while reached:
        node = reached.pop()
        leaving = [pipe for pipe, end in meetings[node] if end is pipe.inlet]
        if node.kind != "outfall" and all(pipe in dry and pipe not in needed for pipe in leaving):
            needed.update(leaving)
            reached += [pipe.outlet.node for pipe in leaving]
    return needed
