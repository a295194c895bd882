/** Tells when a question is one of a quiz's, pasted in or a little reworded. */

import type { Lesson } from "./data";
import { type Language, textOf, type Word } from "./language";
import { content, pairsOf } from "./passages";

/** With fewer stems than this, only the wording tells a quiz's question from anyone's. */
const TELLING_STEMS = 4;
const MOST = 0.8;
/** How many letters a word's forms are taken to share, in a language with no lists. */
const ROOT = 5;

const stemsOf = (words: Word[]) => [...new Set(content(words).map(({ stem }) => stem))];
const shareIn = (some: string[], others: string[]) =>
  some.filter((each) => others.includes(each)).length / (some.length || 1);

export class Quizzes {
  private readonly questions: { lesson: Lesson; words: Word[] }[];

  constructor(
    lessons: Lesson[],
    private readonly language: Language,
  ) {
    this.questions = lessons.flatMap((lesson) =>
      lesson.quiz.map((html) => ({ lesson, words: this.read(textOf(html)) })),
    );
  }

  /** The lesson whose quiz has this question, which was asked in the lesson `lab`. */
  find(question: string, lab: string): Lesson | undefined {
    const asked = this.read(question);
    return this.questions.find(
      ({ lesson, words }) =>
        hasItsWords(asked, words) ||
        (lesson.id === lab && shareIn(pairsOf(words), pairsOf(asked)) >= MOST),
    )?.lesson;
  }

  /** What is copied from the page has no marks on its code. */
  private read(text: string): Word[] {
    const { language } = this;
    const words = language.words(text.replaceAll("`", " "));
    if (language.isListed) return words;
    return words.map((word) => ({
      ...word,
      stem: word.stem.slice(0, ROOT),
      isFiller: language.isWeak(word.stem),
    }));
  }
}

function hasItsWords(asked: Word[], quiz: Word[]): boolean {
  const [mine, theirs] = [stemsOf(asked), stemsOf(quiz)];
  const hasMostOfIt = theirs.length >= TELLING_STEMS && shareIn(theirs, mine) >= MOST;
  const isPartOfIt = mine.length > TELLING_STEMS && shareIn(mine, theirs) >= MOST;
  return hasMostOfIt || (isPartOfIt && shareIn(theirs, mine) >= 0.5);
}
