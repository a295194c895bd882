/**
 * A lab's earlier versions, newest first. A version that was pushed out of the editor may be the
 * only copy of that work, so it stays until the learner deletes it. So does the last pass. The
 * rest are steps that the learner went on from, and the oldest of those may go.
 */

import * as v from "valibot";
import { HistorySchema, type Version, type Work } from "./format";
import { HISTORY_CHARACTERS, HISTORY_VERSIONS } from "./limits";
import type { Spare } from "./records";

const wasPushedOut = ({ reason, superseded }: Version) => reason !== "checked" && !superseded;

/** A version with no score only seems to have passed: its file may have had an error. */
const seemsToPass = ({ score = 100, passed, total }: Version) =>
  !!total && passed === total && score === 100;

/** A score of 100 is not enough, since a criterion may be worth nothing. */
export const didPass = (version: Version) => version.score === 100 && seemsToPass(version);

/** The versions that may go, newest first. A pass stays for each version of the lab. */
export function spareVersions(versions: Version[]): Version[] {
  const passes = new Map<string | undefined, Version>();
  for (const version of versions.filter(seemsToPass).reverse()) passes.set(version.lab, version);
  return versions.filter((each) => !wasPushedOut(each) && passes.get(each.lab) !== each);
}

/** Goes by the order of events, and not by a clock that may be wrong. */
export function withVersion(versions: Version[], added: Version): Version[] {
  const same = versions.find(({ code }) => code === added.code);
  if (same && added.reason !== "checked") {
    // It is the version that was there, so it keeps its time and its place.
    const kept = { ...combined(same, added), at: same.at };
    return versions.map((version) => (version === same ? kept : version));
  }
  const others = versions.filter((version) => version !== same);
  return trimmed([same ? combined(same, added) : added, ...others]);
}

/** Another browser's versions go among these by their times, but never after `now`. */
export function joinVersions(mine: Version[], theirs: Version[], now: number): Version[] {
  const byCode = new Map(mine.map((version) => [version.code, version]));
  for (const version of theirs) {
    const same = byCode.get(version.code);
    const at = Math.min(version.at, now);
    byCode.set(version.code, same ? combined(version, same) : { ...version, at });
  }
  return trimmed([...byCode.values()].sort((a, b) => b.at - a.at));
}

/** Gives the last pass its score, in a history that was saved before versions had one. */
export function withLastPassScored(versions: Version[], { pass, check }: Work): Version[] {
  if (!pass || versions.some(didPass)) return versions;
  const likely = versions.filter((each) => each.score === undefined && seemsToPass(each));
  const last =
    likely.find(({ code }) => check?.at === pass.at && code === check.code) ??
    likely.find(({ at }) => at === pass.at);
  if (!last) return versions;
  return versions.map((each) =>
    each === last ? { ...each, score: 100, lab: pass.version } : each,
  );
}

/** Every course on the host shares one allowance, so the histories of all of them give way. */
export const spareHistory: Spare = {
  has: (key) => /^steplab:.+:history:[^:]+$/.test(key),
  shrink(text) {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), HistorySchema), text);
    if (!parsed.success) return undefined;
    const spare = spareVersions(parsed.output.versions);
    const older = new Set(spare.slice(Math.floor(spare.length / 2)));
    const versions = parsed.output.versions.filter((version) => !older.has(version));
    return older.size ? JSON.stringify({ ...parsed.output, versions }) : undefined;
  },
};

/** One entry for one text, which keeps its latest result, and its claim to stay. */
function combined(earlier: Version, later: Version): Version {
  const hasResult = later.total && (later.score !== undefined || earlier.score === undefined);
  const { reason, superseded } = wasPushedOut(earlier) ? earlier : later;
  const both = hasResult ? { ...earlier, ...later } : { ...later, ...earlier };
  return { ...both, at: later.at, reason, superseded };
}

function trimmed(versions: Version[]): Version[] {
  let characters = 0;
  const over = spareVersions(versions).filter(({ code }, index) => {
    characters += code.length;
    return index > 0 && (index >= HISTORY_VERSIONS || characters > HISTORY_CHARACTERS);
  });
  return versions.filter((version) => !over.includes(version));
}
