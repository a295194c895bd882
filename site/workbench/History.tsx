/** The lab's earlier versions, and its code as a file. */

import { useSignal } from "@preact/signals";
import { Dialog } from "../page/Dialog";
import { FileButton } from "../page/FileButton";
import { download } from "../page/files";
import type { Version } from "../storage/format";
import type { Session } from "./session";

const REASONS: Record<Version["reason"], string> = {
  checked: "checked",
  replaced: "before it was replaced",
  "other-tab": "from another tab or visit",
  imported: "from a progress file",
};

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
  const restore = ({ code, at }: Version) => {
    close();
    session.replace(code, `Restored the version of ${format.format(at)}.`);
  };
  return (
    <Dialog title="History" onClose={close}>
      <p>Your code is kept here each time you check it or replace it.</p>
      {versions.length === 0 && <p class="muted">There are no earlier versions yet.</p>}
      <ol class="history">
        {versions.map((version) => (
          <li key={version.code}>
            <details>
              <summary>
                {format.format(version.at)},{" "}
                {version.total
                  ? `${version.passed} of ${version.total} passed`
                  : REASONS[version.reason]}
              </summary>
              <pre class="code wraps">{version.code}</pre>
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
