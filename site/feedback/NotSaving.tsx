import { t } from "../messages";
import type { CourseStore } from "../storage/course";
import { exportProgress } from "../storage/transfer";
import { Notice } from "../ui/Notice";

const WARNINGS = {
  work: t(
    "Your work is not being kept: this browser's storage is blocked or full. Download your work before you leave.",
  ),
  quiz: t(
    "These answers are not being saved: this browser's storage is blocked or full. Download your work before you leave.",
  ),
  written: t(
    "This answer is not being saved: this browser's storage is blocked or full. Download your work before you leave.",
  ),
};

interface Props {
  saved: CourseStore;
  atRisk: keyof typeof WARNINGS;
  actions?: Record<string, () => void>;
}

/** Stands wherever work can be typed, and shows while storage refuses it. */
export function NotSaving({ saved, atRisk, actions }: Props) {
  if (saved.isKeeping.value) return null;
  return (
    <Notice
      text={WARNINGS[atRisk]}
      actions={{ ...actions, [t("Download everything")]: () => exportProgress(saved) }}
    />
  );
}
