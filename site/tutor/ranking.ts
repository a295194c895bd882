/**
 * Scores passages by how much of a question each one covers, with rare words counting most.
 * The numbers were tuned on questions: after changing one, run benchmarks/tutor.
 */

import type { Word } from "./language";
import { content, groupTerm, type Passage, type Passages, type Terms, wordingOf } from "./passages";

/** A word of a question, or a phrase that has synonyms. */
interface Concept {
  stems: string[];
  groups: string[];
  weight: number;
}

/** What was typed, or a passage's title. */
interface Question {
  concepts: Concept[];
  terms: Terms;
  wording: string[];
  /** Whether it asks what something is, and not how or why. */
  asksWhat: boolean;
  /** Whether all its words are weak. */
  isVague: boolean;
}

export interface Match {
  passage: Passage;
  /** About 1 for the very question that the passage answers, and 0 for no word in common. */
  score: number;
}

/** The parts of a score. The last two are for a glossary's term, and for a lesson's first mention. */
const PART = { coverage: 0.57, focus: 0.35, wording: 0.08, term: 0.05, first: 0.04 };
/** What a synonym counts for, beside the word itself. */
const SYNONYM = 0.78;
/** What a weak word weighs, beside another that is as rare. */
const WEAK = 0.3;
/** How much of the rest of a question is overlooked once it has a whole title in it. */
const OVERLOOKED = 0.3;
/** How well a title must fit where nothing but the title can tell. */
const CLOSE_TITLE = 0.5;

export class Ranking {
  private readonly titles = new Map<Word[], Question>();

  constructor(private readonly passages: Passages) {}

  /** `among` is in the course's order, since a lesson explains a thing where it first names it. */
  rank(words: Word[], among: Passage[]): Match[] {
    const asked = this.question(words);
    const introduced = new Set<Passage["lesson"]>();
    return among.map((passage) => {
      const { lesson, titles, sentences } = passage;
      const mentions = !titles.length && sentences.some(({ terms }) => share(asked, terms) > 0.75);
      const isFirst = mentions && !introduced.has(lesson);
      if (mentions) introduced.add(lesson);
      return { passage, score: this.score(asked, passage) + (isFirst ? PART.first : 0) };
    });
  }

  private score(asked: Question, passage: Passage): number {
    const covered = share(asked, passage.terms);
    if (!covered) return 0;
    const kind = passage.lesson && passage.entry.kind;
    const titles = passage.titles.map((words) => this.title(words));
    const title = best(
      titles,
      (each) => share(each, asked.terms) ** 1.4 * share(asked, each.terms),
    );
    if ((kind === "prompt" || asked.isVague) && title < CLOSE_TITLE) return 0;
    const sentence = best(
      passage.sentences,
      ({ terms, subject }) => share(asked, terms) ** 2 * (0.3 + 0.45 * share(asked, subject)),
    );
    const hasTitle = titles.some((t) => t.concepts.length > 2 && share(t, asked.terms) > 0.8);
    const worded = asked.wording.filter((each) => passage.wording.has(each));
    const defines = kind === "term" && asked.asksWhat;
    return (
      PART.coverage * (covered + (hasTitle ? OVERLOOKED * (1 - covered) : 0)) +
      PART.focus * (Math.max(title, sentence) + 0.1 * Math.min(title, sentence)) +
      PART.wording * (worded.length / (asked.wording.length || 1)) +
      PART.term * (defines ? best(titles, (each) => share(asked, each.terms)) : 0)
    );
  }

  private title(words: Word[]): Question {
    const title = this.titles.get(words) ?? this.question(words);
    this.titles.set(words, title);
    return title;
  }

  private question(words: Word[]): Question {
    const { language } = this.passages;
    const concepts = this.concepts(words);
    const terms = concepts.flatMap(({ stems, groups }) => [...stems, ...groups]);
    return {
      concepts,
      terms: new Map(terms.map((term) => [term, 1])),
      wording: wordingOf(words),
      asksWhat: !language.forms.within(words)[0]?.list,
      isVague: content(words).every(({ stem }) => language.isWeak(stem)),
    };
  }

  private concepts(words: Word[]): Concept[] {
    const spans = this.passages.language.synonyms.within(words);
    const found = new Map<string, Concept>();
    for (let start = 0, end = 0; start < words.length; start = end) {
      const here = spans.filter((span) => span.start === start);
      end = Math.max(start + 1, ...here.map((span) => span.end));
      const stems = content(words.slice(start, end)).map((word) => word.stem);
      if (!stems.length && end === start + 1) continue;
      const lists = here.filter((span) => span.end === end).map(({ list }) => list);
      const groups = lists.map(groupTerm);
      const isWeak = words[start]?.isQuoted || this.saysLittle(stems, lists);
      const weight = this.rarity(stems, groups) * (isWeak ? WEAK : 1);
      found.set(stems.join(), { stems, groups, weight });
    }
    return [...found.values()];
  }

  /** A word that no passage has weighs most, so that a question on another subject finds nothing. */
  private rarity([stem = "", ...more]: string[], groups: string[]): number {
    const { passages } = this;
    const own = more.length ? 0 : passages.count(stem);
    const count = (own + Math.max(own, ...groups.map((group) => passages.count(group)))) / 2;
    return Math.log(1 + passages.all.length / (count + 1)) ** 1.4;
  }

  /** A phrase, or a word that no passage has, is as weak as the first of its synonyms. */
  private saysLittle([stem = "", ...more]: string[], lists: number[]): boolean {
    const { language } = this.passages;
    if (!more.length && language.isWeak(stem)) return true;
    if (!more.length && this.passages.count(stem)) return false;
    return lists.length > 0 && lists.every((list) => language.weakSynonyms.has(list));
  }
}

const best = <T>(items: T[], score: (item: T) => number) => Math.max(0, ...items.map(score));

/** How much of the question those terms cover, from 0 to 1. */
function share({ concepts }: Question, terms: Terms): number {
  const has = (term: string) => terms.get(term) ?? 0;
  let [found, all] = [0, 0];
  for (const { stems, groups, weight } of concepts) {
    const own = stems.length ? Math.min(...stems.map(has)) : 0;
    found += weight * Math.max(own, SYNONYM * best(groups, has));
    all += weight;
  }
  return found && found / all;
}
