import { scoreOf } from "./score";

/** A Check's result, for the toolbar and History. An old version may have no score on record. */
export function resultInWords(met: number, total: number, score?: number | null): string {
  if (score === undefined) return `${met} of ${total} passed`;
  if (score === null) return "No score: a check is faulty";
  const hadError = score < scoreOf(met, total);
  return `${hadError ? "Error in the file" : `${met} of ${total} passed`} · score ${score}`;
}
