/** Keeps the LMS up to date with the learner's work, from the page that is open. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Lms } from "../protocol/lms";
import type { CourseStore } from "../storage/course";
import { marksOf } from "./marks";
import { pack } from "./pack";
import { type Outcome, restore } from "./restore";
import { decode } from "./suspendData";
import { Texts } from "./texts";

/** An LMS's save holds up the page, so typing is sent only after a pause this long. */
const PAUSE_MS = 4000;

export class Sync {
  /** The score that the LMS has. */
  readonly score;
  readonly isBehind;
  /** The ids of the labs and exercises of which the learner should be told each thing. */
  readonly told;
  private readonly texts;
  private timer?: ReturnType<typeof setTimeout>;

  /** Takes in what the LMS has. That comes before any view reads the saved work. */
  constructor(
    readonly lms: Lms,
    readonly saved: CourseStore,
  ) {
    const suspended = decode(lms.stored.suspendData);
    this.texts = new Texts(saved, lms.data, suspended.id ?? lms.session);
    saved.learner.update((known) => ({ ...known, ...lms.learner }));
    const outcomes = restore(this.texts, suspended);
    this.told = signal<Record<Outcome | "leftOut", string[]>>({ ...outcomes, leftOut: [] });
    this.score = signal(lms.stored.score);
    this.isBehind = signal(lms.isBehind);
  }

  /** A Check, a marked test or a finished reading is sent before the page shows it. */
  start(): void {
    const { saved, lms } = this;
    if (!lms.isForCredit) return;
    lms.listen({ tried: () => this.tried(), closing: () => this.send() });
    const works = () => saved.ids.map((id) => saved.of(id).work.current.value);
    const results = computed(() =>
      JSON.stringify([
        marksOf(saved, lms.data),
        works().map(({ check, test }) => [check?.at, test?.marked && test.at]),
      ]),
    );
    let sent: string | undefined;
    effect(() => {
      works();
      clearTimeout(this.timer);
      if (results.value !== sent) untracked(() => this.send(sent !== undefined));
      else this.timer = setTimeout(() => this.send(), PAUSE_MS);
      sent = results.value;
    });
  }

  /** Unless the LMS has all of it already, and there is no new result to report. */
  send(hasResult = false): void {
    const { lms, texts } = this;
    clearTimeout(this.timer);
    if (!lms.isForCredit) return;
    const before = decode(lms.stored.suspendData);
    const { suspendData, leftOut } = pack(texts, before);
    const { score, isComplete } = marksOf(this.saved, lms.data);
    const isMissing = (id: string) =>
      Object.entries(before.labs[id]?.t ?? {}).some(
        ([key, [sum]]) => texts.isNews(id, key, sum) && !texts.isEdited(id, key),
      );
    const told = this.told.peek();
    this.told.value = { ...told, leftOut, missing: told.missing.filter(isMissing) };
    const { stored } = lms;
    const isHigher = (score ?? -1) > (stored.score ?? -1) || (isComplete && !stored.isComplete);
    if (hasResult || isHigher || lms.isBehind || suspendData !== stored.suspendData) {
      lms.send({ score, isComplete, suspendData });
    }
  }

  private tried(): void {
    const { lms, texts } = this;
    this.score.value = lms.stored.score;
    this.isBehind.value = lms.isBehind;
    if (lms.isBehind) return;
    this.saved.records.together(() => {
      for (const [id, entry] of Object.entries(decode(lms.stored.suspendData).labs)) {
        for (const [key, [sum, sent]] of Object.entries(entry.t ?? {})) {
          const isFromHere = sent !== undefined || !texts.isNews(id, key, sum);
          if (isFromHere && this.saved.ids.includes(id)) texts.noteSynced(id, key, sum);
        }
      }
    });
  }
}
