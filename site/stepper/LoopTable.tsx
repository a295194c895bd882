/** A loop as a table: a row for each turn so far, with the variables as that turn left them. */

import { countUpTo } from "../figures/sorted";
import { type Column, columnsOf, type Turns } from "../state/stepsLoops";
import { Objects } from "../state/stepsMoment";
import type { Trace } from "../state/stepsTrace";
import { brief } from "./brief";
import { BriefView } from "./ValueView";
import { counted } from "./words";

const FIRST_ROWS = 3;
const LATEST_ROWS = 9;
const MAX_COLUMNS = 8;

interface Props {
  trace: Trace;
  at: number;
  turns: Turns;
  moveTo(step: number): void;
}

export function LoopTable({ trace, at, turns, moveTo }: Props) {
  const columns = columnsOf(trace, turns).slice(0, MAX_COLUMNS);
  // A turn has its row once its heading has run.
  const count = countUpTo(turns.starts, at - 1);
  const from = count > FIRST_ROWS + LATEST_ROWS ? count - LATEST_ROWS : FIRST_ROWS;
  const range = (start: number, end: number) =>
    Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);
  const row = (label: string, step: number, isCurrent: boolean) => (
    <tr key={label} aria-current={isCurrent || undefined}>
      <th scope="row">
        <button type="button" class="link" onClick={() => moveTo(step)}>
          {label}
        </button>
      </th>
      <Cells objects={new Objects(trace, step)} columns={columns} />
    </tr>
  );
  const turn = (index: number) =>
    row(counted(index + 1), Math.min(turns.ends[index] ?? at, at), index === count - 1);
  return (
    <div class="steps-loop" tabIndex={0}>
      <table>
        <caption>The loop on line {turns.loop.first}, after each turn</caption>
        <thead>
          <tr>
            <th scope="col">Turn</th>
            {columns.map(([name]) => (
              <th scope="col">
                <samp>{name}</samp>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row("Before", turns.first, count === 0)}
          {range(0, Math.min(count, FIRST_ROWS)).map(turn)}
          {from > FIRST_ROWS && (
            <tr>
              <td colSpan={columns.length + 1}>⋮</td>
            </tr>
          )}
          {range(from, count).map(turn)}
        </tbody>
      </table>
    </div>
  );
}

function Cells({ objects, columns }: { objects: Objects; columns: Column[] }) {
  return (
    <>
      {columns.map(([, history]) => {
        const value = history.at(objects.at) ?? null;
        return (
          <td>
            <samp>{value !== null && <BriefView of={brief(objects, value, 26)} />}</samp>
          </td>
        );
      })}
    </>
  );
}
