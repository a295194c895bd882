/** The header's "My work": moving progress between browsers, and handing in. */

import { useSignal } from "@preact/signals";
import { Dialog } from "../page/Dialog";
import { type LabOutline, page } from "../page/data";
import { FileButton } from "../page/FileButton";
import { downloadHandIn, exportProgress, importProgress } from "../storage/transfer";
import { labStore, learner } from "../storage/work";

export function MyWork() {
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => (open.value = true)}>
        My work
      </button>
      {open.value && (
        <Dialog title="My work" onClose={() => (open.value = false)}>
          <Progress />
          <HandIn />
        </Dialog>
      )}
    </>
  );
}

function Progress() {
  const said = useSignal("");
  const take = async (file: File) => {
    try {
      const count = await importProgress(file);
      said.value = `Imported ${count} ${count === 1 ? "lab" : "labs"}. Where the code differed, the newer is in the editor and the older in its History.`;
    } catch (error) {
      said.value = `${(error as Error).message} Nothing was changed.`;
    }
  };
  return (
    <>
      <h3>Keep a copy, or move to another computer</h3>
      <p>
        Your work is saved in this browser only. A progress file holds all of it, and importing one
        never drops newer work.
      </p>
      <p class="actions">
        <button type="button" onClick={exportProgress}>
          Export progress
        </button>
        <FileButton label="Import progress" accept=".json,application/json" onFile={take} />
      </p>
      <p role="status">{said}</p>
    </>
  );
}

/** A pass counts for the teacher only if the code that is handed in still earns it. */
function hasSlipped(lab: LabOutline): boolean {
  const { pass, draft, check } = labStore(lab.id).work.current.value;
  return !!pass && !!check && (pass.at < check.at || (!!draft && draft.code !== check.code));
}

function HandIn() {
  const { name, id } = learner.current.value;
  const slipped = page.course.labs.filter(hasSlipped);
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
        The hand-in file has the code now in each lab, your written answers, and your best try at
        each test. Give it to your teacher, who grades it afresh.
      </p>
      {slipped.length > 0 && (
        <p class="notice">
          You have changed your code since it passed in: {slipped.map((l) => l.title).join("; ")}.
          Check it again first, or restore the passing version from its History.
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
