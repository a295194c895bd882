import { formatNumber, t, tPlural } from "../messages";
import { rounded } from "./score";

interface Outcome {
  met: number;
  total: number;
  /** An old version in History may have none on record. */
  score?: number | null;
  hadError?: boolean;
}

/** A Check's result, for the toolbar and History. */
export function resultInWords({ met, total, score, hadError }: Outcome): string {
  const passed = tPlural("{count} of {total} passed", "{count} of {total} passed", met, { total });
  if (score === undefined) return passed;
  if (score === null) return t("No score: a check is faulty");
  // Where that is not on record, each criterion was worth the same.
  const stopped = hadError ?? score < rounded((100 * met) / total);
  const result = stopped ? t("Error in the file") : passed;
  return t("{result} · score {score}", { result, score: formatNumber(score) });
}

export const inPoints = (points: number): string =>
  tPlural("{count} point", "{count} points", rounded(points));

export const pointsInWords = (earned: number, possible: number): string =>
  tPlural("{earned} of {count} point", "{earned} of {count} points", rounded(possible), {
    earned: formatNumber(rounded(earned)),
  });
