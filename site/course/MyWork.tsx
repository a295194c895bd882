/** The header's "My work": moving progress between browsers, and handing in. */

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { pointsInWords } from "../scoring/resultInWords";
import { pointsIn } from "../state/lessonStatus";
import type { CourseStore } from "../storage/course";
import { downloadHandIn } from "../storage/handIn";
import type { LabStore } from "../storage/lab";
import { bytesOverLimit, MAX_CODE_BYTES } from "../storage/limits";
import { fromListing } from "../storage/listing";
import { Dialog } from "../ui/Dialog";
import { Transfer } from "./Transfer";

export function MyWork({ saved }: { saved: CourseStore }) {
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => (open.value = true)}>
        My work
      </button>
      {open.value && (
        <Dialog title="My work" onClose={() => (open.value = false)}>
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
  const { earned, possible } = pointsIn(saved, course.labs);
  const { name, id } = learner.current.value;
  const slipped = titlesWhere((store) => store.hasSlipped);
  const tooBig = titlesWhere(isTooBig);
  const isFull = useMemo(() => !records.hasRoomFor(MAX_CODE_BYTES), []);
  const field = (key: "name" | "id", label: string, value: string) => (
    <label class="field">
      {label}
      <input
        type="text"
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
      <h3>Hand in</h3>
      <p>
        The hand-in file has the code now in each lab, your written answers, and your best marked
        try at each test. Give it to your teacher, who grades it afresh, and may add checks.
      </p>
      {possible > 0 && (
        <p>By the last Check of each exercise, you have {pointsInWords(earned, possible)}.</p>
      )}
      {isFull && (
        <p class="notice">
          This browser's storage is blocked or full, so changes from another tab or an earlier visit
          may not have been saved. Look at each lab before you hand in.
        </p>
      )}
      {tooBig && (
        <p class="notice">
          Code over {MAX_CODE_BYTES / 1000} kB is not graded. Shorten yours in: {tooBig}.
        </p>
      )}
      {slipped && (
        <p class="notice">
          You have changed your code since it passed in: {slipped}. Check it again first, or restore
          the passing version from its History.
        </p>
      )}
      {field("name", "Your name", name)}
      {field("id", "Student id or email, if you have one", id)}
      <button type="submit" class="primary">
        Download hand-in
      </button>
    </form>
  );
}
