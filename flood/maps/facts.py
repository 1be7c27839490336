"""What the page says of a node or a pipe that is picked."""

from flood.network.elements import Node, Pipe, Structure


def described(part: Node | Pipe, is_modelled: bool) -> tuple[str, str]:
    """What it is, and its levels and sizes as they were modelled."""
    if isinstance(part, Pipe):
        kind = part.structure.kind.capitalize() if part.structure else "Pipe"
    else:
        kind = "Outfall" if part.outfall else "Tank" if part.tank else "Manhole"
    if not is_modelled:
        return kind, "Left out of the model."
    return kind, _of_pipe(part) if isinstance(part, Pipe) else _of_node(part)


def _of_node(node: Node) -> str:
    levels = {"Rim": node.rim, "Invert": node.invert}
    return " ".join(f"{name} {level:.2f} m." for name, level in levels.items() if level is not None)


def _of_pipe(pipe: Pipe) -> str:
    if pipe.structure:
        return (
            f"From {pipe.inlet.node.name} to {pipe.outlet.node.name}. {_duty(pipe, pipe.structure)}".strip()
        )
    size = f"{pipe.height:.3g} × {pipe.width:.3g}" if pipe.width else f"{pipe.height:.3g}"
    section = f"{size} m {pipe.shape.lower().replace('_', ' ')}"
    inlet, outlet = (f"{end.node.name} ({end.level:.2f} m)" for end in pipe.ends)
    return f"{section}, {pipe.length:,.0f} m long, from {inlet} to {outlet}."


def _duty(link: Pipe, structure: Structure) -> str:
    if structure.kind == "pump":
        return f"Up to {structure.capacity:.3g} m³/s." if structure.capacity else ""
    edge = "Crest" if structure.kind == "weir" else "Sill"
    return "" if link.inlet.level is None else f"{edge} at {link.inlet.level:.2f} m."
