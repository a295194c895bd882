/** Decides which passage answers a typed question, if any, or that it is about the failure. */

import type { Corpus } from "./data";
import { Intents } from "./intent";
import { textOf, type Word } from "./language";
import { content, type Passage, Passages } from "./passages";
import { Quizzes } from "./quiz";
import { confidenceIn, type Match, Ranking } from "./ranking";

export interface Situation {
  /** The id of the lesson that the question is asked in. */
  lab: string;
  /** The name of the exercise's box. Empty for the lab's own. */
  exercise: string;
  /** What the page says of the present failure, if there is one. */
  failure?: string;
}

/** `others` are further passages to offer, by their titles. */
export type Answer = { others: Passage[] } & (
  | { kind: "found"; passages: Passage[]; isSure: boolean }
  | { kind: "failure"; wantsHint?: boolean }
  | { kind: "no-failure" | "nothing" }
  | { kind: "quiz"; reread?: Passage }
);

/** The confidence at which the best passage is the answer, and at which it is shown as a guess. */
const SURE = 7;
const LIKELY = 3;
/** The scores at which a passage is offered by its title: beside a sure answer, and otherwise. */
const RIVAL = 2;
const POSSIBLE = -1.5;
const MAX_OTHERS = 3;
/** How well a passage's title fits a question that is that very title, and one that is near it. */
const SAME_TITLE = 0.9;
const NEAR_TITLE = 0.5;

/** The parts of a pasted error that do not say what happened: its traceback, and its details. */
const TRACEBACK = /^.*\bline \d+.*(?=\b\w+Error:)|\((expected|detected at line) \d.*?\)/gis;

export class Answerer {
  private readonly passages: Passages;
  private readonly ranking: Ranking;
  private readonly intents: Intents;
  private readonly quizzes: Quizzes;

  constructor(data: Corpus) {
    this.passages = new Passages(data);
    this.intents = new Intents(this.passages.language);
    this.ranking = new Ranking(data.lessons, this.passages, this.intents);
    this.quizzes = new Quizzes(data.lessons, this.passages.language);
  }

  answer(question: string, situation: Situation): Answer {
    const { intents } = this;
    const words = this.read(question);
    const ranked = this.search(question, situation.lab);
    const confidence = confidenceIn(ranked);
    const [best, isSure] = [confidence >= LIKELY ? ranked[0] : undefined, confidence >= SURE];
    const matches = ranked.filter((match) => match === best || match.score >= POSSIBLE);
    const rivals = matches.filter((match) => match === best || match.score >= RIVAL);

    const quiz = this.quizzes.find(question, situation.lab);
    if (quiz || intents.asksForQuizAnswers(words)) {
      const reread = matches.find(({ passage }) => passage.lesson === quiz && isTeaching(passage));
      return { kind: "quiz", reread: reread?.passage, others: [] };
    }
    const task = this.taskOf(situation);
    const isFailing = situation.failure !== undefined;
    const wantsHint = intents.asksForHint(words);
    if (isFailing && intents.asksForHelp(words)) return { kind: "failure", wantsHint, others: [] };
    if (task.length && (best?.evidence.title ?? 0) < SAME_TITLE && intents.asksForTask(words)) {
      return { kind: "found", passages: task, isSure: true, others: [] };
    }
    if (!isSure && intents.asksForHelp(words)) return { kind: "no-failure", others: [] };
    // A definition does not answer "my average is wrong", however well it fits the words.
    const isAside = !!best && isTerm(best.passage) && intents.isPersonal(words);
    const trust = isAside ? Math.min(confidence, LIKELY) : confidence;
    if (isFailing && this.isAboutFailure(words, situation, task, trust)) {
      return { kind: "failure", wantsHint, others: offered(rivals) };
    }
    const terms = this.compared(words, ranked);
    if (terms) return { kind: "found", passages: terms, isSure: true, others: [] };
    if (!best) return { kind: "nothing", others: offered(matches) };
    const others = offered((isSure ? rivals : matches).slice(1));
    return { kind: "found", passages: [best.passage], isSure, others };
  }

  /** The passages that could answer it, best first. */
  search(question: string, lab: string): Match[] {
    return this.ranking.rank(this.intents.lookUp(this.read(question)), lab);
  }

  /** How many of its words the passages or the lists have, from 0 to 1. Those in quotes are names. */
  knownShare(question: string): number {
    const { language, spelling } = this.passages;
    const words = language.words(question.replace(TRACEBACK, ""));
    const known = words.filter((word) => word.isQuoted || spelling.knows(word));
    return known.length / (words.length || 1);
  }

  private read(question: string): Word[] {
    const { language, spelling } = this.passages;
    return spelling.mend(language.words(question.replace(TRACEBACK, "")));
  }

  /** If it asks how two terms differ, and no passage is about just that, their definitions. */
  private compared(words: Word[], ranked: Match[]): Passage[] | undefined {
    if (!this.intents.asksForDifference(words)) return undefined;
    const terms = this.ranking.termsNamedIn(words, ranked);
    const [first] = ranked;
    const hasOwn = first && !terms.includes(first.passage) && first.evidence.title > NEAR_TITLE;
    return terms.length === 2 && !hasOwn ? terms : undefined;
  }

  private taskOf({ lab, exercise }: Situation): Passage[] {
    return this.passages.all.filter(
      ({ entry, lesson }) =>
        lesson && lesson.id === lab && entry.kind === "task" && (entry.exercise ?? "") === exercise,
    );
  }

  /** Whether it quotes the failure, or complains of something in the exercise. */
  private isAboutFailure(words: Word[], situation: Situation, task: Passage[], confidence: number) {
    const { intents } = this;
    const hasAnswer = confidence >= LIKELY;
    const { language, all } = this.passages;
    const stemsIn = (text: string) => new Set(language.words(text).map(({ stem }) => stem));
    const said = stemsIn(situation.failure ?? "");
    const asked = content(words);
    const quoted = asked.filter(({ stem }) => said.has(stem)).length;
    const isLookUp = hasAnswer && (intents.asksWhatOrHow(words) || asked.length < 2);
    if (!isLookUp && quoted > 0 && quoted >= 0.75 * asked.length) return true;

    const named = asked.filter(({ stem }) => !language.isWeak(stem));
    const isOwnTrouble = !hasAnswer && intents.isPersonal(words) && !intents.asksWhatOrHow(words);
    const subject = intents.complaint(words) ?? (isOwnTrouble ? named : undefined);
    if (!subject) return false;
    const taskText = textOf(task.map(({ entry }) => entry.html).join(""));
    const functions = stemsIn(taskText.match(/(?<=`)\w+(?=\()/g)?.join(" ") ?? "");
    if (subject.every(({ stem }) => functions.has(stem))) return true;
    const near = all.filter(({ lesson }) => !lesson || lesson.id === situation.lab);
    const isKnown = ({ stem }: Word) =>
      said.has(stem) || language.isCommon(stem) || near.some(({ terms }) => terms.has(stem));
    return confidence < SURE && subject.filter(isKnown).length > (2 / 3) * subject.length;
  }
}

const isTerm = ({ entry, lesson }: Passage) => !!lesson && entry.kind === "term";

const isTeaching = ({ entry, lesson }: Passage) =>
  !!lesson && (entry.kind === "paragraph" || entry.kind === "term");

function offered(matches: Match[]): Passage[] {
  return matches.slice(0, MAX_OTHERS).map(({ passage }) => passage);
}
