/** The workbench's one state, and everything that changes it. The views derive from it. */

import { batch, computed, signal } from "@preact/signals";
import type { Editor } from "../editor/editor";
import { type CriterionData, type LabData, page } from "../protocol/page";
import type { JobEvent, Result } from "../protocol/worker";
import { check } from "../runtime/check";
import { gradeOf } from "../scoring/score";
import { labStore } from "../storage/course";
import type { Work } from "../storage/format";
import { bytesOverLimit, MAX_CODE_BYTES } from "../storage/limits";
import { persistQuietly } from "../storage/persistence";
import { imports } from "../storage/transfer";
import { readText } from "../ui/files";
import type { Python } from "./python";
import { runProgram } from "./running";
import { Transcript } from "./transcript";

export interface Notice {
  text: string;
  undo?: () => void;
}

export class Session {
  readonly store;
  readonly outline;
  readonly code = signal("");
  readonly transcript = new Transcript();
  readonly activity = signal<"run" | "check" | null>(null);
  /** Whether a time limit ran out in this Check, which is now on its second try. */
  readonly isRetrying = signal(false);
  readonly notice = signal<Notice | null>(null);
  readonly typed = signal("");
  /** The last Check of this version of the lab. Its results arrive one by one. */
  readonly checked = signal<Work["check"]>(undefined);
  /** What to bring into view: a new object each time. */
  readonly attention = signal<{ on: "output" | "criteria" | "tutor" } | null>(null);
  /** The code of the last Run or Check that came to its end, for the lesson's pictures. */
  readonly tried = signal<{ code: string } | null>(null);
  editor?: Editor;
  private readonly ids: string[];
  private control?: AbortController;
  /** Which starter the code began from. */
  private readonly starterId = signal("");

  constructor(
    readonly lab: LabData,
    readonly python: Python,
  ) {
    this.store = labStore(lab.id);
    this.outline = page.course.labs.find(({ id }) => id === lab.id);
    this.ids = lab.criteria.map((criterion) => criterion.id);
    imports.subscribe(() => this.takeUpStored());
  }

  get work(): Work {
    return this.store.work.current.value;
  }

  readonly state = computed(() => (this.activity.value ? "running" : this.python.state.value));
  readonly isStale = computed(
    () => !!this.checked.value && this.checked.value.code !== this.code.value,
  );
  readonly mark = computed(() => this.checked.value && gradeOf(this.checked.value, this.ids));
  readonly hasNewStarter = computed(() => this.starterId.value !== this.lab.starterId);

  /** The first criterion that failed: the one to work on. */
  readonly failure = computed(() => {
    const result = this.checked.value?.results.find(({ status }) => /failed|broken/.test(status));
    const criterion = this.lab.criteria.find(({ id }) => id === result?.id);
    return result && criterion ? { result, criterion } : undefined;
  });

  result(id: string): Result | undefined {
    return this.checked.value?.results.find((result) => result.id === id);
  }

  edited(code: string): void {
    this.notice.value = null;
    const seen = this.code.value;
    batch(() => {
      this.code.value = code;
      this.store.saveDraft(code, this.starterId.value, seen);
    });
  }

  /** Swaps the whole file. What was there goes into the history, and can be had back at once. */
  replace(code: string, text: string, starterId = this.starterId.value): void {
    const before = { code: this.code.value, starterId: this.starterId.value };
    if (before.code !== this.lab.starter) this.store.putAside(before.code, before.starterId);
    this.starterId.value = starterId;
    this.editor?.replace(code);
    const undo = () => this.replace(before.code, "", before.starterId);
    this.notice.value = text ? { text, undo } : null;
    if (!text) this.editor?.focus();
  }

  reset(): void {
    if (this.code.value === this.lab.starter && this.notice.value?.undo) return;
    this.replace(
      this.lab.starter,
      "The starter is back. Your code is in History.",
      this.lab.starterId,
    );
  }

