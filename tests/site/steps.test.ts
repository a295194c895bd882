/** The page's replay of a recording. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { type Chunk, STEP_KINDS, type StepKind, type Value } from "../../site/protocol/steps";
import { RecordedObject } from "../../site/state/stepsHistory";
import { columnsOf, loopAt } from "../../site/state/stepsLoops";
import { Moment } from "../../site/state/stepsMoment";
import * as moves from "../../site/state/stepsMoves";
import { Trace } from "../../site/state/stepsTrace";
import { brief, plainText } from "../../site/stepper/brief";

const [GLOBALS, TOP, CALL] = [1, 2, 3];

function traceOf(steps: [StepKind, number, number][], parts: Partial<Chunk> = {}): Trace {
  const trace = new Trace();
  trace.add({
    first: true,
    limit: null,
    steps: steps.flatMap(([kind, call, line]) => [STEP_KINDS.indexOf(kind), call, line]),
    calls: [
      [TOP, 0, GLOBALS, "main.py", ""],
      [CALL, TOP, GLOBALS, "main.py", "f"],
    ],
    ...{ variables: [], objects: [], edits: [], output: [], loops: [], breakpoints: [] },
    ...parts,
  });
  return trace;
}

const lines = (call: number, ...numbers: number[]) =>
  numbers.map((line): [StepKind, number, number] => ["line", call, line]);

test("an object has at any step what its edits so far would give", () => {
  const edit = fc.tuple(fc.nat(1), fc.nat(6), fc.nat(2), fc.array(fc.string(), { maxLength: 2 }));
  const property = fc.property(fc.array(edit, { maxLength: 350, size: "max" }), (edits) => {
    const object = new RecordedObject("list", "list", 100, [], 0);
    const [items, expected] = [[] as Value[], new Map<number, Value[]>()];
    let step = 0;
    for (const [wait, at, removed, added] of edits) {
      step += wait;
      items.splice(at, removed, ...added);
      object.edit(step, [items.length, at, removed, added]);
      expected.set(step, [...items]);
    }
    for (const [at, due] of expected) assert.deepEqual(object.at(at)?.items, due);
  });
  fc.assert(property, { numRuns: 30 });
});

test("moves go over calls, out of them, round loops and to lines", () => {
  const trace = traceOf(
    [
      ...lines(TOP, 4, 5),
      ...lines(CALL, 2, 3),
      ["return", CALL, 3],
      ...lines(TOP, 4, 5, 4, 6),
      ["return", TOP, 6],
    ],
    { loops: [["main.py", 4, 5]] },
  );
  const from = (move: typeof moves.over) => trace.steps.map((_, at) => move(trace, at) ?? "-");
  assert.equal(from(moves.over).join(""), "153456789-");
  assert.equal(from(moves.out).join(""), "--445-----");
  assert.equal(from(moves.nextTurn).join(""), "55555888--");
  const toFive = [0, 1, 6].map((at) => moves.toLine(trace, at, "main.py", 5));
  assert.deepEqual(toFive, [1, 6, 1]);
  assert.equal(moves.toLine(trace, 0, "other.py", 5), undefined);
});

test("a loop's last turn ends where it is left, and its columns are what it changes", () => {
  const trace = traceOf(lines(TOP, 1, 2, 3, 2, 3, 4, 5), {
    loops: [["main.py", 2, 4]],
    variables: [
      [1, GLOBALS, "fixed", "0"],
      [5, GLOBALS, "found", "True"],
      [2, GLOBALS, "n", "1"],
    ],
  });
  const turns = loopAt(trace, 2);
  assert.ok(turns);
  assert.equal(`${turns.starts} ${turns.ends}`, "1,3 3,6");
  assert.equal(String(columnsOf(trace, turns).map(([name]) => name)), "n,found");
});

test("an error that nothing catches ends the recording where it was raised", () => {
  const trace = traceOf([...lines(TOP, 3), ["raise", CALL, 2], ["raise", TOP, 3]]);
  trace.dropUnwinding();
  assert.equal(trace.step(trace.last).call.name, "f");
});

test("a shared list is labelled, and a change in it marks whatever holds it", () => {
  const row = Array.from({ length: 120 }, (_, index) => String(index < 100 ? index : index + 880));
  const trace = traceOf(lines(TOP, 1, 2, 3), {
    objects: [7, 8].map((number) => [number, "list", "list", 100, [], 0]),
    edits: [
      [1, 7, 1000, 0, 0, row],
      [1, 8, 3, 0, 0, [7, 7, 8]],
      [2, 7, 1000, 50, 1, ["'x'"]],
    ],
    variables: [
      [1, GLOBALS, "grid", 8],
      [1, GLOBALS, "n", "1"],
    ],
  });
  const moment = new Moment(trace, 2);
  assert.deepEqual(
    moment.groups[0]?.variables.map(({ change }) => change),
    ["changed", undefined],
  );
  assert.equal(moment.labels.get(7), "A");
  assert.equal(plainText(brief(moment, 7, 20)), "[0, 1, 2, …, 'x', …, 999]");
  assert.match(plainText(brief(moment, 8, 20)), /, \[…\]\]$/);
});

test("output is shown up to the step, with a live figure in place of the one before", () => {
  const live = (alt: string) => ({ kind: "grid", live: true, alt });
  const { output } = traceOf(lines(TOP, 1), {
    output: [
      [1, "out", "a"],
      [2, "figure", live("old")],
      [3, "figure", live("new")],
      [4, "out", "b".repeat(10_000)],
    ],
  });
  const shown = output.piecesAt(3, 3).pieces.map((p) => ("text" in p ? p.text : p.figure));
  assert.deepEqual(shown, ["a", live("new")]);
  assert.equal(output.piecesAt(4, 4).isCut, true);
});
