/** What one run has printed and drawn, in order. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Figure, FigureSchema } from "../figures";
import type { JobEvent, Problem } from "../protocol/worker";
import { liveKey } from "../runtime/outbox";

export type Entry =
  | { kind: "out" | "err" | "note"; text: string }
  | { kind: "figure"; figure: Figure; live?: string }
  | { kind: "problem"; problem: Problem };

/** The worker has caps of its own. This one holds against a program that goes round them. */
const MAX_ENTRIES = 3000;
const MAX_ENTRY_CHARACTERS = 200_000;

export function validFigures(figures: unknown[]): Figure[] {
  return figures.flatMap((figure) => {
    const parsed = v.safeParse(FigureSchema, figure);
    return parsed.success ? [parsed.output] : [];
  });
}

export class Transcript {
  readonly entries = signal<readonly Entry[]>([]);
  /** Whether the program is waiting for a line of input. */
  readonly asking = signal(false);
  private pending: Entry[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  clear(): void {
    this.pending = [];
    this.finish();
  }

  receive(event: JobEvent): void {
    // What is on the page stays there until the job has repeated it.
    if (event.type === "restart") this.restart();
    else if (event.type === "again") this.clear();
    else if (event.type === "ask") this.ask();
    else if (event.type === "output") this.write(event.stream, event.text);
    else if (event.type === "problem") this.add({ kind: "problem", problem: event.problem });
    else if (event.type === "figure") {
      const [figure] = validFigures([event.figure]);
      if (figure) this.add({ kind: "figure", figure, live: liveKey(event.figure) });
    }
  }

  write(kind: "out" | "err" | "note", text: string): void {
    const last = this.pending.at(-1);
    const joins = last?.kind === kind && kind !== "note";
    if (joins) this.pending.pop();
    this.add({ kind, text: (joins ? last.text + text : text).slice(0, MAX_ENTRY_CHARACTERS) });
  }

  /** Puts everything on the page now. */
  finish(): void {
    this.asking.value = false;
    this.show();
  }

  private restart(): void {
    this.show();
    this.pending = [];
  }

  private ask(): void {
    this.show();
    this.asking.value = true;
  }

  private add(entry: Entry): void {
    const live = entry.kind === "figure" ? entry.live : undefined;
    const earlier = live ? this.pending.findIndex((e) => "live" in e && e.live === live) : -1;
    if (earlier >= 0) this.pending[earlier] = entry;
    else if (this.pending.length < MAX_ENTRIES || entry.kind === "problem")
      this.pending.push(entry);
    this.timer ??= setTimeout(() => this.show(), 30);
  }

  private show(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.entries.value = [...this.pending];
  }
}
