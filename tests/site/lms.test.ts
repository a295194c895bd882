/** What a SCORM package sends to an LMS, and what it gets back. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, mock, test } from "node:test";
import fc from "fast-check";
import { findApi } from "../../site/lms/api";
import { fromPatch, toPatch } from "../../site/lms/patch";
import { lessonStatus, pointsIn } from "../../site/state/lessonStatus";
import { handInOf } from "../../site/storage/handIn";
import { FakeStore } from "./browser";
import { Activity, packageOf, STARTER, Visit } from "./lms";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_800_000_000_000 }));
afterEach(() => mock.timers.reset());

const TWO = packageOf(["one", "two"]);
const RIGHT = { "first-question": "red", "other-question": "7" };
const solved = (line: string) => STARTER.replace("    return 0", `    ${line}`);
/** Text that compresses no better than base64 does. */
const noise = (seed: string, length: number) =>
  createHash("shake256", { outputLength: length }).update(seed).digest("base64").slice(0, length);

test("the score is each exercise's best, by its points, and never falls", () => {
  const lms = new Activity();
  const visit = new Visit(lms, TWO);
  assert.deepEqual([lms.score, lms.status], [undefined, "incomplete"]);
  visit.check("one", "x", "a");
  assert.equal(lms.score, "37.5");
  visit.check("one", "broken", "");
  visit.check("two", "y", "b");
  assert.equal(lms.score, "50");
  assert.deepEqual(pointsIn(visit.saved, TWO.course.labs), { earned: 4, possible: 8 });
  assert.deepEqual(lms.scores, [37.5, 37.5, 50]);
});

test("a first Check that earns nothing reports 0", () => {
  const lms = new Activity();
  new Visit(lms, TWO).check("one", "x", "");
  assert.equal(lms.score, "0");
});

test("it is complete once every exercise and test has passed, and stays so", () => {
  const lms = new Activity();
  const visit = new Visit(lms, TWO);
  visit.check("one", "x", "ab");
  visit.check("two", "y", "ab");
  assert.deepEqual([lms.score, lms.status], ["100", "incomplete"]);
  visit.saved.of("one").saveQuiz(RIGHT, true);
  assert.equal(lms.status, "completed");
  const stricter = new Visit(lms, packageOf(["one", "two", "new"], { version: "changed" }));
  stricter.check("one", "x", "b");
  assert.deepEqual([lms.score, lms.status], ["100", "completed"]);
});

test("a package with no exercise is scored by its tests", () => {
  const { course, data } = packageOf(["one"]);
  const labs = course.labs.map((lab) => ({ ...lab, exercises: [] }));
  const lms = new Activity();
  const visit = new Visit(lms, { course: { ...course, labs }, data: { ...data, exercises: {} } });
  visit.saved.of("one").saveQuiz({ ...RIGHT, "other-question": "8" }, true);
  assert.deepEqual([lms.score, lms.status], ["50", "incomplete"]);
});

for (const launch of [
  { "cmi.core.lesson_mode": "review" },
  { "cmi.core.lesson_mode": "browse" },
  { "cmi.core.credit": "no-credit" },
]) {
  test(`nothing is reported with ${Object.values(launch)}`, () => {
    const lms = new Activity(launch);
    const visit = new Visit(lms, TWO);
    visit.check("one", "x", "ab");
    mock.timers.tick(60_000);
    visit.connection.close();
    assert.deepEqual(lms.values, { "cmi.core.lesson_status": "not attempted" });
  });
}

test("leaving without a Check leaves the attempt open", () => {
  const lms = new Activity();
  new Visit(lms, TWO).connection.close();
  assert.deepEqual([lms.status, lms.values["cmi.core.exit"]], ["incomplete", "suspend"]);
});

test("typing is sent after a pause", () => {
  const lms = new Activity();
  const visit = new Visit(lms, TWO);
  const before = lms.commits;
  for (const code of ["p", "pr", "print"]) visit.type("one", code);
  assert.equal(lms.commits, before);
  mock.timers.tick(4000);
  assert.equal(lms.commits, before + 1);
  assert.equal(new Visit(lms, TWO).code("one"), "print");
});

test("a failed save is tried again, though the LMS took its values for sent", () => {
  const lms = new Activity();
  const visit = new Visit(lms, TWO);
  visit.check("two", "y", "ab");
  visit.saved.of("one").saveQuiz(RIGHT, true);
  lms.isDown = true;
  visit.check("one", "x", "ab");
  mock.timers.tick(2000);
  assert.deepEqual([visit.sync.isBehind.value, visit.sync.score.value], [true, 50]);
  lms.isDown = false;
  mock.timers.tick(4000);
  assert.deepEqual([visit.sync.isBehind.value, lms.score, lms.status], [false, "100", "completed"]);
  assert.equal(new Visit(lms, TWO).code("one"), "x");
});

