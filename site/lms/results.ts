/** A lab's results, to and from the few bytes that the LMS keeps of them. */

import * as v from "valibot";
import { t } from "../messages";
import type { PackageData } from "../protocol/lms";
import type { ExerciseOutline, Worth } from "../protocol/page";
import { gradeOf } from "../scoring/score";
import type { CourseStore } from "../storage/course";
import { checksum } from "../storage/encoding";
import { type Version, type Work, WorkSchema } from "../storage/format";
import { type Entry, HAD_ERROR, STATUS_LETTERS, shortQuestion, shortVersion } from "./suspendData";

const shortChoice = (choice: string) => checksum(choice, 4);

export function packResults(saved: CourseStore, data: PackageData, id: string): Entry {
  const { work, bestTry, best } = saved.of(id);
  const { pass, check, read } = work.current.peek();
  const version = saved.exercises.find((exercise) => exercise.id === id)?.version;
  const letterOf = (criterion: Worth) =>
    STATUS_LETTERS[check?.results.find(({ id }) => id === criterion.id)?.status ?? "blocked"];
  const letters =
    data.exercises[id]?.criteria.map(letterOf).join("") + (check?.problem ? HAD_ERROR : "");
  const answers = Object.entries(bestTry?.answers ?? {}).map(([question, given]) => [
    shortQuestion(question),
    data.choices[id]?.[question] ? shortChoice(given) : given.slice(0, 40),
  ]);
  return {
    p: pass && shortVersion(pass.version),
    b: best && [best.score, shortVersion(best.version)],
    c:
      check && check.version === version
        ? [letters, shortVersion(version), checksum(check.code)]
        : undefined,
    q: bestTry && Object.fromEntries(answers),
    r: read && 1,
  };
}

/** Adds to what this browser has, and takes nothing away. Call it once the code is in place. */
export function restoreResults(saved: CourseStore, data: PackageData, id: string, entry: Entry) {
  const store = saved.of(id);
  const exercise = saved.exercises.find((each) => each.id === id);
  const criteria = data.exercises[id]?.criteria ?? [];
  const at = Date.now();
  const check = lastCheck(entry, exercise, criteria, store.draft?.code ?? "", at);
  const answers = entry.q && quizAnswers(saved, data, id, entry.q);
  const work: Work = v.parse(WorkSchema, {
    format: 1,
    pass: entry.p && { at, version: fullVersion(entry.p, exercise) },
    best: entry.b && { score: entry.b[0], version: fullVersion(entry.b[1], exercise) },
    check,
    test: answers && { answers, at, marked: true },
    read: entry.r && at,
  });
  const versions: Version[] = [];
  if (work.check?.code) {
    const { code, version: lab, results, problem } = work.check;
    const { met: passed, score } = gradeOf(work.check, criteria);
    const result = { passed, total: results.length, score, hadError: !!problem, lab };
    versions.push({ code, at, reason: "checked", ...result });
  }
  store.takeIn(work, versions);
}

/** One that the exercise no longer has stays short, and so asks for a re-check. */
function fullVersion(short: string, exercise: ExerciseOutline | undefined): string {
  const same = exercise ? [exercise.version, ...exercise.formerVersions] : [];
  return exercise && same.map(shortVersion).includes(short) ? exercise.version : short;
}

/** Only the statuses travel. Those of other code than `code` are shown as out of date. */
function lastCheck(
  { c }: Entry,
  exercise: ExerciseOutline | undefined,
  criteria: Worth[],
  code: string,
  at: number,
): unknown {
  if (!c || fullVersion(c[1], exercise) !== exercise?.version) return undefined;
  const [letters, , sum] = c;
  const message = t("This result is from another computer. Press Check to see the details.");
  const results = criteria.map(({ id }, index) => {
    const [status = "blocked"] =
      Object.entries(STATUS_LETTERS).find(([, letter]) => letter === letters[index]) ?? [];
    const details = { line: null, mistake: null, advice: "", printed: "", pictures: [] };
    return { id, status, message: status === "failed" ? message : "", ...details };
  });
  const problem = { summary: message, advice: "", line: null, trace: [] };
  return {
    code: checksum(code) === sum ? code : "",
    at,
    version: exercise.version,
    results,
    problem: letters.endsWith(HAD_ERROR) ? problem : null,
  };
}

function quizAnswers(
  saved: CourseStore,
  data: PackageData,
  id: string,
  packed: Record<string, string>,
) {
  const questions = saved.course.labs.find((lab) => lab.id === id)?.answerKey ?? [];
  const answers = questions.flatMap((question) => {
    const [given, choices] = [packed[shortQuestion(question.id)], data.choices[id]?.[question.id]];
    const answer = choices ? choices.find((choice) => shortChoice(choice) === given) : given;
    return answer === undefined ? [] : [[question.id, answer]];
  });
  return answers.length ? Object.fromEntries(answers) : undefined;
}
