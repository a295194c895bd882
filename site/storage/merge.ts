/**
 * Joins two copies of a lab's work, and drops no text of either. Clocks decide nothing: a school
 * computer's may be a day out, and a stray keystroke makes any text the newest.
 */

import type { Answer } from "../protocol/page";
import { countRight } from "../scoring/quiz";
import type { Draft, Version, Work } from "./format";
import { ownDraft } from "./starter";

export type Side = "mine" | "theirs";

/** What the course says of the lab now. A lab that it no longer has, has neither. */
export interface Present {
  version?: string;
  answerKey?: Answer[];
}

/** Both copies have text of the learner's own in one place. `chosen` is the one now in use. */
export type Difference = { chosen: Side } & (
  | ({ part: "code" } & Record<Side, Draft>)
  | ({ part: "written"; id: string } & Record<Side, { text: string }>)
);

/** The draft that was not chosen is for the caller to put in the history. */
export function mergeWork(
  mine: Work,
  theirs: Work,
  lab: Present,
  preferred: Side = "mine",
): { work: Work; differences: Difference[] } {
  const differences: Difference[] = [];
  const [myDraft, theirDraft] = [ownDraft(mine.draft), ownDraft(theirs.draft)];
  let draft = myDraft ?? theirDraft ?? mine.draft;
  if (myDraft && theirDraft && myDraft.code !== theirDraft.code) {
    differences.push({ part: "code", mine: myDraft, theirs: theirDraft, chosen: preferred });
    if (preferred === "theirs") draft = theirDraft;
  }

  const written = { ...theirs.written, ...mine.written };
  const otherAnswers: Work["otherAnswers"] = { ...theirs.otherAnswers, ...mine.otherAnswers };
  for (const [id, their] of Object.entries(theirs.written)) {
    const my = mine.written[id];
    if (!my?.text.trim()) written[id] = their;
    else if (their.text.trim() && their.text !== my.text) {
      differences.push({ part: "written", id, mine: my, theirs: their, chosen: "mine" });
    }
  }
  for (const id of Object.keys(written)) {
    const all = [mine, theirs].flatMap((work) => work.otherAnswers[id] ?? []);
    otherAnswers[id] = otherTexts([...all, theirs.written[id]?.text ?? ""], written[id]?.text);
  }

  const hints = { ...mine.hints };
  for (const [id, seen] of Object.entries(theirs.hints)) hints[id] = Math.max(seen, hints[id] ?? 0);
  const isCurrent = (made: { version: string }) => Number(made.version === lab.version);
  const isBegun = (test: { answers: object }) => Number(Object.keys(test.answers).length > 0);
  const work: Work = {
    ...theirs,
    ...mine,
    draft,
    written,
    otherAnswers,
    hints,
    check: best([mine.check, theirs.check], (c) => 2 * isCurrent(c) + +(c.code === draft?.code)),
    pass: best([mine.pass, theirs.pass], isCurrent),
    best: bestScore([mine, theirs], lab.version) ?? mine.best ?? theirs.best,
    test: best([mine.test, theirs.test], isBegun),
    bestTest: best([bestTry(mine, lab.answerKey), bestTry(theirs, lab.answerKey)], share),
  };
  return { work, differences };
}

/** Whose code to use until the learner chooses: the side that has gone on from the other's. */
export function furtherOn(sides: Record<Side, { work: Work; versions: Version[] }>): Side {
  const knows = (side: Side, other: Side) =>
    sides[side].versions.some(({ code }) => code === sides[other].work.draft?.code);
  return knows("theirs", "mine") && !knows("mine", "theirs") ? "theirs" : "mine";
}

/** Each text once, without blanks or the one in use. */
export function otherTexts(texts: string[], inUse: string | undefined): string[] {
  return [...new Set(texts)].filter((text) => text.trim() && text !== inUse);
}

/** The best marked try, by the test as it is now, which is how `steplab grade` will mark it. */
export function bestTry({ test, bestTest }: Work, answerKey?: Answer[]): Work["bestTest"] {
  if (!answerKey?.length) return bestTest;
  const marked = [test?.marked ? test : undefined, bestTest].map(
    (attempt) =>
      attempt && {
        ...bestTest,
        answers: attempt.answers,
        at: attempt.at,
        right: countRight(answerKey, attempt.answers),
        total: answerKey.length,
      },
  );
  return best(marked, share);
}

/** In any of these copies, for this version. A pass from before scores were kept is worth 100. */
export function bestScore(works: Partial<Work>[], version: string | undefined): Work["best"] {
  const scores = works.flatMap(({ best, pass }) => [
    best,
    pass && { score: 100, version: pass.version },
  ]);
  return best(
    scores.filter((each) => each?.version === version),
    ({ score }) => score,
  );
}

const share = ({ right, total }: { right: number; total: number }) => right / total;

/** The first of those with the most merit. */
function best<T>(candidates: (T | undefined)[], merit: (candidate: T) => number): T | undefined {
  const present = candidates.filter((candidate) => candidate !== undefined);
  return present.sort((a, b) => merit(b) - merit(a))[0];
}
