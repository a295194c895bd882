/** The header's "Open link", where a link is pasted, and where the page says why one did not open. */

import { useSignal } from "@preact/signals";
import { t } from "../messages";
import type { Links } from "../state/links";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { FileText } from "./FileText";

export function OpenLink({ links }: { links: Links }) {
  const isAsked = useSignal(false);
  const refusal = links.refusal.value;
  const close = () => {
    isAsked.value = false;
    links.dismissRefusal();
  };
  const open = (event: Event) => {
    event.preventDefault();
    links.paste(String(new FormData(event.currentTarget as HTMLFormElement).get("link")));
    isAsked.value = !!links.refusal.value;
  };
  return (
    <>
      {links.needsPasting && (
        <button
          type="button"
          class="quiet"
          data-action="open-link"
          onClick={() => (isAsked.value = true)}
        >
          {t("Open link")}
        </button>
      )}
      {(isAsked.value || refusal) && (
        <Dialog title={t("Open link")} onClose={close}>
          {refusal && <Notice text={`${refusal.text} ${t("Your code is unchanged.")}`} />}
          {Object.entries(refusal?.files ?? {}).map(([name, text]) => (
            <FileText name={name} text={text} />
          ))}
          <form class="link-form" onSubmit={open}>
            <label class="field">
              {t("Paste the whole link here")}
              <textarea
                class="link-text"
                name="link"
                dir="ltr"
                rows={3}
                required
                autofocus={!refusal}
                spellcheck={false}
              />
            </label>
            <button type="submit" class="primary">
              {t("Show the code")}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
