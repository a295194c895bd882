/** The one definition of a lab's pass and score. The page, `check`, `verify` and `grade` use it. */

import type { Status } from "../protocol/worker";

export interface Grade {
  passed: boolean;
  /** Out of 100, or null if the lab's checks are at fault. */
  score: number | null;
  /** How many of the criteria passed. */
  met: number;
}

interface Checked {
  results: { id: string; status: Status }[];
  problem: object | null;
}

export const scoreOf = (met: number, total: number): number =>
  Math.round((10_000 * met) / total) / 100;

/** An error in the file's top-level code counts as one more criterion, which has failed. */
export function gradeOf({ results, problem }: Checked, criteria: string[]): Grade {
  const statuses = criteria.map((id) => results.find((result) => result.id === id)?.status);
  const met = statuses.filter((status) => status === "passed").length;
  const total = criteria.length + (problem ? 1 : 0);
  if (!criteria.length || statuses.includes("broken")) return { passed: false, score: null, met };
  return { passed: met === total, score: scoreOf(met, total), met };
}
