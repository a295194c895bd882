/**
 * Scores passages by how much of a question each one covers, with rare words counting most.
 * The numbers were tuned on questions: after changing one, run benchmarks/tutor.
 */

import type { Word } from "./language";
import type { Passage, Passages } from "./passages";
import { type Question, questionOf, share } from "./question";

export interface Match {
  passage: Passage;
  /** About 1 for the very question that the passage answers, and 0 for no word in common. */
  score: number;
}

/** What a score is made of. `score` says what each part is. */
const PART = { coverage: 0.59, focus: 0.28, wording: 0.13, term: 0.05, task: -0.05, unknown: -0.2 };
/** What a paragraph gains by being its lesson's first to speak of the thing. */
const FIRST_MENTION = 0.04;
/** How much of the rest of a question is overlooked once it has a whole title in it. */
const OVERLOOKED = 0.3;
/** How well a title or a name must fit where nothing else can tell. */
const CLOSE_FIT = 0.55;

export class Ranking {
  private readonly titles = new Map<Word[], Question>();

  constructor(private readonly passages: Passages) {}

  /** `among` is in the course's order, since a lesson explains a thing where it first names it. */
  rank(words: Word[], among: Passage[]): Match[] {
    const asked = questionOf(words, this.passages);
    const introduced = new Set<Passage["lesson"]>();
    return among.map((passage) => {
      const { lesson, titles, sentences } = passage;
      const mentions = !titles.length && sentences.some(({ terms }) => share(asked, terms) > 0.75);
      const isFirst = mentions && !introduced.has(lesson);
      if (mentions) introduced.add(lesson);
      return { passage, score: this.score(asked, passage) + (isFirst ? FIRST_MENTION : 0) };
    });
  }

  private score(asked: Question, passage: Passage): number {
    const covered = share(asked, passage.terms);
    if (!covered) return 0;
    const kind = passage.lesson && passage.entry.kind;
    const titles = passage.titles.map((words) => this.title(words));
    const names = kind ? passage.names.map((words) => this.title(words)) : [];
    // A definition suits "what is it?" better than "how do I?".
    const asName = asked.asksWhat ? 1 : 0.7;
    const title = kind === "term" ? asName * fit(asked, titles, 0.9) : fit(asked, titles, 1.8);
    const name = 0.9 * asName * fit(asked, names, 1.8);
    if ((kind === "prompt" || asked.isVague) && Math.max(title, name) < CLOSE_FIT) return 0;
    const inOneSentence = best(
      passage.sentences,
      ({ terms, subject }) => share(asked, terms) ** 2 * 0.35 * (1 + share(asked, subject)),
    );
    const text = Math.max(name, (kind ? 1 : 0.55) * inOneSentence);
    const hasTitle = titles.some((t) => t.concepts.length > 2 && share(t, asked.terms) > 0.8);
    const worded = asked.wording.filter((each) => passage.wording.has(each));
    const defines = kind === "term" && asked.asksWhat;
    return (
      PART.coverage * (covered + (hasTitle ? OVERLOOKED * (1 - covered) : 0)) +
      PART.focus * (Math.max(title, text) + 0.1 * Math.min(title, text)) +
      PART.wording * (worded.length / (asked.wording.length || 1)) +
      PART.term * (defines ? best(titles, (each) => share(asked, each.terms)) : 0) +
      PART.task * Number(kind === "task") +
      PART.unknown * asked.unknown
    );
  }

  private title(words: Word[]): Question {
    const title = this.titles.get(words) ?? questionOf(words, this.passages);
    this.titles.set(words, title);
    return title;
  }
}

const best = <T>(items: T[], score: (item: T) => number) => Math.max(0, ...items.map(score));

/** Near 1 if the question and one of the titles have the same words. */
const fit = (asked: Question, titles: Question[], strictness: number) =>
  best(titles, (title) => share(title, asked.terms) ** strictness * share(asked, title.terms));
