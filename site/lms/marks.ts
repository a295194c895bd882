/** The score and the completion that a package reports. */

import type { LmsRecord, PackageData } from "../protocol/lms";
import { rounded, sumOfPoints } from "../scoring/score";
import { lessonStatus } from "../state/lessonStatus";
import type { CourseStore } from "../storage/course";

/** Each part is out of 100, or undefined if it was never tried, and counts by its weight. */
type Part = { score: number | undefined; weight: number };

/**
 * Each exercise counts by its points, as in the total of `steplab grade`, and with its best score.
 * Tests count only where there are no points to earn.
 */
export function marksOf(saved: CourseStore, data: PackageData): Omit<LmsRecord, "suspendData"> {
  const { labs } = saved.course;
  const exercises = saved.exercises.map(({ id }) => ({
    score: saved.of(id).best?.score,
    weight: sumOfPoints(data.exercises[id]?.criteria ?? []),
  }));
  const tests = labs.map(({ id, answerKey }) => {
    const { bestTry } = saved.of(id);
    return { score: bestTry && (100 * bestTry.right) / bestTry.total, weight: answerKey.length };
  });
  return {
    score: mean(exercises.some(({ weight }) => weight) ? exercises : tests),
    isComplete: labs.every((lab) => lessonStatus(saved, lab).complete),
  };
}

function mean(parts: Part[]): number | null {
  const counted = parts.filter(({ weight }) => weight > 0);
  if (counted.every(({ score }) => score === undefined)) return null;
  const sum = (of: (part: Part) => number) => counted.reduce((all, part) => all + of(part), 0);
  return rounded(sum(({ score = 0, weight }) => score * weight) / sum(({ weight }) => weight));
}
