/** Reads a word that the tutor has never met as the known word that was probably meant. */

import { distance } from "fastest-levenshtein";
import type { Language, Word } from "./language";

/** The cost of a missing space, on the scale of `cost`. */
const PARTING = 1.4;

/** How many letters a word's form may add to it, in a language whose endings are not known. */
const AFFIX = 3;

const sorted = (text: string) => [...text].sort().join("");
const undoubled = (text: string) => text.replace(/(.)\1+/g, "$1");

/** How unlikely it is that `typed` is a slip for `known`. Infinity if it is not one. */
function cost(typed: string, known: string): number {
  const longer = known.length - typed.length;
  if (typed.length < 3 || longer > 2) return Infinity;
  if (undoubled(typed) === undoubled(known)) return 0.5;
  const edits = distance(typed, known);
  if (edits > 2) return Infinity;
  if (edits === 2 && sorted(typed) === sorted(known) && isSwap(typed, known)) return 0.8;
  // One letter makes another short word, as with "film" and "file".
  if (typed[0] !== known[0]) return edits === 1 && typed.length > 6 ? 1.5 : Infinity;
  if (edits === 2) return typed.length > 7 ? 2 : Infinity;
  if (longer === 1) return typed.length > 3 || !/[aeiou]/.test(typed) ? 1 : Infinity;
  return typed.length > 4 ? 1.2 : Infinity;
}

function isSwap(typed: string, known: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== known[index]);
  return typed[at] === known[at + 1] && typed[at + 1] === known[at];
}

export class Spelling {
  private readonly counts = new Map<string, number>();
  private readonly stems = new Set<string>();

  constructor(private readonly language: Language) {}

  learn(words: Word[]): void {
    for (const { text, stem } of words) {
      this.counts.set(text, (this.counts.get(text) ?? 0) + 1);
      this.stems.add(stem);
    }
  }

  knows({ stem }: Word): boolean {
    return this.stems.has(stem);
  }

  /** With slips mended, and with words joined or parted as the known ones are. */
  mend(words: Word[]): Word[] {
    const { language } = this;
    const mended: Word[] = [];
    for (const word of words) {
      const before = mended.at(-1);
      if (before && this.isOneWord(before.text, word.text)) {
        mended.splice(-1, 1, language.word(before.text + word.text));
      } else if (word.isQuoted || this.knows(word)) mended.push(word);
      else mended.push(...this.meant(word.text).map((text) => language.word(text, word.isCode)));
    }
    return language.withKeywords(mended);
  }

  /** As in "syntax error". */
  private isOneWord(first: string, second: string): boolean {
    return first.length > 2 && second.length > 4 && this.counts.has(first + second);
  }

  private meant(typed: string): string[] {
    if (!/^\p{L}[\p{L}\p{M}\d_]+$/u.test(typed)) return [typed];
    const base = this.withoutEnding(typed) ?? this.otherForm(typed);
    if (base) return [base];
    const elided = this.withoutApostrophe(typed);
    if (elided) return elided;
    let best = { texts: this.parted(typed), cost: PARTING };
    if (best.texts.length === 1) best.cost = Infinity;
    for (const [text, count] of this.counts) {
      const slip = cost(typed, text) - Math.log(count) / 100;
      if (slip < best.cost && text.includes("_") === typed.includes("_")) {
        best = { texts: [text], cost: slip };
      }
    }
    return best.texts;
  }

  /** The known word in one such as "thicker". */
  private withoutEnding(typed: string): string | undefined {
    return [...this.language.list("endings")]
      .flatMap((ending) => (typed.endsWith(ending) ? [typed.slice(0, -ending.length)] : []))
      .find((base) => base.length > 3 && this.stems.has(this.language.word(base).stem));
  }

  /** With no lists to go by, the nearest known word that has it inside, or is inside it. */
  private otherForm(typed: string): string | undefined {
    const { language } = this;
    if (language.isListed || language.isWeak(typed)) return undefined;
    const gap = (known: string) => Math.abs(known.length - typed.length);
    return [...this.counts.keys()]
      .filter((known) => gap(known) <= AFFIX && (known.includes(typed) || typed.includes(known)))
      .filter((known) => !language.isWeak(known))
      .sort((a, b) => gap(a) - gap(b))[0];
  }

  /** The two words of one such as "lerreur". */
  private withoutApostrophe(typed: string): string[] | undefined {
    return Object.entries(this.language.lists.elisions)
      .filter(([short]) => typed.startsWith(short))
      .map(([short, full]): [string, string] => [full, typed.slice(short.length)])
      .find(([, rest]) => /^[aeiouyh]/.test(rest) && this.knows(this.language.word(rest)));
  }

  /** A name's parts, or two known words that were run together. */
  private parted(typed: string): string[] {
    if (/[_\d]/.test(typed)) return typed.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
    for (let at = 1; at < typed.length - 3; at++) {
      const parts = [typed.slice(0, at), typed.slice(at)];
      if (parts.every((part) => this.counts.has(part))) return parts;
    }
    return [typed];
  }
}
