/** Everything that the tutor can answer with, and the terms that each passage has. */

import type { Corpus, Entry, Lesson, Note } from "./data";
import { Language, textOf, type Word } from "./language";
import { namesIn, sentencesOf, subjectsOf } from "./sentences";
import { Spelling } from "./spelling";
import { unaccented } from "./tokens";

export type Source = { entry: Entry; lesson: Lesson } | { entry: Note; lesson?: undefined };

/** How much some text is about each stem and each group of synonyms, from 0 to 1. */
export type Terms = Map<string, number>;

export interface Sentence {
  terms: Terms;
  /** The terms that it seems to explain. */
  subject: Terms;
}

export type Passage = Source & {
  terms: Terms;
  /** Those of all the paragraphs under its heading. */
  section: Terms;
  /** Whether it opens its lesson, and so says what is to come more than it explains. */
  isLead: boolean;
  /** The questions that it answers outright. A paragraph has none. */
  titles: Word[][];
  /** The words of the entry's title, which for a paragraph is the heading that it is under. */
  heading: Word[];
  /** The names that its sentences define, as in "The median is" and "is called a codon". */
  names: Word[][];
  sentences: Sentence[];
  /** Its words as they are written, and each two stems that stand side by side, filler aside. */
  wording: Set<string>;
};

/** What a term counts for, by where it stands. */
const STRENGTH = { title: 1, text: 0.85, heading: 0.8, code: 0.55, lessonTitle: 0.5 };
/** What a term gains each time that the text has it again. */
const REPEAT = 0.05;

export const groupTerm = (list: number) => `~${list}`;
export const content = (words: Word[]) => words.filter((word) => !word.isFiller);
export const pairsOf = (words: Word[]) =>
  words.slice(1).map((word, at) => `${words[at]?.stem} ${word.stem}`);
const wordingOf = (words: Word[]) => [
  ...content(words).map((word) => word.text),
  ...pairsOf(content(words)),
];

export class Passages {
  readonly language: Language;
  readonly spelling: Spelling;
  readonly all: Passage[];
  private readonly counts = new Map<string, number>();

  constructor({ language, lessons, notes, words }: Corpus) {
    this.language = new Language(language, words);
    this.spelling = new Spelling(this.language);
    const readingLists = unaccented(words.reading_lists).match(/[^,\s][^,\n]*/g);
    const sources: Source[] = [
      ...lessons.flatMap((lesson) => lesson.entries.map((entry) => ({ entry, lesson }))),
      ...notes.map((entry) => ({ entry })),
    ];
    this.all = sources
      .filter(({ entry }) => !readingLists?.includes(unaccented(entry.title)))
      .map((source) => this.read(source));
    this.joinSections();
    for (const { terms } of this.all) {
      for (const [term, strength] of terms) {
        if (strength > STRENGTH.lessonTitle) this.counts.set(term, this.count(term) + 1);
      }
    }
    const lists = Object.values(words).filter((list) => typeof list === "string");
    this.spelling.learn(this.language.words(lists.join(" ")));
  }

  /** In how many passages it stands. */
  count(term: string): number {
    return this.counts.get(term) ?? 0;
  }

  private joinSections(): void {
    const sections = new Map<string, Terms>();
    for (const passage of this.all) {
      if (!passage.lesson || passage.titles.length) continue;
      const key = `${passage.lesson.id} ${passage.entry.anchor}`;
      const section: Terms = sections.get(key) ?? new Map();
      for (const [term, strength] of passage.terms) {
        section.set(term, Math.max(strength, section.get(term) ?? 0));
      }
      sections.set(key, section);
      passage.section = section;
    }
  }

  private read(source: Source): Passage {
    const { language } = this;
    const { entry, lesson } = source;
    const terms: Terms = new Map();
    const wording = new Set<string>();
    const add = (words: Word[], strength: number, repeat = 0) => {
      for (const term of this.termsOf(words)) {
        const before = terms.get(term) ?? 0;
        terms.set(term, Math.min(1, Math.max(strength, before + repeat)));
      }
      for (const pair of wordingOf(words)) wording.add(pair);
      this.spelling.learn(words);
    };
    const listings = /<pre.*?<\/pre>/gs;
    const names: Word[][] = [];
    const sentences = sentencesOf(entry.html.replace(listings, " ")).map((html) => {
      const words = language.words(textOf(html));
      add(words, STRENGTH.text, REPEAT);
      const defined = namesIn(html, language);
      const subject = this.setOf([...defined, ...subjectsOf(html, language)]);
      names.push(...defined);
      return { terms: this.setOf([words]), subject };
    });
    const titles = titlesOf(source).map((title) => language.words(title));
    for (const [at, title] of titles.entries()) {
      add(title, lesson || at === 0 ? STRENGTH.title : STRENGTH.text);
    }
    const heading = language.words(entry.title);
    add(heading, STRENGTH.heading, 2 * REPEAT);
    add(language.words(textOf(entry.html.match(listings)?.join(" ") ?? "")), STRENGTH.code);
    if (/<mo[^>]*>[=←≈]/.test(entry.html))
      add(language.words(language.lists.formula), STRENGTH.text);
    add(language.words(lesson?.title ?? ""), STRENGTH.lessonTitle);
    const isLead = lesson?.entries[0] === entry && lesson.entries[1]?.title !== entry.title;
    return { ...source, terms, section: terms, isLead, titles, heading, names, sentences, wording };
  }

  private termsOf(words: Word[]): string[] {
    const groups = this.language.synonyms.within(words).map(({ list }) => groupTerm(list));
    const parts = words.flatMap(({ text }) => (/[^_]_[^_]/.test(text) ? text.split("_") : []));
    const own = content([...words, ...parts.map((part) => this.language.word(part))]);
    return [...own.map((word) => word.stem), ...new Set(groups)];
  }

  private setOf(phrases: Word[][]): Terms {
    return new Map(phrases.flatMap((words) => this.termsOf(words)).map((term) => [term, 1]));
  }
}

/** The term "Discount factor (gamma)" answers to each of its two names. */
function titlesOf({ entry, lesson }: Source): string[] {
  if (!lesson) return [entry.title, ...entry.also];
  if (entry.kind === "paragraph" || entry.kind === "task") return [];
  const [, before, inside, after] = entry.title.match(/^(.+) \((.+)\)(.*)$/) ?? [];
  return entry.kind === "term" && inside
    ? [`${before}${after}`, `${inside}${after}`]
    : [entry.title];
}
