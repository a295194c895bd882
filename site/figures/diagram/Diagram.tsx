import { Arrow, type Point } from "../Arrow";
import type { DiagramFigure, ViewProps } from "../schema";
import { EDGE_FONT, LINE_HEIGHT, layOut, NODE_FONT, type Node } from "./layout";

const TALLEST = 340;

export function Diagram({ figure, width }: ViewProps<DiagramFigure>) {
  const { nodes, links, view } = layOut(figure, width);
  const scale = Math.min(1, width / view.width, TALLEST / view.height);
  return (
    <svg
      class="fig-drawing fig-diagram"
      role="img"
      aria-label={figure.alt}
      viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
      width={view.width * scale}
      height={view.height * scale}
    >
      {links.map(({ from, to, via, label, highlight }, index) => (
        <g key={index} class={highlight ? "fig-link fig-lit" : "fig-link"}>
          <Arrow from={from} to={to} via={via} weight={highlight ? 2.75 : 1.5} />
          <Lines {...label} fontSize={EDGE_FONT} />
        </g>
      ))}
      {nodes.map((node, index) => (
        <g key={index} class={node.highlight ? "fig-node fig-lit" : "fig-node"}>
          <Shape {...node} />
          {node.shape === "dot" ? (
            <g class="fig-start-aligned">
              <Lines {...node} x={node.x + 12} fontSize={EDGE_FONT} />
            </g>
          ) : (
            <Lines {...node} fontSize={NODE_FONT} />
          )}
        </g>
      ))}
    </svg>
  );
}

function Shape({ shape, x, y, rx, ry }: Node) {
  if (shape === "dot") return <circle cx={x} cy={y} r={rx} />;
  if (shape === "circle") return <ellipse cx={x} cy={y} rx={rx} ry={ry} />;
  return (
    <>
      {(shape === "end" ? [0, 4] : [0]).map((inset) => (
        <rect
          key={inset}
          x={x - rx + inset}
          y={y - ry + inset}
          width={2 * (rx - inset)}
          height={2 * (ry - inset)}
          rx={8 - inset}
        />
      ))}
    </>
  );
}

function Lines({ x, y, lines, fontSize }: Point & { lines: string[]; fontSize: number }) {
  return (
    <>
      {lines.map((line, index) => (
        <text
          key={index}
          x={x}
          y={y + (index - (lines.length - 1) / 2) * LINE_HEIGHT}
          font-size={fontSize}
        >
          {line}
        </text>
      ))}
    </>
  );
}
