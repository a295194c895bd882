/** An LMS with Moodle's habits, and the computers that learners open a package on. */

import { mock } from "node:test";
import type { ScormApi } from "../../site/lms/api";
import { Connection } from "../../site/lms/connection";
import { Sync } from "../../site/lms/sync";
import type { PackageData } from "../../site/protocol/lms";
import type { CourseData, LabOutline } from "../../site/protocol/page";
import { gradeOf } from "../../site/scoring/score";
import { CourseStore } from "../../site/storage/course";
import { starterId } from "../../site/storage/starter";
import { FakeStore } from "./browser";

Object.defineProperty(globalThis, "navigator", { value: { onLine: true }, configurable: true });

type Values = Record<string, string>;

/** One learner's record of one activity. */
export class Activity {
  values: Values = { "cmi.core.lesson_status": "not attempted" };
  isDown = false;
  /** Each score that reached the server. */
  readonly scores: number[] = [];
  commits = 0;

  constructor(public launch: Values = {}) {}

  get score() {
    return this.values["cmi.core.score.raw"];
  }

  get status() {
    return this.values["cmi.core.lesson_status"];
  }

  /** A commit has only what changed since the last one, whether or not that one arrived. */
  api(): ScormApi {
    const held: Values = { "cmi.core.student_id": "s1", ...this.values, ...this.launch };
    let tried = { ...held };
    const commit = () => {
      const changed = Object.entries(held).filter(([element, value]) => tried[element] !== value);
      tried = { ...held };
      if (this.isDown) throw new Error("NetworkError");
      Object.assign(this.values, Object.fromEntries(changed));
      if (this.score) this.scores.push(Number(this.score));
      this.commits++;
      return "true";
    };
    return {
      LMSInitialize: () => "true",
      LMSGetValue: (element) => held[element] ?? "",
      LMSSetValue: (element, value) => {
        if (value.length > 4096) return "false";
        held[element] = value;
        return "true";
      },
      LMSCommit: commit,
      LMSFinish: () => {
        const status = "cmi.core.lesson_status";
        if (held[status] === "not attempted") held[status] = "completed";
        return commit();
      },
    };
  }
}

export const STARTER = [
  '"""Work out what a basket of shopping costs, with its discounts."""',
  "PRICES = {'apple': 30, 'bread': 120, 'cheese': 340}",
  "",
  "def cost(basket):",
  "    return 0",
  "",
  "print('A basket with an apple and some bread costs', cost(['apple', 'bread']))",
  "",
].join("\n");

const CRITERIA = [
  { id: "a", points: 3 },
  { id: "b", points: 1 },
];

export interface Package {
  course: CourseData;
  data: PackageData;
}

/** Each lab has an exercise of 4 points. The first also has a test of two questions. */
export function packageOf(ids: string[], { starter = STARTER, version = "version-1" } = {}) {
  const answerKey = [
    { id: "first-question", answer: "red" },
    { id: "other-question", answer: 7, tolerance: 0 },
  ];
  const labs = ids.map((id, n): LabOutline => {
    const exercise = { id, title: id, entry: "main.py", version, formerVersions: [] };
    const test = n ? { answerKey: [], passMark: 0 } : { answerKey, passMark: 2 };
    return { id, title: id, exercises: [{ ...exercise, criteria: CRITERIA }], ...test };
  });
  const exercise = { starter: { "main.py": starter }, criteria: CRITERIA };
  return {
    course: { id: "c", title: "", showsPoints: true, labs },
    data: {
      start: "index.html",
      exercises: Object.fromEntries(ids.map((id) => [id, exercise])),
      choices: { [ids[0] ?? ""]: { "first-question": ["red", "green"] } },
    },
  } satisfies Package;
}

/** A launch, with one lesson's page in it. Dropping it is like killing the tab. */
export class Visit {
  readonly connection;
  readonly saved;
  readonly sync;

  constructor(
    activity: Activity,
    private readonly shown: Package,
    readonly computer = new FakeStore(),
  ) {
    const session = new FakeStore();
    const stores = { local: () => computer, session: () => session };
    this.connection = Connection.open(activity.api(), shown.data) as Connection;
    this.saved = new CourseStore(shown.course, stores, this.connection.account);
    this.sync = new Sync(this.connection, this.saved);
    this.sync.start();
  }

  get told() {
    return Object.fromEntries(Object.entries(this.sync.told.value).filter(([, ids]) => ids.length));
  }

  code(id: string) {
    return this.saved.of(id).draft?.code;
  }

  history(id: string) {
    return this.saved.of(id).history.current.value.versions.map(({ code }) => code);
  }

  statuses(id: string) {
    return this.saved.of(id).work.current.value.check?.results.map(({ status }) => status);
  }

  type(id: string, code: string) {
    const starter = this.shown.data.exercises[id]?.starter["main.py"] ?? "";
    this.saved.of(id).saveDraft(code, starterId(starter), this.code(id) ?? starter);
  }

  /** `passing` has the ids of the criteria that pass. */
  check(id: string, code: string, passing: string) {
    mock.timers.tick(1);
    this.type(id, code);
    const results = CRITERIA.map((each) => ({
      ...{ id: each.id, status: passing.includes(each.id) ? "passed" : "failed", line: null },
      ...{ message: "", mistake: null, advice: "", printed: "" },
    }));
    const { version } = this.saved.exercises.find((each) => each.id === id) ?? {};
    const checked = { code, version, results, problem: null } as never;
    this.saved.of(id).saveCheck(checked, gradeOf(checked, CRITERIA));
  }
}
