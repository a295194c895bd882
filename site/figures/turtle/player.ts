/** Shows any moment of a drawing. Going forwards, it paints only what is new. */

import { countUpTo } from "../sorted";
import { Surface, type View } from "./paint";
import { durations, type Pose, type Timeline, Turtles } from "./timeline";

export class Player {
  private readonly screen: Surface;
  private readonly ink: Surface;
  private readonly depths: number[];
  private turtles = new Turtles();
  private background = "#ffffff";
  private done = 0;

  constructor(
    private readonly timeline: Timeline,
    view: View,
    canvas: HTMLCanvasElement,
  ) {
    this.screen = new Surface(view, canvas);
    this.ink = new Surface(view);
    this.depths = timeline.marks.map(({ depth }) => depth);
  }

  /** After `done` steps, and `seconds` into the next. */
  show(done: number, seconds = 0): void {
    this.advance(done);
    const { screen, turtles } = this;
    screen.clear(this.background);
    screen.cover(this.ink);
    const poses = new Map(turtles.poses);
    const step = this.timeline.steps[done];
    if (seconds > 0 && (step?.[0] === "line" || step?.[0] === "move")) {
      const from = turtles.of(step[1]);
      const now = partWay(from, step[2], step[3], step[4], seconds);
      const [, , color, , width] = from.pen;
      if (step[0] === "line") {
        screen.paint([{ shown: ["segment", from.x, from.y, now.x, now.y, color, width] }]);
      }
      poses.set(step[1], now);
    }
    for (const pose of poses.values()) screen.turtle(pose);
  }

  private advance(done: number): void {
    const { steps, marks } = this.timeline;
    let isStale = done < this.done;
    if (isStale) [this.turtles, this.background, this.done] = [new Turtles(), "#ffffff", 0];
    // A fill goes under its outline, so what was drawn since it began is painted again.
    let from = this.done;
    for (const step of steps.slice(this.done, done)) {
      this.turtles.take(step);
      if (step[0] === "background") this.background = step[1];
      else if (step[0] === "erase") isStale = true;
      else if (step[0] === "polygon") from = Math.min(from, step[1]);
    }
    if (isStale) this.ink.clear();
    const first = isStale ? 0 : countUpTo(this.depths, from - 1);
    const fresh = marks.slice(first, countUpTo(this.depths, done));
    this.ink.paint(fresh.filter(({ born, gone }) => born < done && gone >= done));
    this.done = done;
  }
}

function partWay(from: Pose, x: number, y: number, heading: number, seconds: number): Pose {
  const [turning, moving] = durations(from, x, y, heading);
  const turned = seconds < turning ? seconds / turning : 1;
  const moved = Math.max(0, Math.min(1, (seconds - turning) / moving));
  return {
    ...from,
    x: from.x + (x - from.x) * moved,
    y: from.y + (y - from.y) * moved,
    heading: from.heading + (heading - from.heading) * turned,
  };
}
