/**
 * The saved work of one lab or exercise, and each change to it. The rule: a text that the learner wrote leaves
 * only by their own edit of it, or as history.ts allows. Otherwise it is put aside.
 */

import type { Grade } from "../scoring/score";
import {
  type Draft,
  HistorySchema,
  type Reason,
  type Version,
  type Work,
  WorkSchema,
} from "./format";
import { didPass, joinVersions, withLastPassScored, withVersion } from "./history";
import {
  bestScore,
  bestTry,
  type Difference,
  furtherOn,
  mergeWork,
  otherTexts,
  type Present,
  type Side,
} from "./merge";
import type { Records } from "./records";
import { isStarter, ownDraft } from "./starter";

/** This page, among the browser's others. */
export interface Visit {
  records: Records;
  prefix: string;
  tab: string;
  now(): number;
}

/** The parts of a result that are too large to store. */
const NOT_KEPT = { pictures: [], comparison: null, messageData: null };

export class LabStore {
  readonly work;
  readonly history;

  constructor(
    private readonly visit: Visit,
    id: string,
    private readonly lab: Present & { formerVersions?: string[] } = {},
  ) {
    const { records, prefix, now } = visit;
    const historyKey = `${prefix}history:${id}`;
    this.history = records.open(historyKey, HistorySchema, {
      join: (mine, theirs) => ({
        ...theirs,
        ...mine,
        versions: joinVersions(mine.versions, theirs.versions, now()),
      }),
    });
    this.work = records.open(`${prefix}work:${id}`, WorkSchema, {
      after: historyKey,
      join: (mine, theirs) => this.merged(mine, theirs, "mine", "other-tab").work,
    });
  }

  /** The draft that belongs in the editor. In place of none, it shows the lab's starter. */
  get draft(): Draft | undefined {
    const { draft } = this.work.current.value;
    return draft && !isStarter(draft) ? draft : undefined;
  }

  get bestTry(): Work["bestTest"] {
    return bestTry(this.work.current.value, this.lab.answerKey);
  }

  /** Of the exercise as it is now. */
  get best(): Work["best"] {
    return bestScore([this.work.current.value], this.lab.version);
  }

  /** Whether the lab has passed, but not with the code that would be handed in. */
  get hasSlipped(): boolean {
    const { pass, draft, check } = this.work.current.value;
    if (!pass || (check?.at === pass.at && check.code === draft?.code)) return false;
    // The lab has changed under this code, and the learner has seen how it fares now.
    if (check && check.code === draft?.code && check.version !== pass.version) return false;
    const { versions } = this.history.current.value;
    const passes = (version: Version) =>
      version.code === draft?.code && didPass(version) && version.lab === pass.version;
    return !versions.some(passes);
  }

  /** `seen` is the text that the learner has edited. Another page may have stored a different one. */
  saveDraft(code: string, starter: string, seen: string): void {
    const { tab, now } = this.visit;
    this.change(({ draft }) => {
      const isUnseen = draft?.code !== seen;
      if (draft && draft.code !== code && (isUnseen || draft.tab !== tab) && ownDraft(draft)) {
        const superseded = isUnseen ? undefined : true;
        this.remember({ code: draft.code, at: draft.at, reason: "other-tab", superseded });
      }
      return {
        draft: { ...draft, code, at: draft?.code === code ? draft.at : now(), starter, tab },
      };
    });
  }

  /** For code that is about to be replaced whole. */
  putAside(code: string, starter: string): void {
    const draft = ownDraft({ code, starter, at: this.visit.now(), tab: this.visit.tab });
    if (draft) this.remember({ code, at: draft.at, reason: "replaced" });
  }

  saveCheck(
    checked: Pick<NonNullable<Work["check"]>, "code" | "version" | "results" | "problem">,
    { passed, score, met }: Grade,
  ): void {
    const { code, version } = checked;
    const [at, hadError] = [this.visit.now(), !!checked.problem];
    const results = checked.results.map((each) => ({ ...each, ...NOT_KEPT }));
    this.change(({ pass, best }) => {
      const result = { passed: met, total: results.length, score, hadError, lab: version };
      this.remember({ code, at, reason: "checked", ...result });
      return {
        check: { ...checked, at, results },
        pass: passed ? { at, version } : pass,
        best: score === null ? best : bestScore([{ best }, { best: { score, version } }], version),
      };
    });
  }

