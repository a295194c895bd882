/**
 * Scores each passage by a weighted sum of the signs that it answers a question.
 * `python -m benchmarks.tutor.fit` writes the weights: run it after changing a sign.
 */

import type { Lesson } from "./data";
import { evidenceOf } from "./evidence";
import type { Intents } from "./intent";
import type { Word } from "./language";
import type { Passage, Passages } from "./passages";
import { type Question, questionOf, share } from "./question";
import WEIGHTS from "./weights.json";

type Place = "earlier" | "later" | "otherLabsCode";
type Signs = Record<keyof ReturnType<typeof evidenceOf> | Place | "firstMention", number>;

export interface Match {
  passage: Passage;
  evidence: Signs;
  /** The log of the odds that it fits better than no answer does. */
  score: number;
}

/** How much of a question a passage must cover to be ranked, and a sentence to mention its subject. */
const MIN_COVERAGE = 0.15;
const MENTION = 0.75;

/** The greatest lead over the next passage that adds to confidence. */
const CLEAR_LEAD = 3;
/** A passage from elsewhere should lose to one from here, but still be shown if there is none. */
const FORGIVEN = { note: 1.5, earlier: 1, later: 3 };

/** How sure it is that the first of the ranked passages fits, on the scale of their scores. */
export function confidenceIn([first, second]: Match[]): number {
  if (!first) return -Infinity;
  const lead = Math.min(CLEAR_LEAD, first.score - (second?.score ?? -Infinity));
  return first.score + lead + weighed(first.evidence, FORGIVEN);
}

export class Ranking {
  private readonly titles = new Map<Word[], Question>();

  constructor(
    private readonly lessons: Lesson[],
    private readonly passages: Passages,
    private readonly intents: Intents,
  ) {}

  /** Best first, for a question in the lesson `lab`. Another lesson's task is never among them. */
  rank(words: Word[], lab: string): Match[] {
    const asked = questionOf(words, this.passages);
    const open = this.passages.all
      .filter(({ entry, lesson }) => !lesson || lesson.id === lab || entry.kind !== "task")
      .filter(({ terms }) => share(asked, terms) > MIN_COVERAGE);
    // A lesson explains a thing where it first names it.
    const mentions = open.filter((passage) => isMention(asked, passage));
    return open
      .map((passage) => {
        const first = mentions.find(({ lesson }) => lesson === passage.lesson);
        const evidence = {
          ...evidenceOf(asked, passage, (title) => this.read(title)),
          ...this.placeOf(passage, lab),
          firstMention: Number(passage === first),
        };
        return { passage, evidence, score: weighed<keyof Signs>(evidence, WEIGHTS) };
      })
      .sort((a, b) => b.score - a.score);
  }

  /** The glossary's terms that are named in full. Each word names only one. */
  termsNamedIn(words: Word[], ranked: Match[]): Passage[] {
    const left = questionOf(words, this.passages).terms;
    return ranked
      .map(({ passage }) => passage)
      .filter(({ entry, lesson }) => lesson && entry.kind === "term")
      .filter(({ titles }) => {
        const name = titles.map((title) => this.read(title)).find((t) => share(t, left) > MENTION);
        for (const term of name?.terms.keys() ?? []) left.delete(term);
        return name;
      });
  }

  /** In the playground, every lesson is an earlier one. */
  private placeOf({ entry, lesson, titles }: Passage, lab: string): Record<Place, number> {
    const here = this.lessons.findIndex(({ id }) => id === lab);
    const back = !lesson ? 0 : here < 0 ? 1 : here - this.lessons.indexOf(lesson);
    const isAboutCode =
      !!lesson && entry.kind === "question" && this.intents.isPersonal(titles[0] ?? []);
    return {
      earlier: Number(back > 0),
      later: Number(back < 0),
      otherLabsCode: Number(back !== 0 && isAboutCode),
    };
  }

  private read(words: Word[]): Question {
    const title = this.titles.get(words) ?? questionOf(words, this.passages);
    this.titles.set(words, title);
    return title;
  }
}

function isMention(asked: Question, { titles, isLead, sentences }: Passage): boolean {
  return !titles.length && !isLead && sentences.some(({ terms }) => share(asked, terms) > MENTION);
}

function weighed<Sign extends keyof Signs>(evidence: Signs, weights: Record<Sign, number>): number {
  const signs = Object.keys(weights) as Sign[];
  return signs.reduce((sum, sign) => sum + weights[sign] * evidence[sign], 0);
}
