/** The one session with the LMS. It lives in the launch page, and so outlasts each lesson. */

import type { Lms, LmsListener, LmsRecord, PackageData } from "../protocol/lms";
import type { ScormApi } from "./api";

/** The waits between tries at a failed save. The last is repeated. */
const RETRY_MS = [2000, 4000, 8000, 15_000];

export class Connection implements Lms {
  readonly learner;
  readonly account;
  readonly isForCredit;
  readonly session = Math.random().toString(36).slice(2, 8);
  readonly dismissed = new Set<string>();
  stored: LmsRecord;
  saves = 0;
  private wanted: LmsRecord;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private page?: LmsListener;
  private readonly isUnattempted;
  private readonly began = Date.now();

  /** Gives nothing if the LMS will not talk. After a reload, its session may still be open. */
  static open(api: ScormApi, data: PackageData): Connection | undefined {
    const isOpen =
      succeeds(() => api.LMSInitialize("")) || read(api, "cmi.core.lesson_status") !== "";
    return isOpen ? new Connection(api, data) : undefined;
  }

  private constructor(
    private readonly api: ScormApi,
    readonly data: PackageData,
  ) {
    const core = (element: string) => read(api, `cmi.core.${element}`);
    this.learner = { id: core("student_id"), name: core("student_name") };
    // A learner with neither has what the LMS keeps, and shares nothing with the next.
    this.account = this.learner.id || this.learner.name || `guest ${this.session}`;
    this.isForCredit = !/review|browse/.test(core("lesson_mode")) && core("credit") !== "no-credit";
    const [status, score] = [core("lesson_status"), Number.parseFloat(core("score.raw"))];
    this.isUnattempted = /^(not attempted|browsed|)$/.test(status);
    this.stored = this.wanted = {
      score: Number.isFinite(score) ? score : null,
      isComplete: /completed|passed/.test(status),
      suspendData: read(api, "cmi.suspend_data"),
    };
    if (!this.isForCredit) return;
    // Without these, an LMS may take the end of the session for the end of the attempt.
    this.set("cmi.core.exit", "suspend");
    if (this.isUnattempted) this.set("cmi.core.lesson_status", "incomplete");
  }

  get isBehind(): boolean {
    return this.failures > 0;
  }

  listen(page: LmsListener): void {
    this.page = page;
  }

  send({ score, isComplete, suspendData }: LmsRecord): void {
    if (!this.isForCredit) return;
    const before = this.wanted;
    this.wanted = {
      score: score === null ? before.score : Math.max(score, before.score ?? 0),
      isComplete: isComplete || before.isComplete,
      suspendData,
    };
    this.save();
  }

  retry(): void {
    if (this.isBehind) this.save();
  }

  /** Browsers may block a save this late, so nothing depends on it. */
  close(): void {
    this.page?.closing();
    clearTimeout(this.timer);
    // Moodle would mark an unattempted activity as completed, even from a preview.
    if (!this.isForCredit && this.isUnattempted) return;
    if (this.isForCredit) this.set("cmi.core.session_time", timespan(Date.now() - this.began));
    succeeds(() => this.api.LMSFinish(""));
  }

  private save(): void {
    clearTimeout(this.timer);
    const commit = () => succeeds(() => this.api.LMSCommit(""));
    if (this.isBehind) this.write(this.nearly());
    const isReachable = !this.isBehind || commit();
    const isAccepted = this.write(this.wanted);
    // Some LMSs answer before they have asked their server.
    if (isReachable && commit() && isAccepted && navigator.onLine !== false) {
      [this.stored, this.failures] = [this.wanted, 0];
      this.saves++;
    } else {
      const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
      this.timer = setTimeout(() => this.save(), wait);
    }
    this.page?.tried();
  }

  /**
   * Moodle takes a value for sent once it has tried to send it, and leaves it out of the next
   * commit, which then succeeds. So a retry first commits this record, in which each unsaved value
   * is a little off, and none is below what the LMS has.
   */
  private nearly(): LmsRecord {
    const [{ score, suspendData }, { stored }] = [this.wanted, this];
    return {
      score: score && Math.max(Math.round(100 * score - 1) / 100, stored.score ?? 0),
      isComplete: stored.isComplete,
      suspendData: `${suspendData}.`,
    };
  }

  /** What the LMS has already is left alone, since another computer may have raised it since. */
  private write({ score, isComplete, suspendData }: LmsRecord): boolean {
    const values: Record<string, string> = { "cmi.suspend_data": suspendData };
    if (this.wanted.score !== this.stored.score) {
      values["cmi.core.score.min"] = "0";
      values["cmi.core.score.max"] = "100";
      values["cmi.core.score.raw"] = String(score);
    }
    if (this.wanted.isComplete !== this.stored.isComplete) {
      values["cmi.core.lesson_status"] = isComplete ? "completed" : "incomplete";
    }
    const refused = Object.entries(values).filter(([element, value]) => !this.set(element, value));
    // The standard lets an LMS do without the score's range.
    return refused.every(([element]) => /min$|max$/.test(element));
  }

  private set(element: string, value: string): boolean {
    return succeeds(() => this.api.LMSSetValue(element, value));
  }
}

/** With no network, an LMS's own request may throw. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

function read(api: ScormApi, element: string): string {
  try {
    return String(api.LMSGetValue(element) ?? "");
  } catch {
    return "";
  }
}

function timespan(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
