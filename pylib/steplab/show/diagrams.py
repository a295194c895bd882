"""Small sketches of boxes and labelled arrows."""

from steplab.grader.messages import joined, say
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
    nodes_listed = listed(names, MAX_NODES)
    sketch.say(say("diagram-of", nodes=nodes_listed) if nodes_listed else say("diagram-empty"))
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
            sketch.say(say("picture-highlighted", items=_edge(*ends) if ends[1:] else ends[0]))
        else:
            sketch.note(say("diagram-wrong-highlight", value=describe(part)))
    return sketch.send(title, caption, live)


def _edge(source: str, target: str) -> str:
    return say("diagram-edge", source=source, target=target)


def _read_nodes(sketch: Draft, nodes: object) -> dict[str, Json]:
    pairs = entries(nodes, MAX_NODES + 1)
    if pairs is None:
        sketch.note(say("diagram-wrong-nodes", value=describe(nodes)))
        return {}
    if len(pairs) > MAX_NODES:
        sketch.note(say("diagram-too-many-nodes", count=MAX_NODES))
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
                    say(
                        "diagram-wrong-node",
                        node=name,
                        shapes=", ".join(_SHAPES),
                        value=describe(given),
                    )
                )
    return placed


def _read_edges(sketch: Draft, edges: object, names: list[str]) -> list[Json]:
    given = items(edges, MAX_EDGES + 1)
    if given is None:
        sketch.note(say("diagram-wrong-edges", value=describe(edges)))
        return []
    if len(given) > MAX_EDGES:
        sketch.note(say("diagram-too-many-edges", count=MAX_EDGES))
    links = []
    for edge in given[:MAX_EDGES]:
        match [text(part, 40) for part in items(edge, 3) or []]:
            case [source, target, *rest] if source in names and target in names:
                label = "".join(rest)
                links.append(
                    {"from": names.index(source), "to": names.index(target), "label": label}
                )
                sketch.say(joined(joined(_edge(source, target), label, by=": "), ".", by=""))
            case _:
                sketch.note(say("diagram-wrong-edge", value=describe(edge)))
    return links
