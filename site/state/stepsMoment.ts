/** The calls and their variables at one step, with what has changed and what is shared. */

import { countUpTo } from "../figures/sorted";
import { RESULT, type Value } from "../protocol/steps";
import type { Contents, RecordedObject } from "./stepsHistory";
import type { Call, Trace } from "./stepsTrace";

/** Of a deep stack, the innermost calls and the outermost are shown. */
const INNER_CALLS = 7;
const MAX_VARIABLES = 60;
const MAX_VISITS = 3000;

export interface Variable {
  name: string;
  value: Value;
  change: "new" | "changed" | undefined;
  /** The value that it had before this step, if it had another. */
  former: Value | undefined;
  /** The first variable shown with this very object, if that is another one. */
  sameAs: { name: string; group: Group } | undefined;
}

/** A call's variables, or a file's. */
export interface Group {
  key: number;
  call: Call;
  isGlobal: boolean;
  /** Where the call is waiting for the one that it made. */
  waitingAt: number | undefined;
  /** How many calls between the group before and this one are left out. */
  skipped: number;
  variables: Variable[];
}

/** The objects as they are at one step. */
export class Objects {
  private readonly read = new Map<number, Contents | undefined>();

  constructor(
    readonly trace: Trace,
    readonly at: number,
  ) {}

  get(value: Value): RecordedObject | undefined {
    return typeof value === "number" ? this.trace.objects.get(value) : undefined;
  }

  contents(value: Value): Contents | undefined {
    if (typeof value !== "number") return undefined;
    if (!this.read.has(value)) this.read.set(value, this.get(value)?.at(this.at));
    return this.read.get(value);
  }
}

export class Moment extends Objects {
  readonly groups: Group[] = [];
  /** A letter for each object that is reached in more than one way. */
  readonly labels = new Map<Value, string>();
  /** The objects that this step changed, and those that hold them. */
  readonly changed = new Set<Value>();

  constructor(trace: Trace, at: number) {
    super(trace, at);
    const { call: current } = trace.step(at);
    const stack: Call[] = [];
    for (let call: Call | undefined = current; call; call = call.caller) stack.push(call);
    const skipped = stack.splice(INNER_CALLS, Math.max(0, stack.length - INNER_CALLS - 1)).length;
    for (const [index, call] of stack.entries()) {
      const own = call.steps[countUpTo(call.steps, at) - 1] ?? at;
      const waitingAt = call === current ? undefined : trace.step(own).line;
      this.addGroup(call, !call.name, waitingAt, index === INNER_CALLS ? skipped : 0);
    }
    if (!this.groups.some(({ key }) => key === current.globals)) this.addGroup(current, true);
    this.link();
  }

  private addGroup(call: Call, isGlobal: boolean, waitingAt?: number, skipped = 0): void {
    const { trace, at } = this;
    // A comprehension at the top level has variables of its own.
    const owners = isGlobal ? [call.globals, ...(call.name ? [] : [call.number])] : [call.number];
    const isStart = call.steps[0] === at && (!isGlobal || !!call.name);
    const variables = new Map<string, Variable>();
    for (const [name, history] of owners.flatMap((owner) => [...trace.variablesOf(owner)])) {
      const [value = null, before = null] = [history.at(at), history.at(at - 1)];
      if (value === null || name === RESULT) continue;
      const isSame = isStart || value === before;
      const change = isSame ? undefined : before === null ? "new" : "changed";
      const former = change && before !== null ? before : undefined;
      variables.set(name, { name, value, change, former, sameAs: undefined });
    }
    const all = [...variables.values()];
    const shown = all.filter(({ change }, index) => change || index >= all.length - MAX_VARIABLES);
    const key = isGlobal ? call.globals : call.number;
    this.groups.push({ key, call, isGlobal, waitingAt, skipped, variables: shown });
  }

  private link(): void {
    const holders = new Map<Value, Value[]>();
    const named = new Map<Value, Variable["sameAs"]>();
    const reach = (value: Value, holder: Value) => {
      if (typeof value !== "number") return;
      if (holders.has(value)) holders.get(value)?.push(holder);
      else holders.set(value, [holder]);
    };
    for (const group of this.groups.toReversed()) {
      for (const variable of group.variables) {
        reach(variable.value, "");
        if (typeof variable.value !== "number") continue;
        variable.sameAs = named.get(variable.value);
        if (!variable.sameAs) named.set(variable.value, { name: variable.name, group });
      }
    }
    let visits = 0;
    for (const value of holders.keys()) {
      if (++visits > MAX_VISITS) break;
      const contents = this.contents(value);
      if (contents?.hasChanged) this.changed.add(value);
      for (const item of contents?.items ?? []) reach(item, value);
    }
    for (const value of this.changed) {
      for (const holder of holders.get(value) ?? []) if (holder !== "") this.changed.add(holder);
    }
    const isShared = ([value, from]: [Value, Value[]]) =>
      from.length > 1 && this.get(value)?.form !== "tuple";
    const shared = [...holders].filter(isShared).map(([value]) => value as number);
    for (const [index, value] of shared.sort((a, b) => a - b).entries()) {
      const round = Math.floor(index / 26);
      this.labels.set(value, String.fromCharCode(65 + (index % 26)) + (round ? round + 1 : ""));
    }
    for (const variable of this.groups.flatMap(({ variables }) => variables)) {
      if (this.changed.has(variable.value)) variable.change ??= "changed";
    }
  }
}
