/** CodeMirror, set up for beginners' Python. */

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  completionKeymap,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { bytesOverLimit } from "../storage/limits";

export interface EditorOptions {
  parent: HTMLElement;
  name: string;
  code: string;
  wraps?: boolean;
  onRun(): void;
  onCheck?(): void;
  onChange?(code: string): void;
  onTooLong?(): void;
}

/** Pygments' class names, so that the lesson's code and the editor's share one style sheet. */
const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], class: "nf" },
]);

const markLine = StateEffect.define<number | null>();
const faultyLine = Decoration.line({ class: "cm-faulty" });
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(current, { effects, docChanged, state }) {
    const line = effects.find((effect) => effect.is(markLine))?.value as number | null | undefined;
    if (line === undefined) return docChanged ? Decoration.none : current;
    if (line === null || line < 1 || line > state.doc.lines) return Decoration.none;
    return Decoration.set(faultyLine.range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** One Escape is always enough, however slowly Tab follows. Any other key takes Tab back. */
function releaseTab(view: EditorView): boolean {
  closeCompletion(view);
  view.setTabFocusMode(60_000);
  return true;
}

export class Editor {
  private readonly view: EditorView;

  constructor({ parent, name, code, wraps, onRun, onCheck, onChange, onTooLong }: EditorOptions) {
    const command = (action?: () => void) => () => {
      action?.();
      return true;
    };
    this.view = new EditorView({
      parent,
      doc: code,
      extensions: [
        keymap.of([
          { key: "Mod-Enter", run: command(onRun) },
          { key: "Mod-Shift-Enter", run: command(onCheck) },
          { key: "Escape", run: releaseTab },
          // Enter always starts a new line: a beginner who has typed a whole word expects that.
          { key: "Tab", run: acceptCompletion },
          ...completionKeymap.filter(({ key }) => key !== "Enter"),
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        lineNumbers(),
        history(),
        python(),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        autocompletion({ defaultKeymap: false, icons: false }),
        syntaxHighlighting(highlighter),
        highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
        marks,
        wraps ? EditorView.lineWrapping : [],
        EditorView.contentAttributes.of({
          "aria-label": name,
          "aria-description": "Press Escape and then Tab to leave the editor.",
          tabindex: "0",
        }),
        EditorState.changeFilter.of(({ docChanged, newDoc, startState }) => {
          const over = docChanged ? bytesOverLimit(newDoc.toString()) : 0;
          const fits = !over || over <= bytesOverLimit(startState.doc.toString());
          if (!fits) onTooLong?.();
          return fits;
        }),
        EditorView.updateListener.of((update) => update.docChanged && onChange?.(this.code)),
      ],
    });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** One step of the editor's own undo. Saved code opens whatever its size. */
  replace(code: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: code };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full"), filter: false });
  }

  /** Marks a line until the next edit, and scrolls the editor, but not the page, to it. */
  mark(line: number | null): void {
    const { view } = this;
    view.dispatch({ effects: markLine.of(line) });
    if (!line || line < 1 || line > view.state.doc.lines) return;
    const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight) {
      view.scrollDOM.scrollTop = top - clientHeight / 2;
    }
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(Math.max(line, 1), doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  focus(): void {
    this.view.focus();
  }
}