test("what an outage held back is sent at the next launch on that computer", () => {
  const lms = new Activity();
  const visit = new Visit(lms, TWO);
  visit.check("one", "first", "b");
  lms.isDown = true;
  visit.check("one", "second", "ab");
  lms.isDown = false;
  const next = new Visit(lms, TWO, visit.computer);
  assert.deepEqual([lms.score, next.code("one"), next.told], ["50", "second", {}]);
});

test("another computer has the results, the code, the answers and the test", () => {
  const lms = new Activity();
  const school = new Visit(lms, TWO);
  school.saved.of("one").saveAnswer("why", "Parce que ça marche 🙂");
  school.saved.of("one").saveQuiz(RIGHT, true);
  school.check("one", solved("return 1"), "ab");
  school.check("two", solved("return 2"), "a");
  const home = new Visit(lms, TWO);
  assert.deepEqual(home.statuses("two"), ["passed", "failed"]);
  assert.deepEqual(
    TWO.course.labs.map((lab) => lessonStatus(home.saved, lab).complete),
    [true, false],
  );
  const handedIn = ({ saved }: Visit) =>
    JSON.stringify(handInOf(saved), (key, value) => (key === "at" ? 0 : value));
  assert.equal(handedIn(home), handedIn(school));
  assert.deepEqual(home.told, {});
});

test("work goes to and fro between two computers", () => {
  const lms = new Activity();
  const school = new Visit(lms, TWO);
  school.check("one", "at school", "b");
  new Visit(lms, TWO).check("one", "at home", "a");
  const again = new Visit(lms, TWO, school.computer);
  assert.deepEqual([again.code("one"), again.told], ["at home", {}]);
  assert.deepEqual(again.statuses("one"), ["passed", "failed"]);
  assert.ok(again.history("one").includes("at school"));
});

test("where both computers have changes, both are kept and the learner is told", () => {
  const lms = new Activity();
  const school = new Visit(lms, TWO);
  school.check("one", "sent", "");
  school.type("one", "never sent");
  new Visit(lms, TWO).check("one", "at home", "");
  const again = new Visit(lms, TWO, school.computer);
  assert.deepEqual([again.code("one"), again.told], ["never sent", { differed: ["one"] }]);
  assert.ok(again.history("one").includes("at home"));
});

test("an older text in another activity of the course does not replace a newer one", () => {
  const [lab, course, computer] = [new Activity(), new Activity(), new FakeStore()];
  new Visit(lab, packageOf(["one"]), computer).check("one", "older", "b");
  new Visit(course, TWO, computer).check("one", "newer", "ab");
  const again = new Visit(lab, packageOf(["one"]), computer);
  assert.deepEqual([again.code("one"), again.told, lab.score], ["newer", {}, "100"]);
});

test("a second learner on the computer starts afresh", () => {
  const first = new Visit(new Activity(), TWO);
  first.check("one", "mine", "ab");
  const lms = new Activity({ "cmi.core.student_id": "s2", "cmi.core.student_name": "B, Learner" });
  const second = new Visit(lms, TWO, first.computer);
  assert.deepEqual([second.code("one"), lms.score], [undefined, undefined]);
  assert.deepEqual(handInOf(second.saved).learner, { id: "s2", name: "B, Learner" });
});

test("with storage full, the mark is still sent and the work comes back", () => {
  const lms = new Activity();
  new Visit(lms, TWO, new FakeStore(0)).check("one", "mine", "ab");
  assert.deepEqual([lms.score, new Visit(lms, TWO, new FakeStore(0)).code("one")], ["50", "mine"]);
});

test("the newest code is kept, and both computers say what did not fit", () => {
  const ids = ["one", "two", "three"];
  const [lms, three] = [new Activity(), packageOf(ids)];
  const school = new Visit(lms, three);
  for (const id of ids) school.check(id, solved(noise(id, 1500)), "ab");
  assert.deepEqual([school.told, lms.score], [{ leftOut: ["one"] }, "100"]);
  const home = new Visit(lms, three);
  assert.deepEqual(home.told, { missing: ["one"] });
  assert.deepEqual(
    ids.map((id) => home.code(id)),
    [undefined, school.code("two"), school.code("three")],
  );
  assert.deepEqual(home.statuses("one"), ["passed", "passed"]);
  assert.equal(new Visit(lms, three, school.computer).code("one"), school.code("one"));
});

