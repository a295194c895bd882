/** What the learner should know about their code, or about Python, before going on. */

import { NotSaving } from "../feedback/NotSaving";
import { leftToRight, t } from "../messages";
import type { Exercise } from "../state/exercise";
import { Notice } from "../ui/Notice";
import { downloadCode } from "./FileActions";

/** These are about the whole page, so of its many exercises only those in use show them. */
export function PageNotices({ exercise }: { exercise: Exercise }) {
  const { python, saved } = exercise;
  const { madeRoom } = saved.records;
  return (
    <>
      {python.state.value === "failed" && (
        <Notice
          text={t(
            "Python did not load. {reason} Your code is still here. If trying again does not help, reload the page.",
            { reason: python.failure.value },
          )}
          actions={{ [t("Retry")]: () => python.load() }}
        />
      )}
      <NotSaving
        saved={saved}
        atRisk="work"
        actions={{ [t("Download this file")]: () => downloadCode(exercise) }}
      />
      {madeRoom.value && saved.isKeeping.value && (
        <Notice
          text={t(
            "This browser's storage was full, so History let some of its oldest checked versions go.",
          )}
          actions={{ [t("OK")]: () => (madeRoom.value = false) }}
        />
      )}
    </>
  );
}

export function CodeNotices({ exercise }: { exercise: Exercise }) {
  const { data, code, tabs, store, saved } = exercise;
  const { draft } = store.work.current.value;
  const stored = draft && draft.tab !== saved.tab ? code.stored() : undefined;
  const elsewhere = stored?.code === code.listing.value ? undefined : stored;
  const notice = code.notice.value;
  const file = leftToRight(tabs.edited.value);
  // The button that was pressed is about to go, and would take the focus with it.
  const thenEdit = (act: () => void) => () => {
    act();
    tabs.focusEditor();
  };
  return (
    <>
      {code.hasNewStarter.value && (
        <Notice
          text={
            data.name
              ? t("This exercise has a new starter. If you take it, your code stays in History.")
              : t("This lab has a new starter. If you take it, your code stays in History.")
          }
          actions={{
            [t("Use the new starter")]: thenEdit(() => code.reset()),
            [t("Keep my code")]: thenEdit(() => code.keepOwn()),
          }}
        />
      )}
      {elsewhere && (
        <Notice
          text={
            data.name
              ? t(
                  "This exercise was changed in another tab. Whichever version you choose, the other stays in History.",
                )
              : t(
                  "This lab was changed in another tab. Whichever version you choose, the other stays in History.",
                )
          }
          actions={{
            [t("Use that version")]: thenEdit(() =>
              code.replace(elsewhere.code, "", elsewhere.starter),
            ),
            [t("Keep this one")]: thenEdit(() => code.saveAgain()),
          }}
        />
      )}
      {code.isLeftOver(tabs.edited.value) && (
        <Notice
          text={
            data.name
              ? t(
                  "This exercise no longer has {file}, so Run and Check do without it. Copy what you need from it.",
                  { file },
                )
              : t(
                  "This lab no longer has {file}, so Run and Check do without it. Copy what you need from it.",
                  { file },
                )
          }
        />
      )}
      {notice && (
        <Notice
          text={notice.text}
          actions={notice.undo ? { [t("Undo")]: thenEdit(notice.undo) } : {}}
        />
      )}
    </>
  );
}
