import { useState } from "preact/hooks";
import { t, tContext } from "../../messages";
import type { Mark } from "../schema";
import type { LayerProps } from "./layout";

const MARKS: Record<Mark, string> = {
  start: tContext("in a board's cell", "start"),
  coin: tContext("in a board's cell", "coin"),
  ice: tContext("in a board's cell", "ice"),
  wall: tContext("in a board's cell", "wall"),
  terminal: tContext("in a board's cell", "terminal"),
  goal: tContext("in a board's cell", "goal"),
  pit: tContext("in a board's cell", "pit"),
  cliff: tContext("in a board's cell", "cliff"),
  hole: tContext("in a board's cell", "hole"),
  puddle: tContext("in a board's cell", "puddle"),
  samosa: tContext("in a board's cell", "samosa"),
};

/** A see-through button over each cell. They share one tab stop; arrow keys move within it. */
export function CellButtons(props: LayerProps & { onCell: (cell: number) => void }) {
  const { figure, layout, onCell } = props;
  const { cells, cols } = figure;
  const [visited, setVisited] = useState<number>();
  const tabStop = Math.min(visited ?? figure.highlight?.[0] ?? 0, cells.length - 1);

  const move = (event: KeyboardEvent, button: HTMLElement, cell: number) => {
    const rowStart = cell - (cell % cols);
    const targets: Record<string, number> = {
      ArrowLeft: Math.max(cell - 1, rowStart),
      ArrowRight: Math.min(cell + 1, rowStart + cols - 1),
      ArrowUp: cell - cols,
      ArrowDown: cell + cols,
      Home: rowStart,
      End: rowStart + cols - 1,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    button.parentElement?.querySelectorAll("button")[target]?.focus();
  };

  const isCorridor = figure.kind === "corridor";
  const nameOf = (number: number, mark?: Mark) => {
    const name = isCorridor ? t("Square {number}", { number }) : t("Cell {number}", { number });
    return mark ? t("{cell}, {content}", { cell: name, content: MARKS[mark] }) : name;
  };
  return (
    <fieldset
      class="fig-cells"
      aria-label={
        isCorridor
          ? t("Squares: move with the arrow keys, choose with Enter")
          : t("Cells: move with the arrow keys, choose with Enter")
      }
      style={{
        left: `${layout.left}px`,
        top: `${layout.top}px`,
        gridTemplateColumns: `repeat(${cols}, ${layout.size}px)`,
        gridAutoRows: `${layout.size}px`,
      }}
    >
      {cells.map(({ mark }, cell) => (
        <button
          key={cell}
          type="button"
          class="fig-cell"
          tabIndex={cell === tabStop ? 0 : -1}
          aria-label={nameOf(cell, mark)}
          aria-current={figure.highlight?.includes(cell) || undefined}
          onFocus={() => setVisited(cell)}
          onClick={() => onCell(cell)}
          onKeyDown={(event) => move(event, event.currentTarget, cell)}
        />
      ))}
    </fieldset>
  );
}
