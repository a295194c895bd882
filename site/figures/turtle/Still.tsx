import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { TurtleFigure } from "../schema";
import { Player } from "./player";
import { Sheet, useSheet } from "./Sheet";
import { timelineOf } from "./timeline";

/** A drawing after `done` of its steps, in the frame that the whole of it needs. */
export function Still(props: { figure: TurtleFigure; width: number; done: number }) {
  const { figure, width, done } = props;
  const timeline = useMemo(() => timelineOf(figure.steps), [figure.steps]);
  const sheet = useSheet(timeline.box, width);
  const { view, canvas } = sheet;
  const player = useRef<Player>(null);
  useLayoutEffect(() => {
    player.current = new Player(timeline, view, canvas.current as HTMLCanvasElement);
  }, [timeline, view]);
  useLayoutEffect(() => player.current?.show(done), [timeline, view, done]);
  return (
    <Sheet sheet={sheet} alt={figure.alt}>
      {null}
    </Sheet>
  );
}
