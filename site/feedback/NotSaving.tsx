import { t } from "../messages";
import type { CourseStore } from "../storage/course";
import { exportProgress } from "../storage/transfer";
import { Notice } from "../ui/Notice";

interface Props {
  saved: CourseStore;
  /** What is at risk here, as a whole clause from the catalogue. */
  opening: string;
  actions?: Record<string, () => void>;
}

/** Stands wherever work can be typed, and shows while storage refuses it. */
export function NotSaving({ saved, opening, actions }: Props) {
  if (saved.isKeeping.value) return null;
  return (
    <Notice
      text={t(
        "{notSaved}: this browser's storage is blocked or full. Download your work before you leave.",
        { notSaved: opening },
      )}
      actions={{ ...actions, [t("Download everything")]: () => exportProgress(saved) }}
    />
  );
}
