"""Small sketches of boxes and labelled arrows."""

from steplab.show.draft import Draft
from steplab.show.reading import describe, entries, items, listed, number, text
from steplab.show.screen import Json

MAX_NODES = 24
MAX_EDGES = 48
_SHAPES = ("box", "circle", "dot", "end")


def diagram(
    nodes: object,
    edges: object = (),
    *,
    highlight: object = None,
    title: str | None = None,
    caption: str | None = None,
    live: bool = False,
) -> Json:
    """Draw `{name: (column, row[, shape[, label]])}`, joined by `(from, to[, label])` arrows.

    show.diagram({"Agent": (0, 0), "World": (1, 0)}, [("Agent", "World", "action")])
    """
    sketch = Draft("diagram")
    placed = _read_nodes(sketch, nodes)
    names = list(placed)
    sketch.say(f"A diagram of {listed(names, MAX_NODES) or 'nothing'}.")
    links = _read_edges(sketch, edges, names)
    sketch.data.update(nodes=list(placed.values()), edges=links)
    several = None if isinstance(highlight, tuple) else items(highlight, MAX_NODES + MAX_EDGES)
    for part in [highlight] if several is None else several:
        if part is None:
            continue
        ends = [text(end, 40) for end in items(part, 2) or [part]]
        found = [link for link in links if [names[link["from"]], names[link["to"]]] == ends]
        found += [placed[name] for name in names if [name] == ends]
        for shape in found:
            shape["highlight"] = True
        if found:
            sketch.say(f"Highlighted: {' to '.join(ends)}.")
        else:
            sketch.note(f"There is no {describe(part)} to highlight.")
    return sketch.send(title, caption, live)


def _read_nodes(sketch: Draft, nodes: object) -> dict[str, Json]:
    pairs = entries(nodes, MAX_NODES + 1)
    if pairs is None:
        sketch.note(f"The nodes should be a dict, but are {describe(nodes)}.")
        return {}
    if len(pairs) > MAX_NODES:
        sketch.note(f"Only the first {MAX_NODES} nodes are drawn.")
    placed = {}
    for key, given in pairs[:MAX_NODES]:
        name, parts = text(key, 40), items(given, 4) or []
        shape = text(parts[2], 10) if len(parts) > 2 else "box"
        label = text(parts[3], 40) if len(parts) > 3 else "" if shape == "dot" else name
        match [number(part) for part in parts[:2]]:
            case [float(col), float(row)] if max(abs(col), abs(row)) <= 20 and shape in _SHAPES:
                placed[name] = {"label": label, "col": col, "row": row, "shape": shape}
            case _:
                sketch.note(
                    f"{name} needs a column and a row up to 20, and at most a shape "
                    f"({', '.join(_SHAPES)}) and a label, but has {describe(given)}."
                )
    return placed


def _read_edges(sketch: Draft, edges: object, names: list[str]) -> list[Json]:
    given = items(edges, MAX_EDGES + 1)
    if given is None:
        sketch.note(f"The edges should be a list, but are {describe(edges)}.")
        return []
    if len(given) > MAX_EDGES:
        sketch.note(f"Only the first {MAX_EDGES} edges are drawn.")
    links = []
    for edge in given[:MAX_EDGES]:
        match [text(part, 40) for part in items(edge, 3) or []]:
            case [source, target, *rest] if source in names and target in names:
                label = "".join(rest)
                links.append(
                    {"from": names.index(source), "to": names.index(target), "label": label}
                )
                sketch.say(f"{source} to {target}{f': {label}' if label else ''}.")
            case _:
                sketch.note(f"The edge {describe(edge)} does not join two of the nodes.")
    return links
