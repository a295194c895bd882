/** Turns a diagram's coarse columns and rows into shapes and arrows, in pixels. */
import type { Point } from "../Arrow";
import { textWidth, wrap } from "../lettering";
import type { DiagramFigure } from "../schema";

export const NODE_FONT = 14;
export const EDGE_FONT = 13;
export const LINE_HEIGHT = 16;

/** Something with a centre and half its width and height. */
interface Box extends Point {
  rx: number;
  ry: number;
  lines: string[];
}

type Edge = DiagramFigure["edges"][number];
export type Node = DiagramFigure["nodes"][number] & Box;

export interface Link {
  from: Point;
  to: Point;
  via: Point[];
  label: Box;
  highlight: boolean | undefined;
}

export function layOut(figure: DiagramFigure, room: number) {
  const sized = figure.nodes.map((node) => ({ ...node, ...measure(node, room) }));
  const across = columnWidth(sized, figure.edges, room);
  const rowSpan = span(sized.map(({ row }) => row));
  const down = Math.min(104, Math.max(60, 260 / (rowSpan || 1)));
  const nodes = sized.map((node) => ({ ...node, x: node.col * across, y: node.row * down }));
  const links = figure.edges.flatMap((edge) => route(edge, figure.edges, nodes, room) ?? []);
  const boxes = [...nodes, ...links.map(({ label }) => label)];
  const xs = boxes.flatMap(({ x, rx }) => [x - rx - 4, x + rx + 4]);
  const ys = boxes.flatMap(({ y, ry }) => [y - ry - 4, y + ry + 4]);
  const [x, y] = boxes.length ? [Math.min(...xs), Math.min(...ys)] : [0, 0];
  return { nodes, links, view: { x, y, width: span(xs) || 1, height: span(ys) || 1 } };
}

function span(values: number[]): number {
  return values.length ? Math.max(...values) - Math.min(...values) : 0;
}

function textBox(text: string, fontSize: number, room: number): Box {
  const lines = wrap(text, room < 480 ? 12 : 20);
  const rx = Math.max(0, ...lines.map((line) => textWidth(line, fontSize))) / 2;
  return { x: 0, y: 0, rx, ry: (lines.length * LINE_HEIGHT) / 2, lines };
}

function measure({ label, shape }: DiagramFigure["nodes"][number], room: number): Box {
  const text = textBox(label, NODE_FONT, room);
  if (shape === "dot") return { ...text, rx: 6, ry: 6 };
  if (shape === "circle") {
    const ry = label ? Math.max(22, text.ry + 12) : 13;
    return { ...text, rx: Math.max(ry, text.rx + 10), ry };
  }
  return { ...text, rx: Math.max(22, text.rx + 12), ry: Math.max(20, text.ry + 11) };
}

/** As wide as the room allows, but never so narrow that neighbours or their labels collide. */
function columnWidth(nodes: Node[], edges: Edge[], room: number): number {
  let needed = 40;
  nodes.forEach((a, from) => {
    nodes.forEach((b, to) => {
      if (Math.abs(a.row - b.row) > 0.4 || a.col === b.col) return;
      const edge = edges.find((one) => one.from === from && one.to === to);
      const straight = edge && !edges.some((one) => one.from === to && one.to === from);
      const label = straight ? 2 * textBox(edge.label, EDGE_FONT, room).rx + 12 : 0;
      const gap = Math.max(edge ? 32 : 12, label);
      needed = Math.max(needed, (a.rx + b.rx + gap) / Math.max(Math.abs(a.col - b.col), 0.25));
    });
  });
  const cols = span(nodes.map(({ col }) => col)) || 1;
  const available = (room - 2 * Math.max(24, ...nodes.map(({ rx }) => rx)) - 10) / cols;
  return Math.max(needed, Math.min(available, needed + 70, Math.max(110, 440 / cols) + 40));
}

function route(edge: Edge, edges: Edge[], nodes: Node[], room: number): Link | undefined {
  const [a, b] = [nodes[edge.from], nodes[edge.to]];
  if (!a || !b) return undefined;
  const text = textBox(edge.label, EDGE_FONT, room);
  const twins = edges.filter(({ from, to }) => from === edge.from && to === edge.to);
  const turn = twins.indexOf(edge);
  const { highlight } = edge;
  if (a === b) {
    const side = turn % 2 ? 1 : -1;
    const via = [-30, 30].map((dx) => ({ x: a.x + dx, y: a.y + side * (a.ry + 40) }));
    const [from, to] = via.map((point) => rim(a, point)) as [Point, Point];
    const label = { ...text, x: a.x, y: a.y + side * (a.ry + 34 + text.ry) };
    return { from, to, via, label, highlight };
  }
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  let normal = { x: (b.y - a.y) / length, y: (a.x - b.x) / length };
  const returns = edges.some(({ from, to }) => from === edge.to && to === edge.from);
  const blocked = nodes.some((node) => node !== a && node !== b && isBetween(node, a, b));
  const curved = returns || blocked || twins.length > 1;
  // A straight arrow's label goes above it, or to its right.
  const flip = curved ? !returns && turn % 2 === 1 : (normal.y || -normal.x) > 0;
  if (flip) normal = { x: -normal.x, y: -normal.y };
  const lane = returns ? turn : Math.floor(turn / 2);
  const bend = curved ? (blocked ? 100 : Math.min(70, 0.4 * length)) + 56 * lane : 0;
  const aside = (distance: number) => ({
    x: (a.x + b.x) / 2 + normal.x * distance,
    y: (a.y + b.y) / 2 + normal.y * distance,
  });
  const control = aside(bend);
  const [from, to] = [rim(a, curved ? control : b), rim(b, curved ? control : a)];
  const middle = curved
    ? { x: (from.x + 2 * control.x + to.x) / 4, y: (from.y + 2 * control.y + to.y) / 4 }
    : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const clear = 4 + Math.abs(normal.x) * text.rx + Math.abs(normal.y) * text.ry;
  const label = { ...text, x: middle.x + normal.x * clear, y: middle.y + normal.y * clear };
  return { from, to, via: curved ? [control] : [], label, highlight };
}

function isBetween(node: Node, a: Point, b: Point): boolean {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = ((node.x - a.x) * dx + (node.y - a.y) * dy) / (dx * dx + dy * dy);
  const miss = Math.hypot(a.x + share * dx - node.x, a.y + share * dy - node.y);
  return share > 0 && share < 1 && miss < node.ry;
}

/** Where a line from a node's centre to `target` leaves it, with a little air. */
function rim(node: Node, target: Point): Point {
  const [dx, dy] = [target.x - node.x, target.y - node.y];
  const [u, w] = [Math.abs(dx) / (node.rx + 3), Math.abs(dy) / (node.ry + 3)];
  const round = node.shape === "circle" || node.shape === "dot";
  const reach = (round ? Math.hypot(u, w) : Math.max(u, w)) || 1;
  return { x: node.x + dx / reach, y: node.y + dy / reach };
}
