/** The header's "My work": moving progress between browsers, and handing in. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../messages";
import { pointsInWords } from "../scoring/resultInWords";
import { pointsIn } from "../state/lessonStatus";
import type { CourseStore } from "../storage/course";
import { downloadHandIn } from "../storage/handIn";
import type { LabStore } from "../storage/lab";
import { bytesOverLimit, MAX_CODE_BYTES } from "../storage/limits";
import { fromListing } from "../storage/listing";
import { Dialog } from "../ui/Dialog";
import { Transfer } from "./Transfer";

export function MyWork({ saved, children }: { saved: CourseStore; children?: ComponentChildren }) {
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => (open.value = true)}>
        {t("My work")}
      </button>
      {open.value && (
        <Dialog title={t("My work")} onClose={() => (open.value = false)}>
          {children}
          <Transfer saved={saved} />
          <HandIn saved={saved} />
        </Dialog>
      )}
    </>
  );
}

function isTooBig({ draft }: LabStore): boolean {
  return bytesOverLimit(Object.values(fromListing(draft?.code ?? "", "")).join("")) > 0;
}

function HandIn({ saved }: { saved: CourseStore }) {
  const { learner, records, course, exercises } = saved;
  const titlesWhere = (holds: (store: LabStore) => boolean) =>
    exercises.flatMap(({ id, title }) => (holds(saved.of(id)) ? title : [])).join("; ");
  const { earned, possible } = pointsIn(saved, course.labs, "last");
  const { name, id } = learner.current.value;
  const slipped = titlesWhere((store) => store.hasSlipped);
  const tooBig = titlesWhere(isTooBig);
  const isFull = useMemo(() => !records.hasRoomFor(MAX_CODE_BYTES), []);
  const field = (key: "name" | "id", label: string, value: string) => (
    <label class="field">
      {label}
      <input
        type="text"
        dir="auto"
        value={value}
        maxLength={200}
        required={!name.trim() && !id.trim()}
        pattern=".*\S.*"
        onInput={({ currentTarget }) =>
          learner.update((l) => ({ ...l, [key]: currentTarget.value }))
        }
      />
    </label>
  );
  const submit = (event: Event) => {
    event.preventDefault();
    downloadHandIn(saved);
  };
  return (
    <form onSubmit={submit}>
      <h3>{t("Hand in")}</h3>
      <p>
        {t(
          "The hand-in file has the code now in each lab, your written answers, and your best marked try at each test. Give it to your teacher, who grades it afresh, and may add checks.",
        )}
      </p>
      {possible > 0 && (
        <p>
          {t("By the last Check of each exercise, you have {points}.", {
            points: pointsInWords(earned, possible),
          })}
        </p>
      )}
      {isFull && (
        <p class="notice">
          {t(
            "This browser's storage is blocked or full, so changes from another tab or an earlier visit may not have been saved. Look at each lab before you hand in.",
          )}
        </p>
      )}
      {tooBig && (
        <p class="notice">
          {t("Code over {size} kB is not graded. Shorten yours in: {titles}.", {
            size: MAX_CODE_BYTES / 1000,
            titles: tooBig,
          })}
        </p>
      )}
      {slipped && (
        <p class="notice">
          {t(
            "You have changed your code since it passed in: {titles}. Check it again first, or restore the passing version from its History.",
            { titles: slipped },
          )}
        </p>
      )}
      {saved.account && (name || id) ? (
        <p>
          {t("The file says that it is from: {learner}", {
            learner: name && id ? `${name} (${id})` : name || id,
          })}
        </p>
      ) : (
        <>
          {field("name", t("Your name"), name)}
          {field("id", t("Student id or email, if you have one"), id)}
        </>
      )}
      <button type="submit" class="primary">
        {t("Download hand-in")}
      </button>
    </form>
  );
}