  deleteVersion(code: string): void {
    this.changeVersions((versions) => versions.filter((version) => version.code !== code));
  }

  /** `seen` is the text that the learner has edited. Any other that was there is kept beside it. */
  saveAnswer(id: string, text: string, seen?: string): void {
    this.change(({ written, otherAnswers }) => {
      const before = written[id]?.text ?? "";
      const others = [...(otherAnswers[id] ?? []), before === seen ? "" : before];
      return {
        written: { ...written, [id]: { ...written[id], text, at: this.visit.now() } },
        // An edit that passes through one of the others, on its way to more, must not use it up.
        otherAnswers: { ...otherAnswers, [id]: otherTexts(others, seen === undefined ? text : "") },
      };
    });
  }

  deleteOtherAnswer(id: string, text: string): void {
    this.change(({ otherAnswers }) => ({
      otherAnswers: { ...otherAnswers, [id]: otherTexts(otherAnswers[id] ?? [], text) },
    }));
  }

  saveQuiz(answers: Record<string, string>, marked: boolean): void {
    const { answerKey } = this.lab;
    this.change((work) => {
      const test = { ...work.test, answers, at: this.visit.now(), marked };
      return {
        test,
        bestTest: bestTry({ ...work, test, bestTest: bestTry(work, answerKey) }, answerKey),
      };
    });
  }

  saveRead(): void {
    if (!this.work.current.peek().read) this.change(() => ({ read: this.visit.now() }));
  }

  saveHintsSeen(criterion: string, seen: number): void {
    this.change(({ hints }) => ({ hints: { ...hints, [criterion]: seen } }));
  }

  /** Takes in another browser's copy. Nothing is dropped, and `choose` settles each difference. */
  takeIn(work: Work, versions: Version[]): Difference[] {
    return this.visit.records.together(() => {
      const theirs = this.upgraded(work, versions);
      let differences: Difference[] = [];
      this.work.update((mine) => {
        const own = { work: mine, versions: this.history.current.peek().versions };
        this.changeVersions((kept) => joinVersions(kept, theirs.versions, this.visit.now()));
        const merged = this.merged(mine, theirs.work, furtherOn({ mine: own, theirs }), "imported");
        differences = merged.differences;
        return merged.work;
      });
      return differences;
    });
  }

  choose(difference: Difference, side: Side): void {
    if (difference.part === "written") {
      this.saveAnswer(difference.id, difference[side].text);
      return;
    }
    const { code, starter } = difference[side];
    this.change(({ draft }) => {
      if (draft && draft.code !== code) this.putAside(draft.code, draft.starter);
      return { draft: { ...draft, code, starter, at: this.visit.now(), tab: this.visit.tab } };
    });
  }

  /** Brings what an earlier release saved up to date. It writes nothing where nothing changes. */
  upgrade(): void {
    const work = this.work.current.peek();
    if (!work.pass && !work.check) return;
    const { versions } = this.history.current.peek();
    const now = this.upgraded(work, versions);
    if (now.versions !== versions) this.changeVersions(() => now.versions);
    if (now.work !== work) this.work.update(() => now.work);
  }

  private upgraded(saved: Work, versions: Version[]): { work: Work; versions: Version[] } {
    const { version, formerVersions = [] } = this.lab;
    let work = saved;
    for (const part of ["pass", "best", "check"] as const) {
      if (version && work[part] && formerVersions.includes(work[part].version)) {
        work = { ...work, [part]: { ...work[part], version } };
      }
    }
    return { work, versions: withLastPassScored(versions, work) };
  }

  private merged(mine: Work, theirs: Work, preferred: Side, reason: Reason) {
    const merged = mergeWork(mine, theirs, this.lab, preferred);
    for (const difference of merged.differences) {
      if (difference.part !== "code") continue;
      const { code, at } = difference[preferred === "mine" ? "theirs" : "mine"];
      const when = Math.min(at, this.visit.now());
      this.remember({ code, at: when, reason: preferred === "mine" ? reason : "replaced" });
    }
    return merged;
  }

  private change(fields: (work: Work) => Partial<Work>): void {
    this.work.update((work) => ({ ...work, ...fields(work) }));
  }

  private remember(version: Version): void {
    this.changeVersions((versions) => withVersion(versions, version));
  }

  private changeVersions(change: (versions: Version[]) => Version[]): void {
    this.history.update((history) => ({ ...history, versions: change(history.versions) }));
  }
}
