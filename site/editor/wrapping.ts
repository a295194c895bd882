/** Wraps long lines under their own indentation, which in Python is part of what they mean. */

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG = 2;
/** Deeper than this, too little of a phone's width would be left. */
const MAX_COLUMNS = 18;

const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = [];
  let from = 0;
  for (const text of doc.iterLines()) {
    const columns = countColumn(text, tabSize, text.length - text.trimStart().length);
    const style = `--hang: ${Math.min(columns + HANG, MAX_COLUMNS)}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
    from += text.length + 1;
  }
  return Decoration.set(lines);
});

export const wrapping = [EditorView.lineWrapping, hangingIndent];
