/** A loop as a table: a row for each turn, with the variables as that turn left them. */

import { Fragment } from "preact";
import { countUpTo } from "../figures/sorted";
import { formatNumber, t, tContext } from "../messages";
import { type Column, columnsOf, type Turns } from "../state/stepsLoops";
import { Objects } from "../state/stepsMoment";
import type { Trace } from "../state/stepsTrace";
import { brief } from "./brief";
import { BriefView } from "./ValueView";

const MAX_ROWS = 25;
const AROUND = 4;
const MAX_COLUMNS = 8;

interface Props {
  trace: Trace;
  at: number;
  turns: Turns;
  moveTo(step: number): void;
}

export function LoopTable({ trace, at, turns, moveTo }: Props) {
  const columns = columnsOf(trace, turns).slice(0, MAX_COLUMNS);
  // A turn has begun once its heading has run.
  const current = at < turns.first ? -1 : countUpTo(turns.starts, at - 1);
  const shown = shownTurns(turns.starts.length, current);
  const row = (turn: number, place: number) => {
    const step = turn ? (turns.ends[turn - 1] ?? turns.last) : turns.first;
    return (
      <Fragment key={turn}>
        {turn > (shown[place - 1] ?? 0) + 1 && (
          <tr>
            <td colSpan={columns.length + 1}>⋮</td>
          </tr>
        )}
        <tr aria-current={turn === current || undefined} data-ahead={turn > current || undefined}>
          <th scope="row">
            <button type="button" class="link" onClick={() => moveTo(step)}>
              {turn ? formatNumber(turn) : tContext("a loop's first turn", "Before")}
            </button>
          </th>
          <Cells objects={new Objects(trace, step)} columns={columns} />
        </tr>
      </Fragment>
    );
  };
  return (
    <div class="steps-loop" tabIndex={0}>
      <table>
        <caption>
          {t("The loop on line {line}, after each turn", { line: turns.loop.first })}
        </caption>
        <thead>
          <tr>
            <th scope="col">{tContext("of a loop", "Turn")}</th>
            {columns.map(([name]) => (
              <th scope="col">
                <samp>{name}</samp>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{shown.map(row)}</tbody>
      </table>
    </div>
  );
}

/** Turn 0 is before the loop. Of a long one, these are its ends and the turns near `current`. */
function shownTurns(count: number, current: number): number[] {
  if (count < MAX_ROWS) return [...Array(count + 1).keys()];
  const near = Array.from({ length: 2 * AROUND + 1 }, (_, index) => current - AROUND + index);
  const turns = [...new Set([0, 1, 2, ...near, count - 1, count])];
  return turns.filter((turn) => turn >= 0 && turn <= count).sort((a, b) => a - b);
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
