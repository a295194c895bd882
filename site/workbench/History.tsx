/** The lab's earlier versions, and its code as a file. */

import { useSignal } from "@preact/signals";
import { resultInWords } from "../scoring/resultInWords";
import type { Session } from "../state/exercise";
import type { Version } from "../storage/format";
import { spareVersions } from "../storage/history";
import { HISTORY_VERSIONS } from "../storage/limits";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { download } from "../ui/files";

const REASONS: Record<Version["reason"], string> = {
  checked: "checked",
  replaced: "before it was replaced",
  "other-tab": "from another tab or visit",
  imported: "from a progress file",
};

function describe({ passed = 0, total, score, reason }: Version): string {
  return total ? resultInWords(passed, total, score) : REASONS[reason];
}

export function downloadCode({ lab, code }: Session): void {
  download(`${lab.id.replaceAll("-", "_")}.py`, code.value, "text/x-python");
}

export function FileActions({ session }: { session: Session }) {
  const open = useSignal(false);
  return (
    <div class="file-actions">
      <button type="button" onClick={() => (open.value = true)}>
        History
      </button>
      <button type="button" onClick={() => downloadCode(session)}>
        Download .py
      </button>
      <FileButton label="Open .py" accept=".py,.txt" onFile={(file) => session.open(file)} />
      {open.value && <History session={session} close={() => (open.value = false)} />}
    </div>
  );
}

function History({ session, close }: { session: Session; close(): void }) {
  const { versions } = session.store.history.current.value;
  const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
  const spare = spareVersions(versions);
  const remove = ({ code }: Version) => {
    if (confirm("Delete this version for good?")) session.store.deleteVersion(code);
  };
  const restore = ({ code, at }: Version) => {
    close();
    session.replace(code, `Restored the version of ${format.format(at)}.`);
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
              <pre class="code wraps">{version.code}</pre>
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
