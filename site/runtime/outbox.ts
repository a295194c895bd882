/** Caps and batches what a job sends, so that no print loop can flood the page. */

import type { WorkerEvent } from "../protocol/worker";

export const MAX_CHARACTERS = 100_000;
const MAX_FIGURES = 100;
const MAX_FIGURE_BYTES = 20_000_000;
/** The first writes go out at once: the next line of the program may never yield. */
const BURST = 100;
const INTERVAL_MS = 40;

export class Outbox {
  private queue: WorkerEvent[] = [];
  private characters = 0;
  private figures = 0;
  private figureBytes = 0;
  private live = new Set<string>();
  private credit = BURST;
  private credited = 0;

  constructor(private readonly post: (json: string) => void) {}

  reset(): void {
    this.characters = this.figures = this.figureBytes = 0;
    this.live.clear();
    this.credit = BURST;
  }

  get full(): boolean {
    return this.characters > MAX_CHARACTERS;
  }

  write(stream: "out" | "err", written: string): void {
    if (!written) return;
    const text = written.slice(0, Math.max(0, MAX_CHARACTERS - this.characters));
    this.characters += written.length;
    const last = this.queue.at(-1);
    if (last?.type === "output" && last.stream === stream) last.text += text;
    else this.queue.push({ type: "output", stream, text });
    if (!this.full) this.tick();
    else this.send({ type: "capped", what: "output", limit: MAX_CHARACTERS });
  }

  draw(figure: unknown, bytes: number): void {
    const key = liveKey(figure);
    if (key === undefined || !this.live.has(key)) {
      if (this.figures > MAX_FIGURES) return;
      this.figureBytes += bytes;
      if (++this.figures > MAX_FIGURES || this.figureBytes > MAX_FIGURE_BYTES) {
        this.figures = Number.POSITIVE_INFINITY;
        this.send({ type: "capped", what: "pictures", limit: MAX_FIGURES });
        return;
      }
    }
    if (key !== undefined) {
      this.live.add(key);
      this.queue = this.queue.filter((e) => e.type !== "figure" || liveKey(e.figure) !== key);
      this.credit = Math.min(this.credit, 3); // Drawing costs the page far more than text does.
    }
    this.queue.push({ type: "figure", figure });
    this.tick();
  }

  /** Sends an event now, after everything that is waiting. */
  send(event: WorkerEvent): void {
    this.queue.push(event);
    this.flush();
  }

  /** Sends what is waiting, if the rate allows. Python calls this many times a second. */
  tick(): void {
    if (!this.queue.length) return;
    const now = performance.now();
    this.credit = Math.min(BURST, this.credit + (now - this.credited) / INTERVAL_MS);
    this.credited = now;
    if (this.credit < 1) return;
    this.credit -= 1;
    this.flush();
  }

  private flush(): void {
    this.post(JSON.stringify(this.queue));
    this.queue = [];
  }
}

/** Live figures with the same key replace one another. */
export function liveKey(figure: unknown): string | undefined {
  const { live, kind, title } = (figure ?? {}) as Record<string, unknown>;
  return live ? JSON.stringify([kind, title]) : undefined;
}
