/** An exercise's earlier versions. */

import { formatNumber, interfaceLanguage, t, tContext } from "../messages";
import { resultInWords } from "../scoring/resultInWords";
import type { Exercise } from "../state/exercise";
import type { Reason, Version } from "../storage/format";
import { spareVersions } from "../storage/history";
import { HISTORY_VERSIONS } from "../storage/limits";
import { fromListing } from "../storage/listing";
import { Dialog } from "../ui/Dialog";
import { FileText } from "./FileText";

const REASONS: Record<string, string> = {
  checked: tContext("a version in History", "checked"),
  replaced: tContext("a version in History", "before it was replaced"),
  "other-tab": tContext("a version in History", "from another tab or visit"),
  imported: tContext("a version in History", "from a progress file"),
} satisfies Record<Reason, string>;

function describe({ passed: met = 0, total, score, hadError, reason }: Version): string {
  return total
    ? resultInWords({ met, total, score, hadError })
    : (REASONS[reason] ?? tContext("a version in History", "saved"));
}

/** The browser knows the learner's region, and so the order of day and month, in its own language. */
function dateLocale(): string {
  const { lang } = interfaceLanguage;
  return navigator.languages.find((each) => `${each}-`.startsWith(`${lang}-`)) ?? lang;
}

export function History({ exercise, close }: { exercise: Exercise; close(): void }) {
  const { store, code, data } = exercise;
  const { versions } = store.history.current.value;
  const format = new Intl.DateTimeFormat(dateLocale(), {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  const spare = spareVersions(versions);
  const remove = (version: Version) => {
    if (confirm(t("Delete this version for good?"))) store.deleteVersion(version.code);
  };
  const restore = (version: Version) => {
    close();
    code.replace(
      version.code,
      t("Restored the version of {date}.", { date: format.format(version.at) }),
    );
  };
  return (
    <Dialog title={t("History")} onClose={close}>
      <p>
        {t(
          "Your last pass, and code that was replaced, are kept until you delete them. Of the other versions the oldest go: beyond {most}, or sooner if they are long or this browser's storage is full.",
          { most: formatNumber(HISTORY_VERSIONS) },
        )}
      </p>
      {versions.length === 0 && <p class="muted">{t("There are no earlier versions yet.")}</p>}
      <ol class="history">
        {versions.map((version) => (
          <li key={version.code}>
            <details>
              <summary>
                {t("{date}, {description}", {
                  date: format.format(version.at),
                  description: describe(version),
                })}
                {!spare.includes(version) && (
                  <span class="muted"> {tContext("a version in History", "(kept)")}</span>
                )}
              </summary>
              {Object.entries(fromListing(version.code, data.entry)).map(([name, text]) => (
                <FileText
                  name={exercise.hasSeveralFiles || name !== data.entry ? name : undefined}
                  text={text}
                />
              ))}
              <button type="button" class="quiet" onClick={() => remove(version)}>
                {t("Delete")}
              </button>
            </details>
            <button type="button" onClick={() => restore(version)}>
              {t("Restore")}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
