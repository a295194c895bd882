import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t, tContext } from "../../messages";
import { Choice } from "../Controls";
import type { DrawingsFigure, ViewProps } from "../schema";
import { Surface } from "./paint";
import { Sheet, useSheet } from "./Sheet";
import { type Box, type Timeline, timelineOf } from "./timeline";

const CHOICES = {
  both: tContext("drawings", "Both"),
  yours: tContext("drawings", "Yours"),
  expected: tContext("drawings", "Expected"),
};
/** These are also in the legend. */
const PALE = 0.25;
const BOLDER = 6;
const RING = "#d81b60";

/** A learner's finished drawing together with the expected one, in the same place and scale. */
export function Drawings({ figure, width }: ViewProps<DrawingsFigure>) {
  const [shown, setShown] = useState("both");
  const yours = useMemo(() => timelineOf(figure.yours), [figure.yours]);
  const expected = useMemo(() => timelineOf(figure.expected), [figure.expected]);
  const sheet = useSheet(around(yours.box, expected.box), width);
  const { view, canvas } = sheet;
  useLayoutEffect(() => {
    const screen = new Surface(view, canvas.current as HTMLCanvasElement);
    const solid = shown === "expected" ? expected : yours;
    screen.clear(backgroundOf(solid));
    screen.paint(solid.marks);
    if (shown === "both") {
      // Seen through, it looks to be underneath, and yet no fill of theirs can hide it.
      const pale = new Surface(view);
      pale.paint(
        expected.marks,
        expected.marks.length > 2000 ? 1 : BOLDER * Math.max(view.zoom, 0.5),
      );
      screen.cover(pale, PALE);
    }
    for (const [x, y] of figure.spots) screen.ring(x, y, RING);
  }, [figure, view, shown]);
  return (
    <Sheet sheet={sheet} alt={figure.alt}>
      <div class="fig-key">
        {shown === "both" && <Key name={CHOICES.yours} width={1.5} />}
        {shown === "both" && (
          <Key name={tContext("drawings", "Expected (pale)")} width={1 + BOLDER} opacity={PALE} />
        )}
        {figure.spots.length > 0 && (
          <span>
            <svg width="14" height="14" aria-hidden="true">
              <circle cx="7" cy="7" r="5.5" fill="none" stroke={RING} stroke-width="2" />
            </svg>
            {t("Look here")}
          </span>
        )}
      </div>
      <div class="fig-controls">
        <Choice
          label={tContext("drawings", "Show")}
          options={Object.entries(CHOICES)}
          chosen={shown}
          onChoose={setShown}
        />
      </div>
    </Sheet>
  );
}

function Key({ name, width, opacity }: { name: string; width: number; opacity?: number }) {
  return (
    <span>
      <svg width="26" height="14" aria-hidden="true">
        <path d="M3 7h20" stroke="#000" stroke-width={width} opacity={opacity} />
      </svg>
      {name}
    </span>
  );
}

function around(a: Box, b: Box): Box {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

function backgroundOf({ steps: [first] }: Timeline): string {
  return first?.[0] === "background" ? first[1] : "#ffffff";
}
