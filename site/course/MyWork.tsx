/** The header's "My work": moving progress between browsers, and handing in. */

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { page } from "../protocol/page";
import { labStore, learner, records } from "../storage/course";
import { downloadHandIn } from "../storage/handIn";
import type { LabStore } from "../storage/lab";
import { bytesOverLimit, MAX_CODE_BYTES } from "../storage/limits";
import { Dialog } from "../ui/Dialog";
import { Transfer } from "./Transfer";

export function MyWork() {
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => (open.value = true)}>
        My work
      </button>
      {open.value && (
        <Dialog title="My work" onClose={() => (open.value = false)}>
          <Transfer />
          <HandIn />
        </Dialog>
      )}
    </>
  );
}

function labsWhere(holds: (store: LabStore) => boolean): string {
  const labs = page.course.labs.filter(({ id }) => holds(labStore(id)));
  return labs.map(({ title }) => title).join("; ");
}

function HandIn() {
  const { name, id } = learner.current.value;
  const slipped = labsWhere((store) => store.hasSlipped);
  const tooBig = labsWhere(({ draft }) => bytesOverLimit(draft?.code ?? "") > 0);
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
    downloadHandIn();
  };
  return (
    <form onSubmit={submit}>
      <h3>Hand in</h3>
      <p>
        The hand-in file has the code now in each lab, your written answers, and your best marked
        try at each test. Give it to your teacher, who grades it afresh, and may add checks.
      </p>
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
