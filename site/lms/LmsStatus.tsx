/** Says whether the learner's marks have reached the LMS, and what of their work has not. */

import { useSignal } from "@preact/signals";
import { formatNumber, t } from "../messages";
import { Notice } from "../ui/Notice";
import { type Icon, StatusIcon } from "../ui/StatusIcon";
import type { Sync } from "./sync";

/** Null in a package that no LMS has launched. */
type Props = { sync: Sync | null };

/** For the header. */
export function LmsStatus({ sync }: Props) {
  const [state, icon, words] = stateOf(sync);
  return (
    <span class="lms-status" role="status" data-lms={state}>
      <StatusIcon icon={icon} /> {words}
    </span>
  );
}

function stateOf(sync: Sync | null): [string, Icon, string] {
  if (!sync) return ["none", "broken", t("Marks are not being sent")];
  if (!sync.lms.isForCredit) return ["review", "broken", t("Review: marks are not being sent")];
  if (sync.isBehind.value) return ["behind", "broken", t("Not sent yet")];
  const score = sync.score.value;
  if (score === null) return ["ready", "unchecked", t("No score sent yet")];
  const params = { score: formatNumber(score) };
  const words =
    sync.saved.ids.length > 1
      ? t("Total sent: {score} of 100", params)
      : t("Score sent: {score} of 100", params);
  return ["sent", "passed", words];
}

/** These float over the page, since the header may be scrolled out of sight. */
export function LmsNotices({ sync }: { sync: Sync }) {
  const { dismissed } = sync.lms;
  const closed = useSignal([...dismissed]);
  const shown = Object.entries(warnings(sync)).filter(([kind]) => !closed.value.includes(kind));
  const close = (kind: string) => () => (closed.value = [...dismissed.add(kind)]);
  // Each outage is announced, though the last one's notice was closed.
  const outage = `behind since ${sync.lms.saves}`;
  return (
    <div class="lms-notices">
      {sync.isBehind.value && !closed.value.includes(outage) && (
        <Notice
          text={t(
            "Your latest work could not be sent. The page keeps trying. If you must leave, open this activity again later, in this same browser.",
          )}
          actions={{ [t("Try again")]: () => sync.send(), [t("Close")]: close(outage) }}
        />
      )}
      {shown.map(([kind, text]) => (
        <Notice key={kind} text={text} actions={{ [t("Close")]: close(kind) }} />
      ))}
    </div>
  );
}

/** For the dialog My work. */
export function LmsDetails({ sync }: Props) {
  let words = t(
    "This page was not opened from your course's site, so marks are not being sent. If they should be, close it and open the activity there.",
  );
  if (sync?.lms.isForCredit) {
    words = t(
      "Your score goes to your course's site after each Check. It counts your best Check of each exercise. Your results follow you to another computer, with as much of your code as there is room for.",
    );
  } else if (sync) {
    words = t(
      "Your course's site has opened this for review only, so marks are not being sent. Your changes are saved in this browser.",
    );
  }
  return (
    <>
      <h3>{t("Your marks")}</h3>
      <p>{words}</p>
      {Object.values(sync ? warnings(sync) : {}).map((text) => (
        <p class="notice" key={text}>
          {text}
        </p>
      ))}
    </>
  );
}

function warnings({ told, saved }: Sync): Record<string, string> {
  const sentences: Record<keyof typeof told.value, (titles: string) => string> = {
    missing: (titles) =>
      t(
        "Your latest work did not fit in your course's site, and is still on the computer where you wrote it, for: {titles}. To bring it, use Export progress in My work there, and Import progress here.",
        { titles },
      ),
    leftOut: (titles) =>
      t(
        "Your score is safe, but your course's site has no room for your work in: {titles}. It stays in this browser. To take it to another computer, use Export progress in My work.",
        { titles },
      ),
    rebuilt: (titles) =>
      t(
        "The starter has changed, so your lines were put into the new one in: {titles}. Read your code there, and check it again.",
        { titles },
      ),
    differed: (titles) =>
      t(
        "You also made changes on another computer in: {titles}. That version is in History, or under your answer.",
        { titles },
      ),
  };
  const kinds = Object.keys(sentences) as (keyof typeof sentences)[];
  const titlesOf = (ids: string[]) => ids.map((id) => saved.titleOf(id)).join("; ");
  const present = kinds.filter((kind) => told.value[kind].length);
  return Object.fromEntries(
    present.map((kind) => [kind, sentences[kind](titlesOf(told.value[kind]))]),
  );
}
