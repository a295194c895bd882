/** What stands under an editor: the keys that phones hide, or else the way out by keyboard. */

import type { RefObject } from "preact";
import { t, tContext } from "../messages";
import { isPhone, isTouched } from "../ui/media";
import type { Editor } from "./editor";

const MODIFIER = /Mac|iP/.test(navigator.platform) ? "⌘" : tContext("a key", "Ctrl");
const CHARACTERS = [...':()[]="_{}'];

export function KeyHint() {
  return (
    <p class="key-hint">
      {t("{modifier}+Enter runs. Esc, then Tab, leaves the editor.", { modifier: MODIFIER })}
    </p>
  );
}

export function KeyBar({ editor }: { editor: RefObject<Editor | undefined> }) {
  if (!isPhone.value && !isTouched.value) return null;
  const key = (shown: string, press: (editor: Editor) => void, label?: string) => (
    <button
      type="button"
      aria-label={label}
      // A keyboard has these keys itself, and a phone's must not close when one is pressed.
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => editor.current && press(editor.current)}
    >
      {shown}
    </button>
  );
  return (
    <div class="key-bar" role="toolbar" dir="ltr" aria-label={t("Keys")}>
      {key("→", (each) => each.indent("more"), t("Indent"))}
      {key("←", (each) => each.indent("less"), t("Outdent"))}
      {CHARACTERS.map((character) => key(character, (each) => each.type(character)))}
    </div>
  );
}
