/** The open file: in the editor if it is the learner's, and otherwise to read. */

import { effect, untracked, useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Editor } from "../editor/editor";
import { KeyBar, KeyHint } from "../editor/Keys";
import { formatNumber, t } from "../messages";
import type { Exercise } from "../state/exercise";
import { MAX_CODE_BYTES } from "../storage/limits";
import { isPhone } from "../ui/media";
import { FileTabs } from "./FileTabs";
import { FileView } from "./FileView";

/** The learner's editor outlasts its view, which a link's code may replace for a while. */
const editors = new WeakMap<Exercise, Editor>();

export function FilePanel({ exercise }: { exercise: Exercise }) {
  const { tabs, data } = exercise;
  const [current, hasTabs] = [tabs.current.value, tabs.all.value.length > 1];
  const id = `file-${data.id}`;
  return (
    <>
      {hasTabs && <FileTabs tabs={tabs} panel={id} />}
      <div
        class="file-panel"
        id={id}
        {...(hasTabs && { role: "tabpanel", "aria-label": current.name })}
      >
        <CodeEditor exercise={exercise} />
        {current.kind !== "editable" && <FileView key={current.key} tab={current} />}
      </div>
    </>
  );
}

function CodeEditor({ exercise }: { exercise: Exercise }) {
  const { tabs, stepper } = exercise;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const isHidden = useComputed(() => tabs.current.value.kind !== "editable").value;
  useLayoutEffect(() => {
    const box = parent.current as HTMLElement;
    const kept = editors.get(exercise);
    kept?.moveTo(box);
    const shown = kept ?? newEditor(exercise, box);
    editor.current = shown;
    const stops = [
      effect(() => {
        const opened = openFile(exercise);
        untracked(() => shown.show(...opened));
      }),
      effect(() => shown.setWrapping(isPhone.value)),
    ];
    return () => {
      for (const stop of stops) stop();
      if (exercise.isLinked) shown.destroy();
      else editors.set(exercise, shown);
    };
  }, [exercise]);
  // After the page is drawn, since an editor that was hidden cannot take the focus.
  const [cursor, faultyLine, file] = [tabs.cursor.value, tabs.faultyLine.value, tabs.edited.value];
  useLayoutEffect(() => {
    if (cursor?.line) editor.current?.goTo(cursor.line);
    else if (cursor) editor.current?.focus();
  }, [cursor]);
  const [step, isStepping] = [stepper.step.value, !!stepper.recording.value];
  const fault = isStepping ? null : faultyLine;
  useLayoutEffect(() => editor.current?.highlight(fault), [fault, file]);
  useLayoutEffect(() => step && tabs.open(step.call.file), [step]);
  useLayoutEffect(() => {
    editor.current?.markStep(step?.call.file === file ? step : null);
  }, [step, file, isHidden]);
  return (
    <div class="editor" hidden={isHidden}>
      <div class="editor-box">
        <div ref={parent} />
        <KeyHint />
      </div>
      {!exercise.isLinked && <KeyBar editor={editor} />}
    </div>
  );
}

const openFile = ({ code, tabs }: Exercise) =>
  [tabs.edited.value, code.files.value[tabs.edited.value] ?? ""] as const;

function newEditor(exercise: Exercise, parent: HTMLElement): Editor {
  const { code } = exercise;
  const [file, text] = openFile(exercise);
  return new Editor({
    parent,
    label: t("Code"),
    file,
    text,
    wraps: isPhone.value,
    isReadOnly: exercise.isLinked,
    onRun: () => exercise.run(),
    onCheck: () => exercise.check(),
    onPick: (name, line) => exercise.stepper.moveToLine(name, line),
    onEdit: (name, edited) => code.edit(name, edited),
    allows(name, edited) {
      if (code.bytesOverLimit({ [name]: edited }) <= code.bytesOverLimit()) return true;
      const size = formatNumber(MAX_CODE_BYTES / 1000);
      code.notice.value = {
        text: t("That would take your code over the limit of {size} kB.", { size }),
      };
      return false;
    },
  });
}
