/** Tells the learner's own code from a starter, of this version of the lab or an earlier one. */

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Draft } from "./format";

/** As `digest` in pylib/steplab/cache.py gives it, from JSON that is all ASCII. */
export function starterId(code: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return bytesToHex(sha256(sha256(JSON.stringify(code).replace(/[^ -~]/g, escaped)))).slice(0, 16);
}

export const isStarter = (draft: Draft): boolean => starterId(draft.code) === draft.starter;

/** The draft, unless it is blank or only the starter. */
export function ownDraft(draft: Draft | undefined): Draft | undefined {
  return draft?.code.trim() && !isStarter(draft) ? draft : undefined;
}
