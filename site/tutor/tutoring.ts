/** Answers in the course's language, and from the English notes where that language has none. */

import { type Answer, Answerer, type Situation } from "./answering";
import type { TutorData } from "./data";

/** In a note's title, an error's name or code. Of two letters only `if` counts: `in` is German. */
const PYTHON_NAME = /\w+Error\b|(?<=`)(?:if|\w{3,}|[^\w\s`]+)(?=`)/g;
const WORD_OR_SIGN = /[\p{sc=Latin}\d_]+|[-+*/%=!<>#^]+/gu;
/** How many of a question's words the English notes must know, for it to be English. */
const MOSTLY = 0.8;

export class Tutoring {
  readonly own: Answerer;
  private readonly english?: Answerer;
  private readonly pythonNames: Set<string>;

  constructor(data: TutorData) {
    this.own = new Answerer(data);
    this.english = data.english && new Answerer({ ...data.english, lessons: [] });
    const titles = data.english?.notes.flatMap(({ title, also }) => [title, ...also]) ?? [];
    this.pythonNames = new Set(titles.join(" ").match(PYTHON_NAME)?.map(lowerCase));
  }

  answer(question: string, situation: Situation): Answer {
    const own = this.own.answer(question, situation);
    if (own.kind !== "nothing" && own.kind !== "found") return own;
    const english = this.inEnglish(question, situation);
    return english && certaintyOf(english) > certaintyOf(own) ? english : own;
  }

  /** A question in another language is cut down to the Python in it, so its answer is a guess. */
  private inEnglish(question: string, situation: Situation): Answer | undefined {
    const { english } = this;
    if (!english) return undefined;
    if (english.knownShare(question) >= MOSTLY) return english.answer(question, situation);
    const names = question.match(WORD_OR_SIGN)?.map(lowerCase) ?? [];
    const code = names.filter((name) => this.pythonNames.has(name)).join(" ");
    const answer = code ? english.answer(`\`${code}\``, { lab: "", exercise: "" }) : undefined;
    return answer?.kind === "found" ? { ...answer, isSure: false } : undefined;
  }
}

const lowerCase = (text: string) => text.toLowerCase();

function certaintyOf(answer: Answer): number {
  if (answer.kind === "nothing") return 0;
  return answer.kind === "found" && !answer.isSure ? 1 : 2;
}
