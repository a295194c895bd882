import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TurtleFigure, ViewProps } from "../schema";
import { countUpTo } from "../sorted";
import { Transport } from "../Transport";
import { Player } from "./player";
import { Sheet, useSheet } from "./Sheet";
import { type Box, timelineOf } from "./timeline";

/** A longer replay is hurried, so that the result is never long in coming. */
const MOST_SECONDS = 8;

/** The steps that are done, and the second that the replay has reached. */
interface Moment {
  done: number;
  clock: number;
}
const START: Moment = { done: 0, clock: 0 };
const END: Moment = { done: Infinity, clock: Infinity };

/** A live drawing plays as it arrives. Any other is shown finished, until Play is pressed. */
export function Turtle({ figure, width, onPlay }: ViewProps<TurtleFigure>) {
  const timeline = useMemo(() => timelineOf(figure.steps), [figure.steps]);
  const { steps, stops, ends } = timeline;
  const total = ends.at(-1) ?? 0;
  const [started, setStarted] = useState(
    () => Boolean(figure.live) && !matchMedia("(prefers-reduced-motion: reduce)").matches,
  );
  const [moment, setMoment] = useState(started ? START : END);
  const [speed, setSpeed] = useState(1);
  const done = Math.min(moment.done, steps.length);
  const playing = started && done < steps.length;

  const player = useRef<Player>(null);
  const sheet = useSheet(within(timeline.box, figure.window), width);
  const { view, canvas } = sheet;
  useLayoutEffect(() => {
    player.current = new Player(timeline, view, canvas.current as HTMLCanvasElement);
  }, [timeline, view]);
  useLayoutEffect(() => {
    player.current?.show(done, moment.clock - (ends[done - 1] ?? 0));
  }, [timeline, view, moment]);

  useLayoutEffect(() => {
    if (!playing) return;
    const rate = speed * Math.max(1, total / MOST_SECONDS);
    let [clock, before] = [moment.clock, performance.now()];
    let request = requestAnimationFrame(function tick(now) {
      clock = Math.min(total, clock + (rate * Math.max(0, now - before)) / 1000);
      before = now;
      setMoment({ done: countUpTo(ends, clock), clock });
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, timeline, speed]);

  const seek = (stop: number) => {
    const to = stops[stop] ?? 0;
    setStarted(false);
    setMoment(to === steps.length ? END : { done: to, clock: ends[to - 1] ?? 0 });
  };
  const toggle = () => {
    if (done === steps.length) setMoment(START);
    setStarted(!playing);
    if (!playing) onPlay?.();
  };
  return (
    <Sheet sheet={sheet} alt={figure.alt}>
      <Transport
        at={Math.max(0, countUpTo(stops, done) - 1)}
        length={stops.length}
        playing={playing}
        speed={speed}
        onToggle={toggle}
        onSeek={seek}
        onSpeed={setSpeed}
      />
    </Sheet>
  );
}

/** The part of the drawing that the program's own window would show, if it shows any. */
function within(box: Box, window = box): Box {
  const [left, low] = [Math.max(box[0], window[0]), Math.max(box[1], window[1])];
  const [right, high] = [Math.min(box[2], window[2]), Math.min(box[3], window[3])];
  return left <= right && low <= high ? [left, low, right, high] : box;
}
