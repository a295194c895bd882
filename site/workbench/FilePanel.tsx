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
    editor.current = follow(exercise, parent.current as HTMLElement);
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
      <KeyBar editor={editor} />
    </div>
  );
}

/** An editor that always shows the exercise's open file. */
function follow(exercise: Exercise, parent: HTMLElement): Editor {
  const { code, tabs } = exercise;
  const opened = () => [tabs.edited.value, code.files.value[tabs.edited.value] ?? ""] as const;
  const [file, text] = opened();
  const editor = new Editor({
    parent,
    label: t("Code"),
    file,
    text,
    wraps: isPhone.value,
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
  effect(() => {
    const shown = opened();
    untracked(() => editor.show(...shown));
  });
  effect(() => editor.setWrapping(isPhone.value));
  return editor;
}