test("a long starter takes no room, and the learner's lines outlast an edit of it", () => {
  const starter = `# ${noise("data", 6000)}\n${STARTER}`;
  const lms = new Activity();
  const mine = (given: string) => given.replace("return 0", "return 150");
  new Visit(lms, packageOf(["one"], { starter })).check("one", mine(starter), "ab");
  const home = new Visit(lms, packageOf(["one"], { starter }));
  assert.deepEqual([home.code("one"), home.told], [mine(starter), {}]);
  const edited = starter.replace("340", "360");
  const later = new Visit(lms, packageOf(["one"], { starter: edited }));
  assert.deepEqual([later.code("one"), later.told], [mine(edited), { rebuilt: ["one"] }]);
});

test("work on a lab that an upload leaves out is there when the lab comes back", () => {
  const lms = new Activity();
  new Visit(lms, TWO).check("two", "mine", "ab");
  new Visit(lms, packageOf(["one"])).check("one", "x", "b");
  const later = new Visit(lms, TWO);
  assert.deepEqual([later.code("two"), lms.score], ["mine", "62.5"]);
});

test("data that an LMS has cut short costs no mark", () => {
  const lms = new Activity();
  new Visit(lms, TWO).check("one", solved("return 1"), "ab");
  lms.values["cmi.suspend_data"] = lms.values["cmi.suspend_data"]?.slice(0, 60) ?? "";
  new Visit(lms, TWO).check("two", "y", "b");
  assert.equal(lms.score, "50");
});

test("format 1 opens whole", () => {
  const lms = new Activity();
  lms.values["cmi.suspend_data"] = readFileSync("tests/samples/suspend-data-1.txt", "utf8").trim();
  const visit = new Visit(lms, TWO);
  const { one, two } = handInOf(visit.saved).labs;
  assert.deepEqual([one?.code, two?.code], [solved("return 1"), solved("return 2")]);
  assert.deepEqual([one?.written, one?.answers], [{ why: "Because." }, RIGHT]);
  assert.deepEqual([lms.score, visit.statuses("two")], ["87.5", ["passed", "failed"]]);
});

test("a patch gives back any code", () => {
  const lines = [...STARTER.split("\n"), "x = 1", " ", "\r"];
  const text = fc.array(fc.constantFrom(...lines), { maxLength: 30 }).map((all) => all.join("\n"));
  const property = fc.property(text, text, (code, starter) => {
    assert.equal(fromPatch(toPatch(code, starter), starter), code);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("over random work and outages on two computers, no score falls and no code is lost", () => {
  const step = fc.record({
    where: fc.constantFrom(0, 1),
    id: fc.constantFrom("one", "two"),
    passing: fc.constantFrom("", "a", "b", "ab"),
    isDown: fc.boolean(),
    size: fc.constantFrom(10, 2500),
  });
  const property = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
    const [lms, computers] = [new Activity(), [new FakeStore(), new FakeStore()]];
    const best: Record<string, number> = { one: 0, two: 0 };
    for (const [n, { where, id, passing, isDown, size }] of steps.entries()) {
      const visit = new Visit(lms, TWO, computers[where]);
      lms.isDown = isDown;
      visit.check(id, noise(String(n), size), passing);
      lms.isDown = false;
      const points = 3 * +passing.includes("a") + +passing.includes("b");
      best[id] = Math.max(best[id] ?? 0, points);
    }
    const last = computers.map((computer) => new Visit(lms, TWO, computer));
    for (const [n, { where, id, size }] of steps.entries()) {
      assert.ok(last[where]?.history(id).includes(noise(String(n), size)));
    }
    assert.deepEqual(
      lms.scores,
      [...lms.scores].sort((a, b) => a - b),
    );
    assert.equal(Number(lms.score ?? 0), 12.5 * ((best.one ?? 0) + (best.two ?? 0)));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the API is found above a frame, behind a pop-up, and past another site's window", () => {
  const API = new Activity().api();
  const foreign = {
    get API() {
      throw new Error("SecurityError");
    },
    parent: { API },
  };
  for (const start of [{ parent: { API } }, { parent: { opener: foreign } }]) {
    assert.equal(findApi(start as never), API);
  }
  const top: Record<string, unknown> = { API: "an element's id" };
  top.parent = top;
  assert.equal(findApi(top as never), undefined);
});
