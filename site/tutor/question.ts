/** A question as weighted words and phrases, and how much of it some text covers. */

import type { Word } from "./language";
import { content, groupTerm, type Passages, type Terms, wordingOf } from "./passages";

/** A word of a question, or a phrase that has synonyms. */
interface Concept {
  stems: string[];
  groups: string[];
  weight: number;
  /** Whether it says something, and no passage has it. */
  isUnknown: boolean;
}

/** What was typed, or a passage's title. */
export interface Question {
  concepts: Concept[];
  terms: Terms;
  wording: string[];
  /** Whether it asks what something is, and not how or why. */
  asksWhat: boolean;
  /** Whether all its words are weak. */
  isVague: boolean;
  /** How much of it is words that no passage has, from 0 to 1. */
  unknown: number;
}

/** What a synonym counts for, beside the word itself. */
const SYNONYM = 0.78;
/** What a weak word weighs, beside another that is as rare. */
const WEAK = 0.42;

/** How much of the question those terms cover, from 0 to 1. */
export function share({ concepts }: Question, terms: Terms): number {
  const has = (term: string) => terms.get(term) ?? 0;
  let [found, all] = [0, 0];
  for (const { stems, groups, weight } of concepts) {
    const own = stems.length ? Math.min(...stems.map(has)) : 0;
    found += weight * Math.max(own, SYNONYM * Math.max(0, ...groups.map(has)));
    all += weight;
  }
  return found && found / all;
}

export function questionOf(words: Word[], passages: Passages): Question {
  const { language } = passages;
  const concepts = conceptsOf(words, passages);
  const terms = concepts.flatMap(({ stems, groups }) => [...stems, ...groups]);
  return {
    concepts,
    terms: new Map(terms.map((term) => [term, 1])),
    wording: wordingOf(words),
    asksWhat: !language.forms.within(words)[0]?.list,
    unknown: weightOf(concepts.filter(({ isUnknown }) => isUnknown)) / (weightOf(concepts) || 1),
    isVague: content(words).every(({ stem }) => language.isWeak(stem)),
  };
}

function conceptsOf(words: Word[], passages: Passages): Concept[] {
  const spans = passages.language.synonyms.within(words);
  const found = new Map<string, Concept>();
  for (let start = 0, end = 0; start < words.length; start = end) {
    const here = spans.filter((span) => span.start === start);
    end = Math.max(start + 1, ...here.map((span) => span.end));
    const stems = content(words.slice(start, end)).map((word) => word.stem);
    if (!stems.length && end === start + 1) continue;
    const lists = here.filter((span) => span.end === end).map(({ list }) => list);
    const groups = lists.map(groupTerm);
    const isWeak = words[start]?.isQuoted || saysLittle(passages, stems, lists);
    const weight = rarity(passages, stems, groups) * (isWeak ? WEAK : 1);
    const isUnknown = !isWeak && ![...stems, ...groups].some((term) => passages.count(term));
    found.set(stems.join(), { stems, groups, weight, isUnknown });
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
  if (!more.length && language.isWeak(stem)) return true;
  if (!more.length && passages.count(stem)) return false;
  return lists.length > 0 && lists.every((list) => language.weakSynonyms.has(list));
}

const weightOf = (concepts: Concept[]) => concepts.reduce((sum, { weight }) => sum + weight, 0);
