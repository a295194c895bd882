/** Fits a learner's work into what the LMS keeps: results first, and then the newest texts. */

import { checksum } from "../storage/encoding";
import { toPatch } from "./patch";
import { packResults } from "./results";
import { CODE, type Entry, encode, MAX_CHARACTERS, type Suspended, type Text } from "./suspendData";
import type { Texts } from "./texts";

/** No text that is longer, even as a patch, is worth a try at compressing. */
const HOPELESS = 100_000;

interface Candidate {
  id: string;
  /** Filled in place. */
  slot: Text;
  whole: NonNullable<Text[1]>;
  shortest(): NonNullable<Text[1]>;
  at: number;
}

export interface Packed {
  suspendData: string;
  /** The labs and exercises with work in this browser that did not fit. */
  leftOut: string[];
}

/** `before` is what the LMS has. Whatever of it this browser lacks is passed on. */
export function pack(texts: Texts, before: Suspended): Packed {
  const { saved } = texts;
  const own = new Set(saved.ids);
  const candidates: Candidate[] = [];
  const entries = [...new Set([...own, ...Object.keys(before.labs)])].map((id) => {
    const theirs = before.labs[id] ?? {};
    const results = own.has(id) ? packResults(saved, texts.data, id) : theirs;
    const slots = textsOf(texts, id, theirs, own.has(id), candidates);
    return [id, { ...results, t: Object.keys(slots).length ? slots : undefined }] as [
      string,
      Entry,
    ];
  });
  const begun = entries.filter(([, entry]) => JSON.stringify(entry) !== "{}");
  const { lastLab } = saved.learner.current.peek();
  const encoded = () =>
    encode({ id: texts.record, labs: Object.fromEntries(begun), last: lastLab });
  const fits = () => encoded().length <= MAX_CHARACTERS;

  const leftOut = new Set<string>();
  while (!fits() && begun.length) leftOut.add(begun.pop()?.[0] ?? "");
  // Whole texts come back exactly, whatever the teacher does to the starters.
  for (const { slot, whole } of candidates) slot[1] = whole;
  if (JSON.stringify(begun).length > HOPELESS || !fits()) {
    for (const { slot } of candidates) slot.splice(1);
    for (const { id, slot, shortest } of candidates.sort((a, b) => b.at - a.at)) {
      slot[1] = shortest();
      if (JSON.stringify(slot).length < HOPELESS && fits()) continue;
      slot.splice(1);
      leftOut.add(id);
    }
  }
  return { suspendData: encoded(), leftOut: [...own].filter((id) => leftOut.has(id)) };
}

/** Gives a slot for each text, with only its checksum, and lists what could fill it. */
function textsOf(
  texts: Texts,
  id: string,
  theirs: Entry,
  isOwn: boolean,
  candidates: Candidate[],
): Record<string, Text> {
  const slots: Record<string, Text> = {};
  for (const [key, [sum, whole]] of Object.entries(theirs.t ?? {})) {
    // A text that never reached this browser is not replaced by an older one from here.
    if (isOwn && (!texts.isNews(id, key, sum) || texts.isEdited(id, key))) continue;
    const slot: Text = [sum];
    slots[key] = slot;
    if (whole) candidates.push({ id, slot, whole, shortest: () => whole, at: 0 });
  }
  for (const [key, { text, at }] of Object.entries(isOwn ? texts.of(id) : {})) {
    if (Object.hasOwn(slots, key)) continue;
    const slot: Text = [checksum(text)];
    slots[key] = slot;
    const shortest = () => (key === CODE ? toPatch(text, texts.starter(id)) : text);
    candidates.push({ id, slot, whole: text, shortest, at });
  }
  return slots;
}
