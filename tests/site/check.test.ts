import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import type { JobEvent, Status } from "../../site/protocol/worker";
import { check } from "../../site/runtime/check";
import { resultInWords } from "../../site/scoring/resultInWords";
import { gradeOf } from "../../site/scoring/score";
import { bytesOverLimit } from "../../site/storage/limits";

function markOf(statuses: Status[], problem: object | null = null) {
  const results = statuses.map((status, n) => ({ id: String(n), status }));
  const ids = results.map(({ id }) => id);
  return gradeOf({ results, problem }, ids);
}

test("scores", () => {
  const four: Status[] = ["passed", "passed", "passed", "passed"];
  assert.deepEqual(markOf(four), { passed: true, score: 100, met: 4 });
  assert.deepEqual(markOf(four, {}), { passed: false, score: 80, met: 4 });
  assert.equal(markOf(["passed", "failed", "blocked"]).score, 33.33);
  assert.deepEqual(markOf(["passed", "broken"]), { passed: false, score: null, met: 1 });
  assert.equal(markOf([]).passed, false);
});

test("worse code never scores more, and only a pass scores 100", () => {
  const statuses = fc.array(fc.constantFrom<Status>("passed", "failed", "blocked"), {
    minLength: 1,
  });
  const property = fc.property(statuses, fc.nat(), fc.boolean(), (better, at, hasError) => {
    const worse = better.with(at % better.length, "failed");
    const [high, low] = [markOf(better), markOf(worse, hasError ? {} : null)];
    assert.ok(low.score !== null && high.score !== null && low.score <= high.score);
    assert.equal(high.passed, high.score === 100);
  });
  fc.assert(property, { seed: 1 });
});

test("a file with an error is never said to have passed everything", () => {
  assert.equal(resultInWords(4, 4, 80), "Error in the file · score 80");
  assert.equal(resultInWords(1, 3, 33.33), "1 of 3 passed · score 33.33");
});

test("code is measured in bytes", () => {
  assert.deepEqual(["#".repeat(200_000), "語".repeat(66_667)].map(bytesOverLimit), [0, 1]);
});

/** Each try of the one criterion has the next of `causes`; null is a pass. */
async function checkWith(causes: (string | null)[], secondTry: boolean) {
  const heard: string[] = [];
  const runtime = {
    async perform(_job: unknown, _place: unknown, listen: (event: JobEvent) => void) {
      const cause = causes.shift();
      const result = { id: "a", status: cause ? "failed" : "passed", cause };
      if (cause !== undefined) listen({ type: "result", result } as JobEvent);
      return { type: "done" } as const;
    },
  };
  const lab = { module: "main", timeLimit: 5 };
  const job = { kind: "check", code: "", lab, seed: 0, secondTry } as const;
  const workspace = { folder: "/", needs: [] };
  const report = await check(runtime, job, ["a"], workspace, ({ type }) => heard.push(type));
  return [heard.join(" "), report.results[0]?.cause, report.score];
}

test("a time limit that runs out is reported only if it does so twice", async () => {
  assert.deepEqual(await checkWith(["time", null], true), ["again result", null, 100]);
  assert.deepEqual(await checkWith(["time", "time", null], true), ["again result", "time", 0]);
  assert.deepEqual(await checkWith(["error", null], true), ["result", "error", 0]);
  assert.deepEqual(await checkWith(["time", null], false), ["result", "time", 0]);
});

test("a criterion that gets no result fails", async () => {
  assert.deepEqual(await checkWith([], true), ["result", "not-reached", 0]);
});
