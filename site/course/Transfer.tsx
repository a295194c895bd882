/** Exporting and importing a progress file, and choosing where the two copies differ. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t, tPlural } from "../messages";
import type { CourseStore } from "../storage/course";
import type { Side } from "../storage/merge";
import { askToPersist, needsLeaveToPersist } from "../storage/persistence";
import { type Conflict, choose, exportProgress, importProgress } from "../storage/transfer";
import { FileButton } from "../ui/FileButton";

export function Transfer({ saved }: { saved: CourseStore }) {
  const said = useSignal("");
  const conflicts = useSignal<Conflict[]>([]);
  const take = async (file: File) => {
    [said.value, conflicts.value] = ["", []];
    try {
      const imported = await importProgress(saved, file);
      conflicts.value = imported.conflicts;
      said.value = outcome(imported.labs, imported.conflicts, saved.isKeeping.value);
    } catch (error) {
      said.value = `${(error as Error).message} ${t("Nothing was changed.")}`;
    }
  };
  return (
    <>
      <h3>{t("Keep a copy, or move to another computer")}</h3>
      <p>
        {!saved.account && `${t("Your work is saved in this browser only.")} `}
        {t(
          "A progress file holds all of your work. Importing one adds to what is here, and where the two differ, you choose.",
        )}
      </p>
      <p class="actions">
        <button type="button" onClick={() => exportProgress(saved)}>
          {t("Export progress")}
        </button>
        <FileButton label={t("Import progress")} accept=".json,application/json" onFile={take} />
      </p>
      <p role="status">{said}</p>
      {conflicts.value.map((conflict, index) => (
        <Choice key={conflict} saved={saved} conflict={conflict} name={`conflict-${index}`} />
      ))}
      <Persistence />
    </>
  );
}

function outcome(count: number, conflicts: Conflict[], isKept: boolean): string {
  const titles = [...new Set(conflicts.map(({ title }) => title))].join("; ");
  const opening = isKept
    ? tPlural("Imported {count} lab.", "Imported {count} labs.", count)
    : tPlural(
        "The file could not be saved, because this browser's storage is blocked or full. Keep the file: its {count} lab will be gone when this tab closes.",
        "The file could not be saved, because this browser's storage is blocked or full. Keep the file: its {count} labs will be gone when this tab closes.",
        count,
      );
  if (!titles) return opening;
  const choice = t(
    "The file and this browser differ in: {titles}. Choose below. The other version is kept, in the lab's History or under the answer.",
    { titles },
  );
  return `${opening} ${choice}`;
}

const SIDES: Record<Side, string> = { mine: t("From this browser"), theirs: t("From the file") };

function Choice({
  saved,
  conflict,
  name,
}: {
  saved: CourseStore;
  conflict: Conflict;
  name: string;
}) {
  const { title, difference } = conflict;
  const chosen = useSignal(difference.chosen);
  const pick = (side: Side) => {
    chosen.value = side;
    choose(saved, conflict, side);
  };
  return (
    <fieldset class="conflict">
      <legend>
        {difference.part === "code"
          ? t("Your code in “{title}”", { title })
          : t("A written answer in “{title}”", { title })}
      </legend>
      {(["mine", "theirs"] as const).map((side) => (
        <div key={side}>
          <label class="choice">
            <input
              type="radio"
              name={name}
              checked={chosen.value === side}
              onChange={() => pick(side)}
            />
            {SIDES[side]}
          </label>
          <Preview
            text={textOf(conflict, side)}
            other={textOf(conflict, side === "mine" ? "theirs" : "mine")}
            dir={difference.part === "code" ? "ltr" : "auto"}
          />
        </div>
      ))}
    </fieldset>
  );
}

function textOf({ difference }: Conflict, side: Side): string {
  return difference.part === "code" ? difference[side].code : difference[side].text;
}

/** Starts just above the first line that differs, and marks the lines that the other lacks. */
function Preview({ text, other, dir }: { text: string; other: string; dir: "ltr" | "auto" }) {
  const [lines, others] = [text.split("\n"), other.split("\n")];
  const shared = new Set(others);
  const first = lines.findIndex((line, index) => line !== others[index]);
  const start = Math.max(0, (first < 0 ? lines.length : first) - 2);
  return (
    <pre class="code wraps" tabIndex={0} dir={dir}>
      {start > 0 && "…\n"}
      {lines
        .slice(start)
        .map((line) => (shared.has(line) ? `${line}\n` : <mark>{`${line}\n`}</mark>))}
    </pre>
  );
}

function Persistence() {
  const state = useSignal<"settled" | "open" | "granted">("settled");
  useEffect(() => {
    needsLeaveToPersist().then((needs) => (state.value = needs ? "open" : "settled"));
  }, []);
  if (state.value === "settled") return null;
  if (state.value === "granted")
    return <p>{t("Your browser will not clear this work by itself.")}</p>;
  const ask = async () => (state.value = (await askToPersist()) ? "granted" : "open");
  return (
    <p>
      {t(
        "A browser that is short of space may clear your work. Press this, and allow persistent storage when it asks.",
      )}{" "}
      <button type="button" onClick={ask}>
        {t("Protect it")}
      </button>
    </p>
  );
}
