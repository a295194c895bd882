/** What the learner should know about their code, or about Python, before going on. */

import { NotSaving } from "../feedback/NotSaving";
import type { Session } from "../state/exercise";
import { isKeeping, records, THIS_TAB } from "../storage/course";
import { Notice } from "../ui/Notice";
import { downloadCode } from "./History";

export function Notices({ session }: { session: Session }) {
  const { python, notice, code } = session;
  const { draft } = session.work;
  const stored = draft && draft.tab !== THIS_TAB ? session.stored() : undefined;
  const elsewhere = stored?.code === code.value ? undefined : stored;
  return (
    <>
      {python.state.value === "failed" && (
        <Notice
          text={`Python did not load. ${python.failure.value} Your code is still here. If trying again does not help, reload the page.`}
          actions={{ Retry: () => python.load() }}
        />
      )}
      <NotSaving
        opening="Your work is not being kept"
        actions={{ "Download this file": () => downloadCode(session) }}
      />
      {records.madeRoom.value && isKeeping.value && (
        <Notice
          text="This browser's storage was full, so History let some of its oldest checked versions go."
          actions={{ OK: () => (records.madeRoom.value = false) }}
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
