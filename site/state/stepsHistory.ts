/** What a variable or an object held at each step. Only the changes are kept. */

import { countUpTo } from "../figures/sorted";
import type { Form, Value } from "../protocol/steps";

const KEYFRAME_EVERY = 100;
const MAX_ITEMS = 1000;

export class History<T> {
  readonly steps: number[] = [];
  readonly values: T[] = [];

  add(step: number, value: T): void {
    this.steps.push(step);
    this.values.push(value);
  }

  at(step: number): T | undefined {
    return this.values[countUpTo(this.steps, step) - 1];
  }
}

type Edit = [size: number, at: number, removed: number, added: Value[]];

export interface Contents {
  /** Its whole length, though `items` may have only its ends. */
  size: number;
  items: Value[];
  /** For each item, whether this step put it there. */
  fresh: boolean[];
  hasChanged: boolean;
}

export class RecordedObject {
  readonly edits = new History<Edit>();
  private readonly keyframes: Value[][] = [];
  private latest: Value[] = [];

  constructor(
    readonly form: Form,
    readonly name: string,
    readonly head: number,
    readonly shape: number[],
    readonly columns: number,
  ) {}

  edit(step: number, edit: Edit): void {
    if (this.edits.steps.length % KEYFRAME_EVERY === 0) this.keyframes.push([...this.latest]);
    const [, at, removed, added] = edit;
    if (this.latest.length + added.length - removed > MAX_ITEMS) added.length = 0;
    this.latest.splice(at, removed, ...added);
    this.edits.add(step, edit);
  }

  /** Undefined if its contents had not been recorded by then. */
  at(step: number): Contents | undefined {
    const { steps, values } = this.edits;
    const [before, end] = [countUpTo(steps, step - 1), countUpTo(steps, step)];
    if (!end) return undefined;
    const keyframe = Math.floor(Math.min(before, end - 1) / KEYFRAME_EVERY);
    const items = [...(this.keyframes[keyframe] ?? [])];
    const fresh = items.map(() => false);
    for (let index = keyframe * KEYFRAME_EVERY; index < end; index++) {
      const [, at, removed, added] = values[index] as Edit;
      items.splice(at, removed, ...added);
      fresh.splice(at, removed, ...added.map(() => before > 0 && index >= before));
    }
    return {
      size: values[end - 1]?.[0] ?? 0,
      items,
      fresh,
      hasChanged: before > 0 && end > before,
    };
  }
}
