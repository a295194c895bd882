/** Marks the stepper's line in the editor, and reports a click on a line. */

import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  keymap,
  lineNumbers,
} from "@codemirror/view";

export interface StepMark {
  line: number;
  /** What happens there, which the style sheet shows. */
  kind: string;
}

export const markStep = StateEffect.define<StepMark | null>();

/** An edit takes the mark away, since the steps are of the text before it. */
const mark = StateField.define<StepMark | null>({
  create: () => null,
  update(current, { effects, docChanged, state }) {
    const effect = effects.findLast((each) => each.is(markStep));
    const wanted: StepMark | null = effect ? effect.value : docChanged ? null : current;
    return wanted && wanted.line >= 1 && wanted.line <= state.doc.lines ? wanted : null;
  },
});

export const hasStepMark = (state: EditorState): boolean => state.field(mark) !== null;

class Arrow extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const marked = EditorView.decorations.compute([mark], (state) => {
  const step = state.field(mark);
  if (!step) return Decoration.none;
  const line = Decoration.line({ class: `cm-step cm-step-${step.kind}` });
  return Decoration.set(line.range(state.doc.line(step.line).from));
});

const arrow = gutterLineClass.compute([mark], (state) => {
  const step = state.field(mark);
  if (!step) return RangeSet.empty;
  const marker = new Arrow(`cm-step-arrow cm-step-${step.kind}`);
  return RangeSet.of(marker.range(state.doc.line(step.line).from));
});

export function stepping(onPick: (line: number) => void): Extension {
  const pickCursor = ({ state }: EditorView) => {
    onPick(state.doc.lineAt(state.selection.main.head).number);
    return true;
  };
  const click = (_: MouseEvent, view: EditorView) => {
    if (view.state.selection.main.empty) pickCursor(view);
  };
  return [
    mark,
    marked,
    arrow,
    keymap.of([{ key: "F8", run: pickCursor }]),
    EditorView.domEventHandlers({ click }),
    lineNumbers({
      domEventHandlers: {
        click(view, { from }) {
          onPick(view.state.doc.lineAt(from).number);
          return false;
        },
      },
    }),
  ];
}
