import { t, tContext } from "../../messages";
import { Arrow, type Point } from "../Arrow";
import { fittingSize, textWidth, withMinus } from "../lettering";
import type { BoardFigure } from "../schema";
import { LANE, type LayerProps } from "./layout";
import { Sprite } from "./Sprite";

type Token = NonNullable<BoardFigure["agent"]>;

/** The player or ball, how it got there, and what it earned. */
export function Agent({ figure, layout }: LayerProps) {
  const { agent } = figure;
  const middle = { x: layout.width / 2, y: layout.top };
  if (!agent) return <Result figure={figure} layout={layout} x={middle.x} />;
  const { at, size } = stance(agent, { figure, layout });
  const lost = agent.cell === null;
  const pastEnd = lost && figure.kind === "corridor" && agent.side !== undefined;
  const from = agent.from === undefined || (lost && !pastEnd) ? null : layout.centre(agent.from);
  const words = withMinus(agent.text ?? "");
  const forward = agent.heading === "left" ? -size : size;
  return (
    <g>
      {from && <Hop from={from.x} to={at.x} y={layout.top - 3} />}
      <g
        class={lost ? "fig-token fig-lost" : "fig-token"}
        style={{ transform: `translate(${at.x}px, ${at.y}px)` }}
      >
        <Sprite name={agent.token} at={{ x: 0, y: 0 }} size={size} />
        {agent.heading && !lost && (
          <Arrow
            from={{ x: 0.3 * forward, y: 0 }}
            to={{ x: 0.8 * forward, y: 0 }}
            weight={Math.max(1.5, size / 26)}
          />
        )}
      </g>
      {pastEnd && (
        <text
          class="fig-unknown"
          x={at.x}
          y={layout.bottom + LANE.numbers - 8}
          font-size={fittingSize(words, 0.75 * layout.size, 12)}
        >
          {words}
        </text>
      )}
      {lost && !pastEnd && (
        <text class="fig-unknown fig-start-aligned" x={at.x + 14} y={at.y} font-size={13}>
          {words} ?
        </text>
      )}
      <Result figure={figure} layout={layout} x={lost && !pastEnd ? 0 : at.x} />
    </g>
  );
}

/** Where the token stands. With no cell, that is past an end, or beside the board. */
function stance(agent: Token, { figure, layout }: LayerProps): { at: Point; size: number } {
  const { size } = layout;
  if (agent.cell !== null) {
    const { x, y } = layout.centre(agent.cell);
    const content = figure.cells[agent.cell];
    const aboveText = content?.value !== undefined || content?.label !== undefined;
    return aboveText ? { at: { x, y: y - 0.16 * size }, size: 0.7 * size } : { at: { x, y }, size };
  }
  if (figure.kind === "corridor" && agent.side) {
    const x = agent.side === "left" ? layout.left - 0.4 * size : layout.right + 0.4 * size;
    return { at: { x, y: layout.centre(0).y }, size };
  }
  const y = figure.kind === "corridor" ? LANE.hop / 2 : layout.height - LANE.stray / 2;
  return { at: { x: layout.width / 2 - 16, y }, size: 42 };
}

function Hop({ from, to, y }: { from: number; to: number; y: number }) {
  const via =
    from === to
      ? [-1, 1].map((side) => ({ x: to + 20 * side, y: y - 20 }))
      : [{ x: (from + to) / 2, y: y - 24 }];
  const apart = from === to ? 5 : 0;
  return (
    <g class="fig-hop">
      <Arrow from={{ x: from - apart, y }} to={{ x: to + apart, y }} via={via} />
    </g>
  );
}

/** A tag above the token with the reward, and whether the episode is over. */
function Result({ figure: { reward, done }, layout, x }: LayerProps & { x: number }) {
  if (reward === undefined && !done) return null;
  const words = [
    reward && t("reward {reward}", { reward: withMinus(reward) }),
    done && tContext("an episode", "done"),
  ]
    .filter(Boolean)
    .join(" · ");
  const half = textWidth(words, 12) / 2 + 12;
  const centre = Math.min(Math.max(x, half + 1), layout.width - half - 1);
  const tone = reward?.startsWith("+") ? "gain" : reward === "?" ? "wrong" : "plain";
  return (
    <g class={`fig-result fig-result-${tone}`}>
      <rect x={centre - half} y={1} width={2 * half} height={20} rx={10} />
      <text x={centre} y={11}>
        {words}
      </text>
    </g>
  );
}
