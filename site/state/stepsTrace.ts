/** A recording, put together from its chunks. A program can forge those, so none is relied on. */

import {
  type Chunk,
  type Limit,
  RESULT,
  STEP_KINDS,
  type StepKind,
  type Value,
} from "../protocol/steps";
import { History, RecordedObject } from "./stepsHistory";
import { RecordedOutput } from "./stepsOutput";

/** The worker has limits of its own. This one holds against a program that goes round them. */
const MAX_ENTRIES = 5_000_000;

export interface Call {
  number: number;
  caller: Call | undefined;
  depth: number;
  /** The number of its file's variables. */
  globals: number;
  file: string;
  /** Empty for the top level of a file. */
  name: string;
  /** Its own steps, without those of the calls that it makes. */
  steps: number[];
}

export interface Step {
  kind: StepKind;
  call: Call;
  line: number;
}

export interface Loop {
  file: string;
  first: number;
  last: number;
}

export type Variables = Map<string, History<Value | null>>;

export class Trace {
  readonly steps: Step[] = [];
  readonly objects = new Map<number, RecordedObject>();
  readonly loops: Loop[] = [];
  readonly breakpoints: number[] = [];
  readonly output = new RecordedOutput();
  limit: Limit | null = null;
  /** Whether there is anything to step over or out of. */
  hasCalls = false;
  /** Whether any step is in a loop. */
  hasLoops = false;
  private readonly calls = new Map<number, Call>();
  private readonly scopes = new Map<number, Variables>();
  private entries = 0;

  add(chunk: Chunk): void {
    for (const part of Object.values(chunk)) if (Array.isArray(part)) this.entries += part.length;
    if (this.entries > MAX_ENTRIES) this.limit = "size";
    if (this.limit) return;
    this.limit = chunk.limit;
    for (const [number, from, globals, file, name] of chunk.calls) {
      const caller = this.calls.get(from);
      const depth = caller ? caller.depth + 1 : 0;
      this.calls.set(number, { number, caller, depth, globals, file, name, steps: [] });
    }
    for (const [file, first, last] of chunk.loops) this.loops.push({ file, first, last });
    for (let at = 0; at + 2 < chunk.steps.length; at += 3) {
      const [index, number, line] = chunk.steps.slice(at, at + 3) as [number, number, number];
      const [kind, call] = [STEP_KINDS[index], this.calls.get(number)];
      if (!kind || !call) continue;
      this.hasCalls ||= call.depth > 0 || !!call.name || kind === "item";
      this.hasLoops ||= this.loops.some(({ file, first }) => first === line && file === call.file);
      call.steps.push(this.steps.length);
      this.steps.push({ kind, call, line });
    }
    for (const [step, owner, name, value] of chunk.variables) {
      const variables = this.variablesOf(owner);
      const history = variables.get(name) ?? new History();
      history.add(step, value);
      this.scopes.set(owner, variables.set(name, history));
    }
    for (const [number, ...kind] of chunk.objects) {
      this.objects.set(number, new RecordedObject(...kind));
    }
    for (const [step, number, ...edit] of chunk.edits) this.objects.get(number)?.edit(step, edit);
    for (const step of chunk.breakpoints) this.breakpoints.push(step);
    for (const entry of chunk.output) this.output.add(entry);
  }

  /** An error that nothing catches is best seen where it was raised, so the recording ends there. */
  dropUnwinding(): void {
    for (;;) {
      const [before, last] = [this.steps.at(-2), this.steps.at(-1)];
      if (before?.kind !== "raise" || last?.kind !== "raise") return;
      if (before.call.caller !== last.call) return;
      last.call.steps.pop();
      this.steps.pop();
    }
  }

  get last(): number {
    return this.steps.length - 1;
  }

  step(index: number): Step {
    return this.steps[index] as Step;
  }

  /** `owner` is the number of a call, or of a file's variables. */
  variablesOf(owner: number): Variables {
    return this.scopes.get(owner) ?? new Map();
  }

  /** What the call returns or yields at this step, or the text of its error. */
  resultAt(index: number): Value {
    return this.variablesOf(this.step(index).call.number).get(RESULT)?.at(index) ?? "";
  }
}
