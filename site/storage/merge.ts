/** Joins two copies of a lab's work, keeping the newer of each part and losing no code. */

import type { Version, Work } from "./format";
import { HISTORY_CHARACTERS, HISTORY_VERSIONS } from "./limits";

const isPass = (version: Version) => !!version.total && version.passed === version.total;

/** One entry for each text. Over the limits the oldest go, but never a new one or the last pass. */
export function withVersions(kept: Version[], added: Version[]): Version[] {
  const byCode = new Map<string, Version>();
  for (const version of [...kept, ...added].sort((a, b) => a.at - b.at)) {
    const same = byCode.get(version.code);
    const scored = same?.total && !version.total ? same : version;
    byCode.set(version.code, { ...scored, at: version.at });
  }
  const versions = [...byCode.values()].sort((a, b) => b.at - a.at);
  const spared = new Set([versions[0]?.code, versions.find(isPass)?.code, added[0]?.code]);
  let characters = 0;
  return versions.filter((version, index) => {
    characters += version.code.length;
    const fits = index < HISTORY_VERSIONS && characters <= HISTORY_CHARACTERS;
    return fits || spared.has(version.code);
  });
}

function newer<T extends { at: number }>(mine?: T, theirs?: T): T | undefined {
  return theirs && (!mine || theirs.at > mine.at) ? theirs : mine;
}

/** `displaced` is the older draft, which belongs in the history. */
export function mergeWork(mine: Work, theirs: Work): { work: Work; displaced: Version[] } {
  const draft = newer(mine.draft, theirs.draft);
  const older = draft === mine.draft ? theirs.draft : mine.draft;
  const reason = older === mine.draft ? "replaced" : "imported";
  const hints = { ...mine.hints };
  for (const [id, seen] of Object.entries(theirs.hints)) hints[id] = Math.max(seen, hints[id] ?? 0);
  const written = { ...mine.written };
  for (const [id, answer] of Object.entries(theirs.written)) {
    written[id] = newer(written[id], answer) ?? answer;
  }
  const share = ({ bestTest }: Work) => (bestTest ? bestTest.right / bestTest.total : -1);
  return {
    work: {
      ...theirs,
      ...mine,
      draft,
      hints,
      written,
      check: newer(mine.check, theirs.check),
      pass: newer(mine.pass, theirs.pass),
      test: newer(mine.test, theirs.test),
      bestTest: (share(theirs) > share(mine) ? theirs : mine).bestTest,
    },
    displaced:
      older && older.code !== draft?.code ? [{ code: older.code, at: older.at, reason }] : [],
  };
}
