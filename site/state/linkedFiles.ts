/** A link's files in the exercise as it is now, which the teacher may have changed since. */

import { leftToRight, t, tPlural } from "../messages";
import type { ExerciseData } from "../protocol/page";
import type { Files } from "../protocol/worker";
import type { LinkedCode } from "../storage/link";

/** `notes` say where the link and the exercise differ. */
export function linkedFiles(
  link: LinkedCode,
  course: string,
  { starter, entry }: Pick<ExerciseData, "starter" | "entry">,
): { files: Files; notes: string[] } {
  const notes: string[] = [];
  if (link.course !== course) {
    notes.push(t("This link was made in another course, so it may answer a different task."));
  }
  let { files } = link;
  // As in saved work, the entry file's text outlasts a new name.
  if (!Object.hasOwn(starter, link.entry) && !Object.hasOwn(files, entry)) {
    const { [link.entry]: text = "", ...others } = files;
    files = { [entry]: text, ...others };
    notes.push(
      t("The link's {file} is called {name} here.", {
        file: leftToRight(link.entry),
        name: leftToRight(entry),
      }),
    );
  }
  const gone = Object.keys(files).filter((name) => !Object.hasOwn(starter, name));
  if (gone.length) {
    notes.push(
      tPlural(
        "The link has {count} file that this exercise no longer has, so Run and Check do without it: {files}",
        "The link has {count} files that this exercise no longer has, so Run and Check do without them: {files}",
        gone.length,
        { files: gone.map(leftToRight).join(", ") },
      ),
    );
  }
  return { files, notes };
}
