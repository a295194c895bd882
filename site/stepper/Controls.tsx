/** The stepper's buttons, slider and keys. "Back", "Next" and "Step" are a public contract. */

import type { Signal } from "@preact/signals";
import { formatNumber, interfaceLanguage, t, tContext } from "../messages";
import type { Stepper } from "../state/stepper";
import * as moves from "../state/stepsMoves";
import type { Trace } from "../state/stepsTrace";

type Move = (trace: Trace, at: number) => number | undefined;

const back: Move = (_, at) => (at > 0 ? at - 1 : undefined);
const next: Move = (trace, at) => (at < trace.last ? at + 1 : undefined);
const end: Move = (trace, at) => (at < trace.last ? trace.last : undefined);

/** The arrows go the way of the buttons and the slider. */
const [LEFT, RIGHT] = [
  { name: "ArrowLeft", sign: "←" },
  { name: "ArrowRight", sign: "→" },
];
const [BACK, NEXT] = interfaceLanguage.dir === "rtl" ? [RIGHT, LEFT] : [LEFT, RIGHT];

const KEYS: Record<string, Move> = {
  [BACK.name]: back,
  [NEXT.name]: next,
  Home: () => 0,
  End: end,
  o: moves.over,
  u: moves.out,
  t: moves.nextTurn,
};

export function moveByKey(stepper: Stepper, trace: Trace, event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey } = event;
  const move = KEYS[key.length === 1 ? key.toLowerCase() : key];
  if (!move || altKey || ctrlKey || metaKey) return;
  // These scroll sideways, or have keys of their own.
  if ((event.target as Element).matches(".steps-items, .steps-loop, .fig-view *")) return;
  event.preventDefault();
  stepper.moveTo(move(trace, stepper.at.value));
}

interface Props {
  stepper: Stepper;
  trace: Trace;
  showsTable: Signal<boolean>;
  close(): void;
}

export function Controls({ stepper, trace, showsTable, close }: Props) {
  const at = stepper.at.value;
  const total = formatNumber(trace.steps.length);
  const positionAt = (step: number) =>
    t("Step {step} of {total}", { step: formatNumber(step), total });
  const position = positionAt(at + 1);
  const button = (label: string, move: Move, style: string, title: string, keys?: string) => {
    const to = move(trace, at);
    return (
      <button
        type="button"
        class={style}
        title={title}
        aria-keyshortcuts={keys}
        aria-disabled={to === undefined}
        onClick={() => stepper.moveTo(to)}
      >
        {label}
      </button>
    );
  };
  const { hasCalls, hasLoops } = trace;
  return (
    <div class="steps-controls">
      <div class="steps-main">
        {button(
          tContext("the stepper", "Back"),
          back,
          "",
          t("One step back ({key})", { key: BACK.sign }),
          BACK.name,
        )}
        {button(
          tContext("the stepper", "Next"),
          next,
          "steps-next",
          t("One step on ({key})", { key: NEXT.sign }),
          NEXT.name,
        )}
        <input
          type="range"
          aria-label={tContext("the stepper's slider", "Step")}
          aria-valuetext={position}
          min={1}
          max={trace.steps.length}
          value={at + 1}
          onInput={(event) => stepper.moveTo(event.currentTarget.valueAsNumber - 1)}
        />
        <span class="steps-position" style={{ "--length": positionAt(trace.steps.length).length }}>
          {position}
        </span>
        <button type="button" class="quiet" title={t("Close the steps (Esc)")} onClick={close}>
          {t("Close")}
        </button>
      </div>
      <div class="steps-jumps">
        {hasCalls && button(t("Step over"), moves.over, "quiet", t("Do all of this line (O)"), "O")}
        {hasCalls && button(t("Step out"), moves.out, "quiet", t("Finish this function (U)"), "U")}
        {hasLoops &&
          button(t("One more turn"), moves.nextTurn, "quiet", t("Go round this loop (T)"), "T")}
        {trace.breakpoints.length > 1 &&
          button(
            tContext("the stepper", "Continue"),
            moves.nextBreakpoint,
            "quiet",
            t("Go to the following breakpoint()"),
          )}
        {button(t("To the end"), end, "quiet", t("The last step (End)"), "End")}
        {hasLoops && (
          <label>
            <input
              type="checkbox"
              checked={showsTable.value}
              onChange={(event) => (showsTable.value = event.currentTarget.checked)}
            />
            {t("Loop as a table")}
          </label>
        )}
      </div>
    </div>
  );
}
