/** A question as weighted words and phrases, and how much of it some text covers. */

import type { Form, Word } from "./language";
import { content, groupTerm, type Passages, pairsOf, type Terms } from "./passages";

/** A word of a question, or a phrase that has synonyms. */
interface Concept {
  stems: string[];
  groups: string[];
  weight: number;
  /** What it weighs against a text that lacks it. */
  ifMissing: number;
  /** Whether it is neither weak nor common, and so names the question's subject. */
  isKey: boolean;
  /** Whether it is a key that no passage has. */
  isUnknown: boolean;
}

/** What was typed, or a passage's title. */
export interface Question {
  concepts: Concept[];
  terms: Terms;
  /** Its words as they are written, filler aside. */
  texts: string[];
  /** Each two stems that stand side by side, filler aside. */
  pairs: string[];
  /** A word or two alone ask what they are. */
  form?: Form;
  /** Whether all its words are weak. */
  isVague: boolean;
  /** How much of it is words that no passage has, from 0 to 1. */
  unknown: number;
}

/** What a synonym counts for, beside the word itself. */
const SYNONYM = 0.78;
/** What a word of each sort weighs, beside a key that is as rare. */
const SORTS = {
  key: { found: 1, missing: 1 },
  common: { found: 1, missing: 0.65 },
  weak: { found: 0.5, missing: 0.3 },
};

/** How much those terms are about it, from 0 to 1. */
export function strengthOf({ stems, groups }: Concept, terms: Terms): number {
  const has = (term: string) => terms.get(term) ?? 0;
  const own = stems.length ? Math.min(...stems.map(has)) : 0;
  return Math.max(own, SYNONYM * Math.max(0, ...groups.map(has)));
}

/** How much of the question those terms cover, from 0 to 1. */
export function share({ concepts }: Question, terms: Terms): number {
  let [found, missing] = [0, 0];
  for (const concept of concepts) {
    const strength = strengthOf(concept, terms);
    found += concept.weight * strength;
    missing += concept.ifMissing * (1 - strength);
  }
  return found && found / (found + missing);
}

export function questionOf(words: Word[], passages: Passages): Question {
  const { language } = passages;
  const concepts = conceptsOf(words, passages);
  const terms = concepts.flatMap(({ stems, groups }) => [...stems, ...groups]);
  return {
    concepts,
    terms: new Map(terms.map((term) => [term, 1])),
    texts: content(words).map(({ text }) => text),
    pairs: pairsOf(content(words)),
    form: language.formOf(words) ?? (concepts.length <= 2 ? "what" : undefined),
    unknown: weightOf(concepts.filter(({ isUnknown }) => isUnknown)) / (weightOf(concepts) || 1),
    isVague: content(words).every(({ stem }) => isWeakWord(passages, stem)),
  };
}

function conceptsOf(words: Word[], passages: Passages): Concept[] {
  const { language } = passages;
  const spans = language.synonyms.within(words);
  const found = new Map<string, Concept>();
  for (let start = 0, end = 0; start < words.length; start = end) {
    const here = spans.filter((span) => span.start === start);
    end = Math.max(start + 1, ...here.map((span) => span.end));
    const stems = content(words.slice(start, end)).map((word) => word.stem);
    if (!stems.length && end === start + 1) continue;
    const lists = here.filter((span) => span.end === end).map(({ list }) => list);
    const groups = lists.map(groupTerm);
    const isWeak = words[start]?.isQuoted || saysLittle(passages, stems, lists);
    const isCommon = stems.every((stem) => language.isCommon(stem));
    const sort = isWeak ? SORTS.weak : isCommon ? SORTS.common : SORTS.key;
    const rare = rarity(passages, stems, groups);
    const isKey = sort === SORTS.key;
    found.set(stems.join(), {
      stems,
      groups,
      weight: rare * sort.found,
      ifMissing: rare * sort.missing,
      isKey,
      isUnknown: isKey && ![...stems, ...groups].some((term) => passages.count(term)),
    });
  }
  return [...found.values()];
}

/** A word that no passage has weighs most, so that a question on another subject finds nothing. */
function rarity(passages: Passages, [stem = "", ...more]: string[], groups: string[]): number {
  const own = more.length ? 0 : passages.count(stem);
  const count = (own + Math.max(own, ...groups.map((group) => passages.count(group)))) / 2;
  return Math.log(1 + passages.all.length / (count + 1)) ** 1.4;
}

/** A phrase, or a word that no passage has, is as weak as the first of its synonyms. */
function saysLittle(passages: Passages, [stem = "", ...more]: string[], lists: number[]): boolean {
  const { language } = passages;
  if (!more.length && isWeakWord(passages, stem)) return true;
  if (!more.length && passages.count(stem)) return false;
  return lists.length > 0 && lists.every((list) => language.weakSynonyms.has(list));
}

/** Without lists, a word that no passage has is as likely to be "why" as another subject. */
function isWeakWord(passages: Passages, stem: string): boolean {
  const { language } = passages;
  return language.isWeak(stem) || (!language.isListed && !passages.count(stem));
}

const weightOf = (concepts: Concept[]) => concepts.reduce((sum, { weight }) => sum + weight, 0);
