/** A tab for each of an exercise's files. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { interfaceLanguage, t, tPlural } from "../messages";
import type { Tab, Tabs } from "../state/tabs";

/** Files to read beyond this many are chosen from a list. */
const MAX_READ_ONLY = 8;
const [BACK, ONWARD] =
  interfaceLanguage.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
const NOTES = {
  editable: undefined,
  shipped: t("Read only"),
  written: t("Written by your last Run"),
};

/** `panel` is the id of the element that shows the open file. */
export function FileTabs({ tabs, panel }: { tabs: Tabs; panel: string }) {
  const list = useRef<HTMLDivElement>(null);
  const [all, current] = [tabs.all.value, tabs.current.value];
  const more = all.filter(({ kind }) => kind !== "editable").slice(MAX_READ_ONLY);
  const shown = all.filter((tab) => tab.key === current.key || !more.includes(tab));
  const at = shown.findIndex(({ key }) => key === current.key);

  useLayoutEffect(() => {
    const tab = list.current?.querySelector<HTMLElement>("[aria-selected=true]");
    if (!list.current || !tab) return;
    if (list.current.contains(document.activeElement)) tab.focus();
    list.current.scrollLeft = tab.offsetLeft - (list.current.clientWidth - tab.offsetWidth) / 2;
  }, [current.key]);

  const onKeyDown = (event: KeyboardEvent) => {
    const targets: Record<string, number> = {
      [BACK]: at - 1,
      [ONWARD]: (at + 1) % shown.length,
      Home: 0,
      End: -1,
    };
    const to = targets[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    tabs.open((shown.at(to) as Tab).key);
  };

  return (
    <div class="file-tabs">
      <div ref={list} role="tablist" aria-label={t("Files")} onKeyDown={onKeyDown}>
        {shown.map(({ key, name, kind }) => (
          <button
            key={key}
            type="button"
            role="tab"
            dir="ltr"
            data-kind={kind}
            title={NOTES[kind]}
            aria-selected={key === current.key}
            aria-controls={panel}
            tabIndex={key === current.key ? 0 : -1}
            onClick={() => tabs.open(key)}
          >
            {name}
          </button>
        ))}
      </div>
      {more.length > 0 && (
        <select
          aria-label={t("More files")}
          value={more.some(({ key }) => key === current.key) ? current.key : ""}
          onChange={(event) => tabs.open(event.currentTarget.value)}
        >
          <option value="">{tPlural("{count} more", "{count} more", more.length)}</option>
          {more.map(({ key, name }) => (
            <option key={key} value={key} dir="ltr">
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
