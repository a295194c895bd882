/** Brings what the LMS keeps into this browser. No text of either is dropped. */

import * as v from "valibot";
import { checksum } from "../storage/encoding";
import { WorkSchema } from "../storage/format";
import { starterId } from "../storage/starter";
import { fromPatch } from "./patch";
import { restoreResults } from "./results";
import { CODE, type Suspended, type Text } from "./suspendData";
import type { Texts } from "./texts";

/** What the learner should be told of a text. */
export type Outcome =
  /** It did not fit, and so is still on the computer where it was written. */
  | "missing"
  /** The starter has changed, and the learner's lines were put into the new one. */
  | "rebuilt"
  /** Both had been edited. This browser's stays in use, and the other is put aside. */
  | "differed";

/** Gives the ids of the labs and exercises with each outcome. */
export function restore(texts: Texts, { labs, last }: Suspended): Record<Outcome, string[]> {
  const { saved } = texts;
  const outcomes: Record<Outcome, string[]> = { missing: [], rebuilt: [], differed: [] };
  saved.records.together(() => {
    for (const id of saved.ids) {
      const entry = Object.hasOwn(labs, id) ? labs[id] : undefined;
      if (!entry) continue;
      for (const [key, text] of Object.entries(entry.t ?? {})) {
        const outcome = restoreText(texts, id, key, text);
        if (outcome && !outcomes[outcome].includes(id)) outcomes[outcome].push(id);
      }
      restoreResults(saved, texts.data, id, entry);
    }
    if (last) saved.learner.update((known) => ({ ...known, lastLab: last }));
  });
  return outcomes;
}

function restoreText(texts: Texts, id: string, key: string, [sum, sent]: Text): Outcome | null {
  if (!texts.isNews(id, key, sum)) {
    texts.noteSynced(id, key, sum);
    return null;
  }
  if (sent === undefined) return "missing";
  const [store, starter, at] = [texts.saved.of(id), texts.starter(id), Date.now()];
  const text = typeof sent === "string" ? sent : fromPatch(sent, starter);
  const theirs =
    key === CODE
      ? { draft: { code: text, at, starter: starterId(starter), tab: "lms" } }
      : { written: { [key]: { text, at } } };
  const isEdited = texts.isEdited(id, key);
  const [difference] = store.takeIn(v.parse(WorkSchema, { format: 1, ...theirs }), []);
  if (difference && !isEdited) store.choose(difference, "theirs");
  texts.noteSynced(id, key, sum);
  if (difference && isEdited) return "differed";
  return checksum(text) === sum ? null : "rebuilt";
}
