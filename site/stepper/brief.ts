/** Writes a value as Python would, and leaves out the middle of whatever is long. */

import type { Value } from "../protocol/steps";
import type { Contents, RecordedObject } from "../state/stepsHistory";
import type { Objects } from "../state/stepsMoment";

export interface Brief {
  parts: (string | Brief)[];
  length: number;
  /** The object that it stands for. */
  object?: number;
  isFresh?: boolean;
  /** Whether anything was left out. */
  isCut: boolean;
}

/** An item, with its key, attribute or index. A row of an array is one item of several cells. */
export interface Entry {
  /** Undefined in a set. */
  key: Value | undefined;
  cells: Value[];
  fresh: boolean[];
  /** How many items before it were not recorded. */
  gap: number;
}

const BRACKETS = { list: "[]", tuple: "()", set: "{}", dict: "{}", object: "()", array: "[]" };
const LEAST_ROOM = 12;

export function entriesOf(object: RecordedObject, { size, items, fresh }: Contents): Entry[] {
  const { form, head, columns } = object;
  const isKeyed = form === "dict" || form === "object";
  const stride = isKeyed ? 2 : columns || 1;
  const count = Math.floor(items.length / stride);
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [index * stride, (index + 1) * stride];
    const missing = index >= head ? size - count : 0;
    const position = form === "set" ? undefined : String(index + missing);
    return {
      key: isKeyed ? items[from] : position,
      cells: items.slice(from + Number(isKeyed), to),
      fresh: isKeyed ? [fresh.slice(from, to).includes(true)] : fresh.slice(from, to),
      gap: index === head ? missing : 0,
    };
  });
}

/** Whether items after the last entry were not recorded. */
export function lacksEnd({ shape, columns }: RecordedObject, size: number, entries: Entry[]) {
  const whole = columns ? (shape[0] ?? 0) : size;
  return entries.length < whole && !entries.some(({ gap }) => gap);
}

export const attributeName = (key: Value | undefined): string => String(key).slice(1, -1);

export function brief(objects: Objects, value: Value, room: number, within: Value[] = []): Brief {
  if (typeof value === "string") {
    const kept = Math.max(room, 2 * LEAST_ROOM);
    if (value.length <= kept) return joined([value]);
    return joined([`${value.slice(0, kept - LEAST_ROOM)}…${value.slice(1 - LEAST_ROOM)}`], true);
  }
  const [object, contents] = [objects.get(value), objects.contents(value)];
  if (!object || object.form === "opaque") {
    return { ...joined([`<${object?.name ?? "?"}>`]), object: value };
  }
  const [open, close] = brackets(object, contents?.size);
  if (!contents || within.includes(value) || within.length > 3) {
    return { ...joined([open, "…", close], !within.includes(value)), object: value };
  }
  const entries = entriesOf(object, contents);
  const inner = Math.max(LEAST_ROOM, entries.length > 1 ? room * 0.6 : room - 4);
  const write = (entry: Entry): Brief => {
    const cell = (at: number): Brief => ({
      ...brief(objects, entry.cells[at] ?? "", inner, [...within, value]),
      isFresh: entry.fresh[at],
    });
    if (object.columns) {
      const isNarrowed = object.columns < (object.shape[1] ?? 0);
      return joined(["[", fitted(entry.cells.length, cell, inner, entry.fresh, isNarrowed), "]"]);
    }
    if (object.form === "object") return joined([`${attributeName(entry.key)}=`, cell(0)]);
    if (object.form !== "dict") return cell(0);
    return joined([brief(objects, entry.key ?? "", LEAST_ROOM, [...within, value]), ": ", cell(0)]);
  };
  const fresh = entries.map(
    (entry) => entry.fresh.includes(true) || objects.contents(entry.cells[0] ?? "")?.hasChanged,
  );
  const isOpenEnded = lacksEnd(object, contents.size, entries);
  const items = fitted(
    entries.length,
    (at) => write(entries[at] as Entry),
    room,
    fresh,
    isOpenEnded,
  );
  return { ...joined([open, items, close]), object: value };
}

export const plainText = ({ parts }: Brief): string =>
  parts.map((part) => (typeof part === "string" ? part : plainText(part))).join("");

function brackets({ form, name }: RecordedObject, size: number | undefined): [string, string] {
  const [open = "", close = ""] = BRACKETS[form as keyof typeof BRACKETS];
  if (form === "object" || (form === "set" && size === 0)) return [`${name}(`, ")"];
  if (form === "array") return ["array([", "])"];
  const end = form === "tuple" && size === 1 ? ",)" : close;
  return name === form ? [open, end] : [`${name}(${open}`, `${end})`];
}

/** The first item, the last, one that has changed, and as many after the first as there is room for. */
function fitted(
  count: number,
  write: (index: number) => Brief,
  room: number,
  fresh: (boolean | undefined)[],
  isOpenEnded: boolean,
): Brief {
  const chosen = new Map<number, Brief>();
  let used = 0;
  const wanted = [0, fresh.lastIndexOf(true), isOpenEnded ? 0 : count - 1];
  for (const [rank, index] of [...wanted, ...Array(count).keys()].entries()) {
    if (index < 0 || index >= count || chosen.has(index)) continue;
    const item = write(index);
    used += item.length + 2;
    if (used > room && rank >= wanted.length) break;
    chosen.set(index, item);
  }
  const parts: Brief["parts"] = [];
  let next = 0;
  for (const [index, item] of [...chosen].sort(([a], [b]) => a - b)) {
    parts.push(...(index > next ? ["…", item] : [item]));
    next = index + 1;
  }
  if (next < count || isOpenEnded) parts.push("…");
  const spaced = parts.flatMap((part, at) => (at ? [", ", part] : [part]));
  return joined(spaced, parts.includes("…"));
}

function joined(parts: Brief["parts"], isCut = false): Brief {
  return {
    parts,
    length: parts.reduce((sum, part) => sum + part.length, 0),
    isCut: isCut || parts.some((part) => typeof part !== "string" && part.isCut),
  };
}
