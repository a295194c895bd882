/** How far the learner has come in a lesson. */

import { isTestPass } from "../lesson/marking";
import type { LabOutline } from "../page/data";
import type { Mark } from "../page/StatusMark";
import { labStore } from "../storage/work";

export interface Standing {
  mark: Mark;
  words: string;
  complete: boolean;
  started: boolean;
}

export function standing(lab: LabOutline): Standing {
  const { draft, check, pass, bestTest, test } = labStore(lab.id).work.current.value;
  const tested = !!bestTest && isTestPass(bestTest.right, bestTest.total);
  const started = !!(draft ?? check ?? test);
  const open = (words: string): Standing => ({
    mark: "unchecked",
    words,
    complete: false,
    started,
  });
  if (pass && pass.version !== lab.version) {
    return { ...open("Changed: needs a re-check"), mark: "broken" };
  }
  if (pass && (tested || !lab.hasTest)) {
    return { mark: "passed", words: "Complete", complete: true, started };
  }
  if (pass) return open("Lab passed, test to do");
  if (tested) return open("Test passed, lab to do");
  return open(started ? "In progress" : "Not started");
}
