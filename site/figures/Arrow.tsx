export interface Point {
  x: number;
  y: number;
}

/** The point `distance` along the way from `from` to `to`. */
export function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

interface ArrowProps {
  from: Point;
  to: Point;
  /** The control points of a Bézier curve: none, one or two. */
  via?: Point[];
  weight?: number;
  head?: number;
}

/** An arrow in the current colour, with its tip exactly at `to`. */
export function Arrow({ from, to, via = [], weight = 1.5, head = 5 + 2 * weight }: ArrowProps) {
  const behind = via.at(-1) ?? from;
  const pairs = [...via, toward(to, behind, head * 0.8)].map(({ x, y }) => `${x} ${y}`);
  return (
    <g class="fig-arrow">
      <path
        d={`M${from.x} ${from.y}${"LQC"[via.length]}${pairs.join(" ")}`}
        stroke-width={weight}
      />
      <Arrowhead from={behind} to={to} size={head} />
    </g>
  );
}

export function Arrowhead({ from, to, size }: { from: Point; to: Point; size: number }) {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <polygon
      points="0,0 -1,0.5 -0.85,0 -1,-0.5"
      fill="currentColor"
      transform={`translate(${to.x} ${to.y}) rotate(${degrees}) scale(${size})`}
    />
  );
}
