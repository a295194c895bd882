/** Decides which passage answers a typed question, if any, or that it is about the failure. */

import type { TutorData } from "./data";
import { Intents } from "./intent";
import { textOf, type Word } from "./language";
import { content, type Passage, Passages } from "./passages";
import { Quizzes } from "./quiz";
import { type Match, Ranking } from "./ranking";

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

/** The scores at which a passage is an answer, is shown as a guess, and is offered by its title. */
const SURE = 0.64;
const LIKELY = 0.43;
const POSSIBLE = 0.28;
const MAX_OTHERS = 3;

/** What a passage loses in the ranking by where it is from. Its score loses half as much. */
const HANDICAP = { here: 0, earlier: 0.11, note: 0.13, otherLabsCode: 0.2, later: 0.4 };

/** The parts of a pasted error that do not say what happened: its traceback, and its details. */
const TRACEBACK = /^.*\bline \d+.*(?=\b\w+Error:)|\((expected|detected at line) \d.*?\)/gis;

export class Answerer {
  private readonly passages: Passages;
  private readonly ranking: Ranking;
  private readonly intents: Intents;
  private readonly quizzes: Quizzes;

  constructor(private readonly data: TutorData) {
    this.passages = new Passages(data);
    this.ranking = new Ranking(this.passages);
    this.intents = new Intents(this.passages.language);
    this.quizzes = new Quizzes(data.lessons, this.passages.language);
  }

  answer(question: string, situation: Situation): Answer {
    const { intents } = this;
    const { language, spelling } = this.passages;
    const words = spelling.mend(language.words(question.replace(TRACEBACK, "")));
    const matches = this.search(intents.lookUp(words), situation.lab);
    const best = matches.find(({ isAnswer }) => isAnswer);

    const quiz = this.quizzes.find(question, situation.lab);
    if (quiz || intents.asksForQuizAnswers(words)) {
      const reread = matches.find(({ passage }) => passage.lesson === quiz && isTeaching(passage));
      return { kind: "quiz", reread: reread?.passage, others: [] };
    }
    const task = this.taskOf(situation);
    const isFailing = situation.failure !== undefined;
    const wantsHint = intents.asksForHint(words);
    if (isFailing && intents.asksForHelp(words)) return { kind: "failure", wantsHint, others: [] };
    if (task.length && intents.asksForTask(words)) {
      return { kind: "found", passages: task, isSure: true, others: [] };
    }
    const isSure = !!best && best.score >= SURE;
    if (!isSure && intents.asksForHelp(words)) return { kind: "no-failure", others: [] };
    if (isFailing && this.isAboutFailure(words, situation, task, best)) {
      return {
        kind: "failure",
        wantsHint,
        others: offered(matches.filter(({ isAnswer }) => isAnswer)),
      };
    }
    if (!best) return { kind: "nothing", others: offered(matches) };
    const rivals = matches.filter((match) => match !== best && (match.isAnswer || !isSure));
    const others = offered(rivals);
    return { kind: "found", passages: [best.passage], isSure, others };
  }

  /** Best first. */
  private search(words: Word[], lab: string): (Match & { isAnswer: boolean })[] {
    const open = this.passages.all.filter(
      ({ entry, lesson }) => !lesson || lesson.id === lab || entry.kind !== "task",
    );
    return this.ranking
      .rank(words, open)
      .filter(({ score }) => score >= POSSIBLE)
      .map((match) => ({ ...match, handicap: this.handicap(match.passage, lab) }))
      .map((match) => ({ ...match, isAnswer: match.score - match.handicap / 2 >= LIKELY }))
      .sort((a, b) => b.score - b.handicap - (a.score - a.handicap));
  }

  private handicap({ entry, lesson, titles }: Passage, lab: string): number {
    if (!lesson) return HANDICAP.note;
    const { lessons } = this.data;
    const here = lessons.findIndex(({ id }) => id === lab);
    const back = here < 0 ? 1 : here - lessons.indexOf(lesson);
    if (back <= 0) return back ? HANDICAP.later : HANDICAP.here;
    const isPersonal = entry.kind === "question" && this.intents.isPersonal(titles[0] ?? []);
    return isPersonal ? HANDICAP.otherLabsCode : HANDICAP.earlier;
  }

  private taskOf({ lab, exercise }: Situation): Passage[] {
    return this.passages.all.filter(
      ({ entry, lesson }) =>
        lesson && lesson.id === lab && entry.kind === "task" && (entry.exercise ?? "") === exercise,
    );
  }

  /** Whether it quotes the failure, or complains of something in the exercise. */
  private isAboutFailure(words: Word[], situation: Situation, task: Passage[], best?: Match) {
    const { intents } = this;
    const { language, all } = this.passages;
    const stemsIn = (text: string) => new Set(language.words(text).map(({ stem }) => stem));
    const said = stemsIn(situation.failure ?? "");
    const asked = content(words);
    const quoted = asked.filter(({ stem }) => said.has(stem)).length;
    const isLookUp = !!best && (intents.asksWhatOrHow(words) || asked.length < 2);
    if (!isLookUp && quoted > 0 && quoted >= 0.75 * asked.length) return true;

    const named = asked.filter(({ stem }) => !language.isWeak(stem));
    const isOwnTrouble = !best && intents.isPersonal(words) && !intents.asksWhatOrHow(words);
    const subject = intents.complaint(words) ?? (isOwnTrouble ? named : undefined);
    if (!subject) return false;
    const taskText = textOf(task.map(({ entry }) => entry.html).join(""));
    const functions = stemsIn(taskText.match(/(?<=`)\w+(?=\()/g)?.join(" ") ?? "");
    if (subject.every(({ stem }) => functions.has(stem))) return true;
    const near = all.filter(({ lesson }) => !lesson || lesson.id === situation.lab);
    const isKnown = ({ stem }: Word) => said.has(stem) || near.some(({ terms }) => terms.has(stem));
    return (best?.score ?? 0) < SURE && subject.filter(isKnown).length > (2 / 3) * subject.length;
  }
}

const isTeaching = ({ entry, lesson }: Passage) =>
  !!lesson && (entry.kind === "paragraph" || entry.kind === "term");

function offered(matches: Match[]): Passage[] {
  return matches.slice(0, MAX_OTHERS).map(({ passage }) => passage);
}