  keepOwnCode(): void {
    this.starterId.value = this.lab.starterId;
    this.edited(this.code.value);
  }

  async open(file: File): Promise<void> {
    try {
      const code = await readText(file, MAX_CODE_BYTES);
      if (code.includes("\0")) throw new Error(`${file.name} is not UTF-8 text.`);
      this.replace(code, `Opened ${file.name}.`);
    } catch (error) {
      this.notice.value = { text: `${(error as Error).message} Your code is unchanged.` };
    }
  }

  hintsSeen({ id, hints }: CriterionData): number {
    return Math.min(this.work.hints[id] ?? 0, hints.length);
  }

  showHint(criterion: CriterionData): void {
    const seen = Math.min(this.hintsSeen(criterion) + 1, criterion.hints.length);
    this.store.saveHintsSeen(criterion.id, seen);
  }

  run(): Promise<void> {
    return this.perform("run", "output", async (code, control) => {
      const program = { code, typed: this.typed.value };
      const ended = await runProgram(this.python, control, program, this.transcript);
      return ended && { line: ended.problem?.line ?? null };
    });
  }

  async check(): Promise<void> {
    if (!this.ids.length) return this.run();
    if (bytesOverLimit(this.code.value)) {
      const text = `Code over ${MAX_CODE_BYTES / 1000} kB is not graded. Shorten it, and check again.`;
      this.notice.value = { text };
      return;
    }
    return this.perform("check", "criteria", async (code, control) => {
      const { lab, python, transcript, checked } = this;
      const before = checked.value;
      const begun = { code, at: Date.now(), version: lab.version, results: [], problem: null };
      checked.value = begun;
      transcript.clear();
      const listen = (event: JobEvent) => {
        transcript.receive(event);
        const now = checked.value;
        if (!now) return;
        if (event.type === "again") [checked.value, this.isRetrying.value] = [begun, true];
        if (event.type === "result")
          checked.value = { ...now, results: [...now.results, event.result] };
        if (event.type === "problem") checked.value = { ...now, problem: event.problem };
      };
      const job = { kind: "check", code, lab: lab.spec, seed: 0, secondTry: true } as const;
      const report = await python.foreground(control, () =>
        check(python.runtime, job, this.ids, python.workspace, listen, control.signal),
      );
      if (report?.stopped) transcript.write("note", "Stopped.");
      transcript.finish();
      this.isRetrying.value = false;
      if (!report) checked.value = before;
      if (!report || report.stopped) return undefined;
      const { results, problem } = report;
      this.store.saveCheck({ code, version: lab.version, results, problem }, report);
      persistQuietly();
      return { line: report.problem?.line ?? this.failure.value?.result.line ?? null };
    });
  }

  stop(): void {
    this.control?.abort();
  }

  /** What the editor would open with now. */
  stored(): { code: string; starter: string } {
    return this.store.draft ?? { code: this.lab.starter, starter: this.lab.starterId };
  }

  private takeUpStored(): void {
    const { check } = this.work;
    const { code, starter } = this.stored();
    this.starterId.value = starter;
    this.checked.value = check?.version === this.lab.version ? check : undefined;
    if (code !== this.code.value) this.editor?.replace(code);
    this.code.value = code;
  }

  private async perform(
    activity: "run" | "check",
    on: "output" | "criteria",
    work: (code: string, control: AbortController) => Promise<{ line: number | null } | undefined>,
  ): Promise<void> {
    if (this.activity.value) return;
    const code = this.code.value;
    this.control = new AbortController();
    this.activity.value = activity;
    this.attention.value = { on };
    this.editor?.mark(null);
    const ended = await work(code, this.control);
    if (ended && code === this.code.value) this.editor?.mark(ended.line);
    batch(() => {
      this.activity.value = null;
      if (activity === "check") this.attention.value = { on };
      if (ended) this.tried.value = { code };
    });
  }
}
