/** Offers to step through the case that a criterion failed on. */

import type { Exercise } from "../state/exercise";
import type { SavedResult } from "../storage/format";

export function StepThroughCall(_: { exercise: Exercise; result: SavedResult }) {
  return null;
}
