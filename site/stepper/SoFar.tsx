/** What the program has printed and drawn by this step. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { asShown } from "../feedback/Output";
import { FigureView } from "../figures";
import { t } from "../messages";
import type { Trace } from "../state/stepsTrace";
import { validFigures } from "../state/transcript";

interface Props {
  trace: Trace;
  at: number;
}

/** The last step also has whatever came after it. */
const reach = ({ trace, at }: Props) => (at === trace.last && !trace.limit ? at + 1 : at);

export function Unchecked({ figure, done }: { figure: unknown; done?: number }) {
  const [valid] = useMemo(() => validFigures([figure]), [figure]);
  return valid ? <FigureView figure={valid} done={done} /> : null;
}

/** The lesson's picture of the variables. */
export function Illustration({ trace, at }: Props) {
  const figure = trace.output.illustration.at(at);
  return figure ? <Unchecked figure={figure} /> : null;
}

export function Drawing(props: Props) {
  const { drawing } = props.trace.output;
  const now = drawing.at(reach(props));
  const steps = (now ?? drawing.values[0])?.strokes;
  const figure = useMemo(
    () => ({ kind: "turtle", alt: t("The turtle's drawing so far."), steps }),
    [steps],
  );
  return steps ? <Unchecked figure={figure} done={now?.done ?? 0} /> : null;
}

export function Printed(props: Props) {
  const log = useRef<HTMLDivElement>(null);
  const { pieces, isCut } = props.trace.output.piecesAt(reach(props), props.at);
  useLayoutEffect(() => {
    if (log.current) log.current.scrollTop = log.current.scrollHeight;
  }, [props.trace, props.at]);
  return (
    <div class="steps-output">
      <h4>{t("Output so far")}</h4>
      <div ref={log} role="log" aria-label={t("Output so far")} aria-live="off" tabIndex={0}>
        {isCut && <p class="output-note">{t("Earlier output is at earlier steps.")}</p>}
        {!pieces.length && <p class="muted">{t("Nothing yet.")}</p>}
        {pieces.map((piece) => {
          if (piece.kind === "figure") return <Unchecked key={piece.key} figure={piece.figure} />;
          const Tag = piece.kind === "typed" ? "kbd" : "samp";
          return (
            <Tag key={piece.key} class={`output-${piece.kind}`} data-new={piece.isNew || undefined}>
              {asShown(piece.text)}
            </Tag>
          );
        })}
      </div>
    </div>
  );
}
