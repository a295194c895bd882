/** The one definition of a pass and a score. The page, `check`, `verify` and `grade` use it. */

import type { Worth } from "../protocol/page";
import type { Status } from "../protocol/worker";

export interface Grade {
  passed: boolean;
  /** Out of 100, or null if the checks are at fault. */
  score: number | null;
  /** The same in points, out of `possible`. */
  earned: number | null;
  possible: number;
  /** How many of the criteria passed. */
  met: number;
}

interface Checked {
  results: { id: string; status: Status }[];
  problem: object | null;
}

/** To two decimals, which is how every score and number of points is shown. */
export const rounded = (figure: number): number => Math.round(100 * figure + 1e-7) / 100;

export const sumOfPoints = (criteria: Worth[]): number =>
  criteria.reduce((sum, { points }) => sum + points, 0);

/** An error in the top-level code counts as one more criterion, of 1 point, which has failed. */
export function gradeOf({ results, problem }: Checked, criteria: Worth[]): Grade {
  const statusOf = ({ id }: Worth) => results.find((result) => result.id === id)?.status;
  const met = criteria.filter((criterion) => statusOf(criterion) === "passed");
  const possible = sumOfPoints(criteria);
  const counts = { met: met.length, possible: rounded(possible) };
  if (!criteria.length || criteria.some((criterion) => statusOf(criterion) === "broken")) {
    return { passed: false, score: null, earned: null, ...counts };
  }
  const share = sumOfPoints(met) / (possible + (problem ? 1 : 0) || 1);
  const passed = met.length === criteria.length && !problem;
  return { passed, score: rounded(100 * share), earned: rounded(possible * share), ...counts };
}
