/** The steps of a turtle drawing. Places are in pixels with y upwards, and angles in degrees. */
import * as v from "valibot";
import { between, list, text, whole } from "../bounds";

// Python allows 200,000. A finished drawing that is told again takes up to three for a line.
const MAX_STEPS = 600_001;

export const coordinate = between(-1e30, 1e30);
const size = between(0, 1e30);
const turtle = whole(0, 9999);
const index = whole(0, MAX_STEPS);
/** An empty colour is transparent. */
const color = v.pipe(v.string(), v.regex(/^(#[0-9a-f]{6})?$/));
/** Each x is followed by its y. */
const points = list(coordinate, 2 * MAX_STEPS);

/** To x and y, after turning to a heading. A jump takes no time, and only a line draws. */
const travel = v.strictTuple([
  v.picklist(["line", "move", "jump"]),
  turtle,
  coordinate,
  coordinate,
  coordinate,
]);

const KINDS = {
  line: travel,
  move: travel,
  jump: travel,
  /** The colours of lines and fills, the width, and the speed, which is null under tracer(0). */
  pen: v.strictTuple([v.literal("pen"), turtle, color, color, size, v.nullable(whole(0, 10))]),
  /** The width of its outline, and its corners as it faces east. A hidden turtle has none. */
  shape: v.strictTuple([v.literal("shape"), turtle, size, list(coordinate, 2000)]),
  dot: v.strictTuple([v.literal("dot"), coordinate, coordinate, size, color]),
  /** The step that it lies under, its fill, and its outline's colour and width. */
  polygon: v.strictTuple([v.literal("polygon"), index, color, color, size, points]),
  /** After the alignment come the font's family, size in points and style. */
  text: v.strictTuple([
    v.literal("text"),
    coordinate,
    coordinate,
    text(2000),
    color,
    v.picklist(["left", "center", "right"]),
    text(60),
    size,
    v.picklist(["", "italic", "bold", "italic bold"]),
  ]),
  /** Takes away what these steps drew. */
  erase: v.strictTuple([v.literal("erase"), list(index, MAX_STEPS)]),
  background: v.strictTuple([v.literal("background"), color]),
  frame: v.strictTuple([v.literal("frame")]),
};

// A union would try each kind in turn, on every one of many steps.
const step = v.lazy((input) => {
  const kind = Array.isArray(input) ? input[0] : "";
  return Object.hasOwn(KINDS, kind) ? KINDS[kind as keyof typeof KINDS] : KINDS.frame;
});

export const steps = list(step, MAX_STEPS);

export type Step = v.InferOutput<typeof step>;
export type StepOf<Kind> = Extract<Step, [Kind, ...unknown[]]>;
