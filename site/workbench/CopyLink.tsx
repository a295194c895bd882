/** "Copy link", and the link to copy by hand where the page may not use the clipboard. */

import { useSignal } from "@preact/signals";
import { t } from "../messages";
import type { Exercise } from "../state/exercise";
import type { Links } from "../state/links";
import { Dialog } from "../ui/Dialog";

interface Props {
  exercise: Exercise;
  links: Links;
  say(text: string): void;
}

export function CopyLink({ exercise, links, say }: Props) {
  const byHand = useSignal("");
  const advice = links.needsPasting
    ? t(
        "Whoever gets it can read this code as it is now. They press Open link, at the top of their own page, and paste it there.",
      )
    : t("Whoever opens it can read this code as it is now.");
  const copy = async () => {
    let address: string;
    try {
      address = links.addressOf(exercise);
    } catch (error) {
      say((error as Error).message);
      return;
    }
    try {
      await navigator.clipboard.writeText(address);
      say(`${t("The link is copied.")} ${advice}`);
    } catch {
      byHand.value = address; // Plain http has no clipboard, and a frame may be refused it.
    }
  };
  return (
    <>
      <button type="button" data-action="copy-link" onClick={copy}>
        {t("Copy link")}
      </button>
      {byHand.value && (
        <Dialog title={t("Copy link")} onClose={() => (byHand.value = "")}>
          <p>
            {t("This page may not use the clipboard, so copy the link from this box.")} {advice}
          </p>
          <textarea
            class="link-text"
            aria-label={t("Link")}
            dir="ltr"
            rows={5}
            readOnly
            autofocus
            value={byHand.value}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onClick={({ currentTarget }) => currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
