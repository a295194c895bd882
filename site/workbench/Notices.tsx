/** What the learner should know about their code, or about Python, before going on. */

import { isKeeping } from "../storage/shelf";
import { exportProgress } from "../storage/transfer";
import { THIS_TAB } from "../storage/work";
import { downloadCode } from "./History";
import type { Session } from "./session";

function Notice({ text, actions }: { text: string; actions: Record<string, () => void> }) {
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      {Object.entries(actions).map(([label, act]) => (
        <button type="button" key={label} onClick={() => act()}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function Notices({ session }: { session: Session }) {
  const { python, notice, code } = session;
  const { draft } = session.work;
  const elsewhere =
    draft && draft.tab !== THIS_TAB && draft.code !== code.value ? draft : undefined;
  return (
    <>
      {python.state.value === "failed" && (
        <Notice
          text={`Python did not load. ${python.failure.value} Your code is still here. If trying again does not help, reload the page.`}
          actions={{ Retry: () => python.load() }}
        />
      )}
      {!isKeeping.value && (
        <Notice
          text="Your work is not being kept: this browser's storage is blocked or full. Download it before you leave."
          actions={{
            "Download this file": () => downloadCode(session),
            "Download all my work": exportProgress,
          }}
        />
      )}
      {session.hasNewStarter.value && (
        <Notice
          text="This lab has a new starter. If you take it, your code stays in History."
          actions={{
            "Use the new starter": () => session.reset(),
            "Keep my code": () => session.keepOwnCode(),
          }}
        />
      )}
      {elsewhere && (
        <Notice
          text="This lab was changed in another tab. Whichever version you choose, the other stays in History."
          actions={{
            "Use that version": () => session.replace(elsewhere.code, "", elsewhere.starter),
            "Keep this one": () => session.edited(code.value),
          }}
        />
      )}
      {notice.value && (
        <Notice
          text={notice.value.text}
          actions={notice.value.undo ? { Undo: notice.value.undo } : {}}
        />
      )}
    </>
  );
}
