/** An exercise's earlier versions. */

import { resultInWords } from "../scoring/resultInWords";
import type { Exercise } from "../state/exercise";
import type { Reason, Version } from "../storage/format";
import { spareVersions } from "../storage/history";
import { HISTORY_VERSIONS } from "../storage/limits";
import { fromListing } from "../storage/listing";
import { Dialog } from "../ui/Dialog";

const REASONS: Record<string, string> = {
  checked: "checked",
  replaced: "before it was replaced",
  "other-tab": "from another tab or visit",
  imported: "from a progress file",
} satisfies Record<Reason, string>;

function describe({ passed: met = 0, total, score, hadError, reason }: Version): string {
  return total ? resultInWords({ met, total, score, hadError }) : (REASONS[reason] ?? "saved");
}

export function History({ exercise, close }: { exercise: Exercise; close(): void }) {
  const { store, code, data } = exercise;
  const { versions } = store.history.current.value;
  const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
  const spare = spareVersions(versions);
  const remove = (version: Version) => {
    if (confirm("Delete this version for good?")) store.deleteVersion(version.code);
  };
  const restore = (version: Version) => {
    close();
    code.replace(version.code, `Restored the version of ${format.format(version.at)}.`);
  };
  return (
    <Dialog title="History" onClose={close}>
      <p>
        Your last pass, and code that was replaced, are kept until you delete them. Of the other
        versions the oldest go: beyond {HISTORY_VERSIONS}, or sooner if they are long or this
        browser's storage is full.
      </p>
      {versions.length === 0 && <p class="muted">There are no earlier versions yet.</p>}
      <ol class="history">
        {versions.map((version) => (
          <li key={version.code}>
            <details>
              <summary>
                {format.format(version.at)}, {describe(version)}
                {!spare.includes(version) && <span class="muted"> (kept)</span>}
              </summary>
              {Object.entries(fromListing(version.code, data.entry)).map(([name, text]) => (
                <>
                  {(exercise.hasSeveralFiles || name !== data.entry) && <h3>{name}</h3>}
                  <pre class="code wraps">{text}</pre>
                </>
              ))}
              <button type="button" class="quiet" onClick={() => remove(version)}>
                Delete
              </button>
            </details>
            <button type="button" onClick={() => restore(version)}>
              Restore
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
