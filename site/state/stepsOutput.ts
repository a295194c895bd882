/** What a recorded program had printed and drawn by each step. Figures are validated when shown. */

import { countUpTo } from "../figures/sorted";
import type { Chunk } from "../protocol/steps";
import { liveKey } from "../runtime/outbox";
import { History } from "./stepsHistory";

/** Only the latest are shown, so that a move is quick however much has been printed. */
const SHOWN_PIECES = 1000;
const SHOWN_CHARACTERS = 6000;
const SHOWN_FIGURES = 3;

export type Piece = { key: number; isNew: boolean } & (
  | { kind: "out" | "err" | "typed"; text: string }
  | { kind: "figure"; figure: unknown }
);

type Written =
  { kind: "out" | "err" | "typed"; text: string } | { kind: "figure"; figure: unknown };

export class RecordedOutput {
  /** A turtle's whole drawing, and how many of its strokes had been made. */
  readonly drawing = new History<{ strokes: unknown[]; done: number }>();
  readonly illustration = new History<unknown>();
  private readonly illustrations: unknown[] = [];
  private readonly written = new History<Written>();

  add(entry: Chunk["output"][number]): void {
    const [step, kind, content] = entry;
    if (kind === "illustration") this.illustrations.push(content);
    else if (kind === "illustrate") this.illustration.add(step, this.illustrations[content]);
    else if (kind === "figure") this.written.add(step, { kind, figure: content });
    else if (kind === "drawing" || kind === "strokes") {
      const strokes = (kind === "strokes" && this.drawing.values.at(-1)?.strokes) || [];
      for (const stroke of content) strokes.push(stroke);
      this.drawing.add(step, { strokes, done: strokes.length });
    } else this.written.add(step, { kind, text: String(content) });
  }

  get hasWritten(): boolean {
    return this.written.steps.length > 0;
  }

  /** What was written from the step `newFrom` on is marked as new. */
  piecesAt(step: number, newFrom: number): { pieces: Piece[]; isCut: boolean } {
    const { steps, values } = this.written;
    const pieces: Piece[] = [];
    const live = new Set<string | undefined>();
    let [key, characters, figures] = [countUpTo(steps, step), 0, 0];
    const first = Math.max(0, key - SHOWN_PIECES);
    while (key > first && characters < SHOWN_CHARACTERS) {
      const written = values[key - 1] as Written;
      const isNew = (steps[key - 1] as number) >= newFrom;
      if (written.kind === "figure") {
        const replaced = liveKey(written.figure);
        if (replaced === undefined || !live.has(replaced)) {
          if (++figures > SHOWN_FIGURES) break;
          pieces.unshift({ ...written, key: replaced ? -live.size - 1 : key, isNew });
        }
        live.add(replaced);
      } else {
        const [text, next] = [written.text.slice(characters - SHOWN_CHARACTERS), pieces[0]];
        characters += written.text.length;
        if (next?.kind === written.kind && next.isNew === isNew) next.text = text + next.text;
        else pieces.unshift({ kind: written.kind, text, key, isNew });
      }
      key--;
    }
    return { pieces, isCut: key > 0 || characters > SHOWN_CHARACTERS };
  }
}
