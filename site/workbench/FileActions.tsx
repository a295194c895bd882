/** The way to an exercise's History, and its code as a file. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { leftToRight, t } from "../messages";
import type { Exercise } from "../state/exercise";
import { FileButton } from "../ui/FileButton";
import { download } from "../ui/files";
import { History } from "./History";

/** Of the file in the editor. A lone main.py is named after its exercise, to tell it from others. */
export function downloadCode({ data, code, tabs, hasSeveralFiles }: Exercise): void {
  const name = tabs.edited.value;
  const isPlain = name === "main.py" && !hasSeveralFiles;
  const saveAs = isPlain ? `${data.id.replace(/[-/]/g, "_")}.py` : name.replace(/.*\//, "");
  download(saveAs, code.files.value[name] ?? "", "application/octet-stream");
}

export function FileActions({
  exercise,
  children,
}: {
  exercise: Exercise;
  children: ComponentChildren;
}) {
  const { code, tabs, isLinked } = exercise;
  const showsHistory = useSignal(false);
  const suffix = tabs.edited.value.match(/\.\w+$/)?.[0] ?? "";
  const open = async (file: File) => {
    const replaced = await code.open(file, tabs.edited.value);
    if (replaced) tabs.open(replaced);
  };
  return (
    <div class="file-actions">
      {!isLinked && (
        <button type="button" onClick={() => (showsHistory.value = true)}>
          {t("History")}
        </button>
      )}
      {tabs.current.value.kind === "editable" && (
        <>
          <button type="button" onClick={() => downloadCode(exercise)}>
            {t("Download {suffix}", { suffix: leftToRight(suffix) })}
          </button>
          {!isLinked && (
            <FileButton
              label={t("Open {suffix}", { suffix: leftToRight(suffix) })}
              accept={suffix && `${suffix},.txt`}
              onFile={open}
            />
          )}
        </>
      )}
      {children}
      {showsHistory.value && (
        <History exercise={exercise} close={() => (showsHistory.value = false)} />
      )}
    </div>
  );
}
