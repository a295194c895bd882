/** Arrows across a board: a path, the outcomes of an action, and the wind. */
import { Arrow, Arrowhead, toward } from "../Arrow";
import { fittingSize } from "../lettering";
import { LANE, type LayerProps } from "./layout";

export function Trail({ figure: { path }, layout }: LayerProps) {
  if (path?.[0] === undefined) return null;
  const steps = new Map<string, [number, number]>();
  path.forEach((to, index) => {
    const from = path[index - 1] ?? to;
    if (from !== to) steps.set(`${from} ${to}`, [from, to]);
  });
  const head = Math.min(12, 0.3 * layout.size);
  const first = layout.centre(path[0]);
  const line = path.map(layout.centre).map(({ x, y }) => `${x},${y}`);
  return (
    <g class="fig-trail">
      <polyline points={line.join(" ")} stroke-width={head / 4} />
      <circle cx={first.x} cy={first.y} r={head / 3} />
      {[...steps].map(([key, [from, to]]) => {
        const [a, b] = [layout.centre(from), layout.centre(to)];
        return <Arrowhead key={key} from={a} to={toward(b, a, 0.28 * layout.size)} size={head} />;
      })}
    </g>
  );
}

export function Moves({ figure: { moves }, layout }: LayerProps) {
  if (!moves) return null;
  const { size } = layout;
  const stays = moves.some((move) => move.from === move.to);
  return (
    <g class="fig-moves">
      {moves.map((move) => {
        const [from, to] = [layout.centre(move.from), layout.centre(move.to)];
        const weight = 1.2 + move.weight * Math.min(4.5, size / 14);
        const head = Math.min(5 + 1.8 * weight, 0.28 * size);
        const loop = move.from === move.to;
        return (
          <g key={move.to}>
            {loop ? (
              <g transform={`translate(${to.x} ${to.y})`}>
                <Loop radius={0.31 * size} weight={Math.min(weight, size / 18)} head={head} />
              </g>
            ) : (
              <Arrow
                from={toward(from, to, stays ? 0.4 * size : 0)}
                to={toward(to, from, (from.x === to.x ? 0.17 : 0.27) * size)}
                weight={weight}
                head={head}
              />
            )}
            {!stays && <circle cx={from.x} cy={from.y} r={0.08 * size} />}
            <text {...to} font-size={fittingSize(move.label, (loop ? 0.5 : 0.58) * size, 14)}>
              {move.label}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** Most of a circle round the origin, ending in an arrowhead at the top. */
function Loop({ radius, weight, head }: { radius: number; weight: number; head: number }) {
  const at = (turns: number) => ({
    x: radius * Math.sin(2 * Math.PI * turns),
    y: -radius * Math.cos(2 * Math.PI * turns),
  });
  const [start, end] = [at(0.1), at(0.96)];
  return (
    <g class="fig-arrow">
      <path
        d={`M${start.x} ${start.y}A${radius} ${radius} 0 1 1 ${end.x} ${end.y}`}
        stroke-width={weight}
      />
      <Arrowhead from={at(0.94)} to={at(0.04)} size={head} />
    </g>
  );
}

export function Wind({ figure: { wind }, layout }: LayerProps) {
  if (!wind) return null;
  const { size, top, bottom } = layout;
  const apart = Math.min(5, 0.2 * size);
  const y = bottom + LANE.wind / 2 + 1;
  return (
    <g class="fig-wind">
      {wind.map((strength, col) => {
        const { x } = layout.centre(col);
        const reach = strength > 0 ? 7 : -7;
        if (strength === 0) {
          return (
            <text key={col} class="fig-faint" x={x} y={y}>
              0
            </text>
          );
        }
        return (
          <g key={col} font-size={Math.min(12, 0.55 * size)}>
            <rect
              x={x - size / 2}
              y={top}
              width={size}
              height={bottom - top}
              opacity={0.06 * Math.min(Math.abs(strength), 3)}
            />
            <Arrow
              from={{ x: x - apart, y: y + reach }}
              to={{ x: x - apart, y: y - reach }}
              head={6}
            />
            <text x={x + apart} y={y}>
              {Math.abs(strength)}
            </text>
          </g>
        );
      })}
    </g>
  );
}
