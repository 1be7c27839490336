"""Ranks the repairs by how much each can change the result."""

from flood.model.runs import Run
from flood.network.elements import Network, Node, Pipe

# The share of the water passing a part that a wrong repair of this kind could send elsewhere.
_SHARES = {
    **dict.fromkeys(["dead_end", "edge_outfall", "reversed", "structure_estimated", "left_out"], 1.0),
    **dict.fromkeys(["size_estimated", "id_corrected"], 0.5),
    **dict.fromkeys(["shape_estimated", "snapped", "levels_swapped"], 0.2),
    **dict.fromkeys(["level_estimated", "value_ignored", "roughness_estimated"], 0.1),
    **dict.fromkeys(["level_adjusted", "length_estimated", "node_created", "split"], 0.05),
}


def rank_repairs(network: Network, run: Run) -> None:
    """Sorts them by `at_stake`: that share of the water which passed the part in `run`."""
    modelled = set(network.pipes)
    per_metre = run.inflow / (sum(pipe.length for pipe in network.pipes) or 1)

    def water_at(part: Node | Pipe) -> float:
        if isinstance(part, Node):
            return run.passed.get(part, 0.0)
        if part in modelled:
            return min(run.passed[end.node] for end in part.ends)
        # One that was left out took its own ground's rain with it.
        return per_metre * part.length if part.inlet.joined is not part.outlet.joined else 0.0

    for repair, part in network.repairs:
        repair.at_stake = round(_SHARES.get(repair.kind, 0.0) * water_at(part), 1)
    network.repairs.sort(key=lambda pair: -pair[0].at_stake)
