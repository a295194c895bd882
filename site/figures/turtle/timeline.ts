/** Works out from a drawing's steps what is on the screen at each, and when. */
import { textWidth } from "../lettering";
import type { Step, StepOf } from "./schema";

export const PIXELS_PER_POINT = 4 / 3;
export const LINE_HEIGHT = 1.2;
/** What Tk's turtle takes over one hop of its animation, with the time to draw it. */
const HOP_SECONDS = 0.016;

/** Left, bottom, right and top. */
export type Box = [number, number, number, number];

export interface Pose {
  x: number;
  y: number;
  heading: number;
  pen: StepOf<"pen">;
  shape: StepOf<"shape">;
}

export type Line = ["segment", number, number, number, number, color: string, width: number];

export interface Mark {
  shown: Line | StepOf<"dot" | "polygon" | "text">;
  /** The steps that draw it and erase it. */
  born: number;
  gone: number;
  depth: number;
}

export interface Timeline {
  steps: Step[];
  /** From the bottom up. */
  marks: Mark[];
  /** The second at which each step ends. */
  ends: Float64Array;
  /** The numbers of steps done at which the slider can stop. */
  stops: number[];
  box: Box;
}

/** Every turtle's pose, by its number. */
export class Turtles {
  readonly poses = new Map<number, Pose>();

  of(turtle: number): Pose {
    const pose = this.poses.get(turtle) ?? {
      x: 0,
      y: 0,
      heading: 0,
      pen: ["pen", turtle, "#000000", "#000000", 1, null],
      shape: ["shape", turtle, 1, []],
    };
    this.poses.set(turtle, pose);
    return pose;
  }

  take(step: Step): void {
    if (step[0] === "pen") this.of(step[1]).pen = step;
    else if (step[0] === "shape") this.of(step[1]).shape = step;
    else if (step[0] === "line" || step[0] === "move" || step[0] === "jump") {
      const pose = this.of(step[1]);
      [, , pose.x, pose.y, pose.heading] = step;
    }
  }
}

/** The seconds that a turtle takes to turn, and then to move. */
export function durations(from: Pose, x: number, y: number, heading: number): [number, number] {
  const speed = from.pen[5];
  if (!speed) return [0, speed === 0 ? HOP_SECONDS : 0];
  const turn = Math.min(Math.abs(heading - from.heading), 720) / (3 * speed);
  const move = Math.min(Math.hypot(x - from.x, y - from.y), 2000) / (3 * speed * 1.1 ** speed);
  return [turn * HOP_SECONDS, (1 + move) * HOP_SECONDS];
}

export function timelineOf(steps: Step[]): Timeline {
  const turtles = new Turtles();
  const marks = new Map<number, Mark>();
  const ends = new Float64Array(steps.length);
  const stops = [steps.length];
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  let clock = 0;
  for (const [index, step] of steps.entries()) {
    const add = (shown: Mark["shown"], depth = index) => {
      marks.set(index, { shown, born: index, gone: Infinity, depth });
      enclose(box, shown);
    };
    if (step[0] === "line" || step[0] === "move") {
      const [, turtle, x, y, heading] = step;
      const from = turtles.of(turtle);
      const [turning, moving] = durations(from, x, y, heading);
      clock += turning + moving;
      if (step[0] === "line") add(["segment", from.x, from.y, x, y, from.pen[2], from.pen[4]]);
      for (const place of from.shape[3].length ? [from, { x, y }] : []) {
        grow(box, place.x, place.y, 0);
      }
    } else if (step[0] === "polygon") add(step, Math.min(step[1], index) - 0.5);
    else if (step[0] === "dot" || step[0] === "text") add(step);
    else if (step[0] === "frame") clock += HOP_SECONDS;
    else if (step[0] === "erase") {
      for (const mark of step[1].map((born) => marks.get(born))) if (mark) mark.gone = index;
    }
    if (!["pen", "shape", "jump", "frame"].includes(step[0])) stops.splice(-1, 0, index);
    turtles.take(step);
    ends[index] = clock;
  }
  for (const { x, y, shape } of turtles.poses.values()) {
    if (shape[3].length) grow(box, x, y, Math.max(...shape[3].map(Math.abs)));
  }
  if (box[0] > box[2]) grow(box, 0, 0, 0);
  return { steps, marks: [...marks.values()].sort((a, b) => a.depth - b.depth), ends, stops, box };
}

function enclose(box: Box, shown: Mark["shown"]): void {
  if (shown[0] === "segment") {
    grow(box, shown[1], shown[2], shown[6] / 2);
    grow(box, shown[3], shown[4], shown[6] / 2);
  } else if (shown[0] === "dot") grow(box, shown[1], shown[2], shown[3] / 2);
  else if (shown[0] === "polygon") {
    const points = shown[5];
    for (let at = 1; at < points.length; at += 2) {
      grow(box, points[at - 1] as number, points[at] as number, shown[4] / 2);
    }
  } else {
    const [, x, y, text, , align, , points] = shown;
    const [lines, size] = [text.split("\n"), points * PIXELS_PER_POINT];
    const width = Math.max(...lines.map((line) => textWidth(line, size)));
    const left = x - width * { left: 0, center: 0.5, right: 1 }[align];
    grow(box, left, y, 0);
    grow(box, left + width, y + lines.length * size * LINE_HEIGHT, 0);
  }
}

function grow(box: Box, x: number, y: number, radius: number): void {
  box[0] = Math.min(box[0], x - radius);
  box[1] = Math.min(box[1], y - radius);
  box[2] = Math.max(box[2], x + radius);
  box[3] = Math.max(box[3], y + radius);
}
