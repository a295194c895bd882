/** A recording, one step at a time. The editor beside it marks the line. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../messages";
import type { Recording, Stepper } from "../state/stepper";
import { nearestLoop } from "../state/stepsLoops";
import { Moment } from "../state/stepsMoment";
import { Notice } from "../ui/Notice";
import { Ticked } from "../ui/Prose";
import { Controls, moveByKey } from "./Controls";
import { Ending } from "./Ending";
import { LoopTable } from "./LoopTable";
import { Drawing, Illustration, Printed } from "./SoFar";
import { ValueView } from "./ValueView";
import { Variables } from "./Variables";
import { happening, whyCut } from "./words";

interface Props {
  stepper: Stepper;
  label: string;
  namesFile: boolean;
  /** Takes the focus when it closes, in case what opened it has gone. */
  onClose(): void;
}

export function Steps({ stepper, label, namesFile, onClose }: Props) {
  const region = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const showsTable = useSignal(false);
  const [recording, step] = [stepper.recording.value, stepper.step.value];
  useLayoutEffect(() => {
    opener.current = null;
    // A learner who has gone on typing keeps the focus.
    if (!recording || recording.isUnasked || stepper.isStale.peek()) return;
    opener.current = document.activeElement as HTMLElement | null;
    const buttons = region.current?.querySelectorAll<HTMLElement>(".steps-next, .steps-close");
    buttons?.[0]?.focus({ preventScroll: true });
    const bench = region.current?.closest(".workbench-body, .example");
    const fits = bench && bench.clientHeight <= innerHeight;
    (fits ? bench : region.current)?.scrollIntoView({ block: "nearest" });
  }, [recording]);
  if (!recording) return null;
  const { trace } = recording;
  const close = () => {
    const before = opener.current;
    stepper.close();
    onClose();
    requestAnimationFrame(() => before?.focus({ preventScroll: true }));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") close();
    else if (trace.steps.length) moveByKey(stepper, trace, event);
  };
  return (
    <section
      ref={region}
      class="steps"
      aria-label={label}
      data-line={step?.line}
      data-file={step?.call.file}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {trace.steps.length > 0 && (
        <Controls stepper={stepper} trace={trace} showsTable={showsTable} close={close} />
      )}
      {stepper.isStale.value && (
        <Notice
          text={t("The code has changed. These steps are of the code as it was.")}
          actions={{ [t("Record again")]: recording.again }}
        />
      )}
      {trace.steps.length ? (
        <Body {...{ stepper, recording, namesFile }} showsTable={showsTable.value} />
      ) : (
        <div class="steps-body">
          {recording.result && (
            <p>
              {t(
                "This case calls none of your code, so it has no steps. To see how your file gets its values, press Step through.",
              )}
            </p>
          )}
          <Ending recording={recording} />
          <button type="button" class="steps-close" onClick={close}>
            {t("Close")}
          </button>
        </div>
      )}
    </section>
  );
}

interface BodyProps extends Pick<Props, "stepper" | "namesFile"> {
  recording: Recording;
  showsTable: boolean;
}

function Body({ stepper, recording, namesFile, showsTable }: BodyProps) {
  const { trace, wasStopped, isCase } = recording;
  const [at, unreached] = [stepper.at.value, stepper.unreachedLine.value];
  const moment = useMemo(() => new Moment(trace, at), [trace, at]);
  const { kind, call } = trace.step(at);
  const turns = showsTable ? nearestLoop(trace, at) : undefined;
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(body.current), [moment, showsTable]);
  return (
    <>
      <div class="steps-now" data-kind={kind} role="status">
        <Ticked text={happening(trace, at, namesFile)} />{" "}
        {kind === "raise" && <samp>{trace.resultAt(at)}</samp>}
        {(kind === "return" || kind === "yield") && call.name && (
          <ValueView moment={moment} value={trace.resultAt(at)} />
        )}
        {unreached !== null && (
          <small>{t("No step is on line {line}.", { line: unreached })}</small>
        )}
        {unreached === null && at === 0 && (
          <small>{t("Press Next, or click a line to go to it.")}</small>
        )}
      </div>
      {trace.limit && <p class="steps-cut">{whyCut(trace.limit, trace.steps.length)}</p>}
      {wasStopped && (
        <p class="steps-cut">{t("The program was stopped, so these are its first steps.")}</p>
      )}
      <div class="steps-body" ref={body} tabIndex={0}>
        {at === trace.last && <Ending recording={recording} />}
        <div class="steps-columns">
          <div>
            {turns && <LoopTable {...{ trace, at, turns }} moveTo={(to) => stepper.moveTo(to)} />}
            {showsTable && !turns && <p class="muted">{t("No loop runs near this step.")}</p>}
            <Variables moment={moment} />
          </div>
          <div class="steps-side">
            {!(at === trace.last && recording.result?.pictures.length) && (
              <>
                <Illustration trace={trace} at={at} />
                <Drawing trace={trace} at={at} />
              </>
            )}
            {(trace.output.hasWritten || !isCase) && <Printed trace={trace} at={at} />}
          </div>
        </div>
      </div>
    </>
  );
}

/** Scrolls the stepper, and never the page, to the ending or else to what has changed. */
function reveal(body: HTMLElement | null): void {
  const target = body?.querySelector(".steps-ending, .steps-loop [aria-current], [data-change]");
  if (!body || !target) return;
  const [outer, inner] = [body.getBoundingClientRect(), target.getBoundingClientRect()];
  if (inner.top < outer.top) body.scrollTop += inner.top - outer.top - 30;
  else if (inner.bottom > outer.bottom) {
    body.scrollTop += Math.min(inner.bottom - outer.bottom + 8, inner.top - outer.top);
  }
}
