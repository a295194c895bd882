import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import type { JobEvent, Status } from "../../site/protocol/worker";
import { check } from "../../site/runtime/check";
import { resultInWords } from "../../site/scoring/resultInWords";
import { gradeOf } from "../../site/scoring/score";
import { bytesOverLimit } from "../../site/storage/limits";

function markOf(statuses: Status[], problem: object | null = null, points: number[] = []) {
  const results = statuses.map((status, n) => ({ id: String(n), status }));
  const criteria = results.map(({ id }, n) => ({ id, points: points[n] ?? 1 }));
  return gradeOf({ results, problem }, criteria);
}

test("scores", () => {
  const four: Status[] = ["passed", "passed", "passed", "passed"];
  assert.deepEqual(markOf(four), { passed: true, score: 100, met: 4, earned: 4, possible: 4 });
  assert.deepEqual(markOf(four, {}), {
    passed: false,
    score: 80,
    met: 4,
    earned: 3.2,
    possible: 4,
  });
  assert.equal(markOf(["passed", "failed", "blocked"]).score, 33.33);
  const broken = { passed: false, score: null, met: 1, earned: null, possible: 2 };
  assert.deepEqual(markOf(["passed", "broken"]), broken);
  assert.equal(markOf([]).passed, false);
});

test("points", () => {
  const weighted = markOf(["passed", "failed"], null, [1, 3]);
  assert.deepEqual(weighted, { passed: false, score: 25, met: 1, earned: 1, possible: 4 });
  const ninths = markOf(Array(9).fill("passed"), null, Array(9).fill(1 / 9));
  assert.deepEqual(ninths, { passed: true, score: 100, met: 9, earned: 1, possible: 1 });
  const unmarked = markOf(["passed", "failed"], null, [2, 0]);
  assert.deepEqual([unmarked.score, unmarked.passed], [100, false]);
});

test("worse code never scores more, and only a pass scores 100", () => {
  const statuses = fc.array(fc.constantFrom<Status>("passed", "failed", "blocked"), {
    minLength: 1,
  });
  const points = fc.array(fc.constantFrom(1 / 3, 1, 2.5, 10));
  const property = fc.property(
    statuses,
    points,
    fc.nat(),
    fc.boolean(),
    (better, worth, at, hasError) => {
      const worse = better.with(at % better.length, "failed");
      const [high, low] = [markOf(better, null, worth), markOf(worse, hasError ? {} : null, worth)];
      assert.ok(low.score !== null && high.score !== null && low.score <= high.score);
      assert.equal(high.passed, high.score === 100);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a file with an error is never said to have passed everything", () => {
  assert.equal(resultInWords({ met: 4, total: 4, score: 80 }), "Error in the file · score 80");
  assert.equal(resultInWords({ met: 1, total: 3, score: 33.33 }), "1 of 3 passed · score 33.33");
  const weighted = { met: 1, total: 2, score: 25, hadError: false };
  assert.equal(resultInWords(weighted), "1 of 2 passed · score 25");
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
  const program = { files: { "main.py": "" }, entry: "main.py" };
  const job = { kind: "check", ...program, spec: { timeLimit: 5 }, seed: 0, secondTry } as const;
  const workspace = { folder: "/", archives: [], needs: [] };
  const report = await check(runtime, job, [{ id: "a", points: 1 }], workspace, ({ type }) =>
    heard.push(type),
  );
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
