/** Several exercises and files, in storage and in the page's state. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import type { CourseData, ExerciseOutline, LabOutline } from "../../site/protocol/page";
import { gradeOf } from "../../site/scoring/score";
import { Code } from "../../site/state/code";
import { lessonStatus, pointsIn } from "../../site/state/lessonStatus";
import { CourseStore } from "../../site/storage/course";
import { handInOf } from "../../site/storage/handIn";
import { spareVersions } from "../../site/storage/history";
import { fromListing, toListing } from "../../site/storage/listing";
import { importProgress, progressOf } from "../../site/storage/transfer";
import { FakeStore } from "./browser";

const CRITERIA = [
  { id: "a", points: 3, title: "", hints: [] },
  { id: "b", points: 0, title: "", hints: [] },
];
const exercise = (id: string): ExerciseOutline => ({
  id,
  title: id,
  entry: "main.py",
  version: "v1",
  formerVersions: [],
  criteria: CRITERIA,
});
const lab = (id: string, exercises: string[], hasQuiz = false): LabOutline => ({
  id,
  title: id,
  exercises: exercises.map(exercise),
  answerKey: hasQuiz ? [{ id: "q", answer: 1 }] : [],
  passMark: hasQuiz ? 1 : 0,
});
const [READING, DRILLS, BANK] = [
  lab("read", []),
  lab("drills", ["drills/x", "drills/y"], true),
  lab("bank", ["bank"]),
];
const COURSE: CourseData = { id: "c", title: "", showsPoints: true, labs: [READING, DRILLS, BANK] };

function open(local = new FakeStore()) {
  const session = new FakeStore();
  return new CourseStore(COURSE, { local: () => local, session: () => session });
}

const codeOf = (saved: CourseStore, starter: Record<string, string>) =>
  new Code({ entry: "main.py", starter, criteria: CRITERIA }, saved.of("bank"));

function check(saved: CourseStore, id: string, code: string, passing: string) {
  const results = CRITERIA.map((each) => ({
    ...{ id: each.id, status: passing.includes(each.id) ? "passed" : "failed", line: null },
    ...{ message: "", mistake: null, advice: "", printed: "" },
  }));
  const checked = { code, version: "v1", results, problem: null } as never;
  saved.of(id).saveCheck(checked, gradeOf(checked, CRITERIA));
}

test("a listing gives back any files, also those that look like one", () => {
  const pieces = ["\n", "#", "# steplab file: ", "main.py", "b.py", "\r", " "];
  const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
  const files = fc.record(
    { "main.py": text, "b.py": text, "d/é.txt": text },
    { requiredKeys: [], noNullPrototype: true },
  );
  const property = fc.property(files, (given) => {
    fc.pre(Object.keys(given).length > 0);
    assert.deepEqual(fromListing(toListing(given, "main.py"), "main.py"), given);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  assert.equal(toListing({ "main.py": "x = 1\n" }, "main.py"), "x = 1\n");
});

test("code saved as one file goes on as the entry file of several", () => {
  const local = new FakeStore();
  codeOf(open(local), { "main.py": "old" }).edit("main.py", "mine");
  const saved = open(local);
  const code = codeOf(saved, { "main.py": "new", "tools.py": "given" });
  assert.deepEqual(code.program.value.files, { "main.py": "mine", "tools.py": "given" });
  assert.ok(code.hasNewStarter.value);
  code.edit("tools.py", "also mine");
  const { code: entry, files } = handInOf(saved).labs.bank ?? {};
  assert.deepEqual([entry, files], ["mine", { "tools.py": "also mine" }]);
});

test("a file that the learner has not changed follows the teacher's edits", () => {
  const local = new FakeStore();
  codeOf(open(local), { "main.py": "a", "tools.py": "faulty" }).edit("main.py", "mine");
  const saved = open(local);
  const code = codeOf(saved, { "main.py": "a", "tools.py": "mended" });
  assert.deepEqual(code.program.value.files, { "main.py": "mine", "tools.py": "mended" });
  assert.equal(handInOf(saved).labs.bank?.files, undefined);
});

test("the entry file outlasts a new name, also one that another file had", () => {
  const listing = toListing({ "main.py": "a", "tools.py": "b" }, "main.py");
  assert.deepEqual(fromListing(listing, "bank.py"), { "bank.py": "a", "tools.py": "b" });
  assert.deepEqual(Object.values(fromListing(listing, "tools.py")), ["a", "b"]);
});

test("work in an exercise that its lab has lost is still handed in", () => {
  const saved = open();
  for (const id of ["drills/gone", "elsewhere"]) saved.of(id).saveDraft("mine", "", "");
  const { labs } = handInOf(saved);
  assert.deepEqual([labs["drills/gone"]?.code, labs.elsewhere], ["mine", undefined]);
});

test("a file that the exercise has lost is kept, but not run", () => {
  const local = new FakeStore();
  codeOf(open(local), { "main.py": "", "tools.py": "" }).edit("tools.py", "mine");
  const code = codeOf(open(local), { "main.py": "" });
  code.edit("main.py", "more");
  assert.deepEqual(code.files.value, { "main.py": "more", "tools.py": "mine" });
  assert.deepEqual(code.program.value.files, { "main.py": "more" });
});

test("files that are changed back to the starter are no work", () => {
  const saved = open();
  const code = codeOf(saved, { "main.py": "a", "tools.py": "b" });
  code.edit("tools.py", "bb");
  code.edit("tools.py", "b");
  assert.equal(handInOf(saved).labs.bank?.code, null);
});

test("a version keeps its time when it is replaced", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: 1000 });
  const saved = open();
  const code = codeOf(saved, { "main.py": "" });
  code.edit("main.py", "mine");
  check(saved, "bank", "mine", "");
  context.mock.timers.setTime(9000);
  code.reset();
  const { versions } = saved.of("bank").history.current.value;
  assert.deepEqual(
    versions.map(({ code, at }) => [code, at]),
    [["mine", 1000]],
  );
  assert.deepEqual(spareVersions(versions), []);
});

test("full points with a failed criterion do not push the last pass out", () => {
  const saved = open();
  check(saved, "bank", "passes", "ab");
  check(saved, "bank", "nearly", "a");
  const spare = spareVersions(saved.of("bank").history.current.value.versions);
  assert.deepEqual(
    spare.map(({ code }) => code),
    ["nearly"],
  );
});

test("each stage of a lesson has its own words and icon", () => {
  const saved = open();
  const seen = (of: LabOutline) =>
    `${lessonStatus(saved, of).icon}: ${lessonStatus(saved, of).words}`;
  assert.deepEqual([READING, DRILLS].map(seen), Array(2).fill("unchecked: Not started"));
  saved.of("read").saveRead();
  assert.equal(seen(READING), "passed: Complete");
  check(saved, "drills/x", "1", "a");
  assert.equal(seen(DRILLS), "started: In progress");
  check(saved, "drills/y", "1", "ab");
  assert.equal(seen(DRILLS), "halfway: 1 of 2 exercises passed");
  check(saved, "drills/x", "2", "ab");
  assert.equal(seen(DRILLS), "halfway: Lab passed, test to do");
  saved.of("drills").saveQuiz({ q: "1" }, true);
  assert.equal(seen(DRILLS), "passed: Complete");
  assert.deepEqual(pointsIn(saved, COURSE.labs), { earned: 6, possible: 9 });
});

test("what a later release has stored outlasts this one's edits, exports and imports", async () => {
  const later = { later: "kept" };
  const result = { id: "a", status: "failed", cause: "new-cause", line: null, message: "" };
  const results = [{ ...result, mistake: null, advice: "", printed: "", pictures: [], ...later }];
  const work = {
    format: 1,
    ...later,
    draft: { code: "old", at: 1, starter: "", tab: "other", ...later },
    check: { code: "old", at: 1, version: "v1", results, problem: null, ...later },
    pass: { at: 1, version: "v1", ...later },
    written: { why: { text: "So.", at: 1, ...later } },
    test: { answers: {}, at: 1, marked: false, ...later },
  };
  const history = {
    format: 1,
    ...later,
    versions: [{ code: "old", at: 1, reason: "new", ...later }],
  };
  const local = new FakeStore();
  local.setItem("steplab:c:work:bank", JSON.stringify(work));
  local.setItem("steplab:c:history:bank", JSON.stringify(history));
  const saved = open(local);
  codeOf(saved, { "main.py": "" }).edit("main.py", "new");
  saved.of("bank").saveAnswer("why", "So there.", "So.");
  saved.of("bank").saveQuiz({ q: "2" }, false);
  const elsewhere = open();
  await importProgress(elsewhere, new File([JSON.stringify(progressOf(saved))], "progress.json"));
  const count = (data: object) => JSON.stringify(data).split('"later"').length - 1;
  assert.equal(count(progressOf(elsewhere)), count([work, history]));
});
