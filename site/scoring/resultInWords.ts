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
  if (score === undefined) return `${met} of ${total} passed`;
  if (score === null) return "No score: a check is faulty";
  // Where that is not on record, each criterion was worth the same.
  const stopped = hadError ?? score < rounded((100 * met) / total);
  return `${stopped ? "Error in the file" : `${met} of ${total} passed`} · score ${score}`;
}

export const inPoints = (points: number): string =>
  points === 1 ? "1 point" : `${rounded(points)} points`;

export const pointsInWords = (earned: number, possible: number): string =>
  `${rounded(earned)} of ${inPoints(possible)}`;
