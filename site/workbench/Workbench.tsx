/** The editor, its buttons and their results. The roles and names here are a public contract. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Editor } from "../editor/editor";
import { Answer, Entries } from "../feedback/Output";
import { TypedAhead } from "../feedback/TypedAhead";
import { resultInWords } from "../scoring/resultInWords";
import type { Session } from "../state/exercise";
import { MAX_CODE_BYTES } from "../storage/limits";
import { Tutor } from "../tutor/Tutor";
import { Criteria } from "./Criteria";
import { FileActions } from "./History";
import { Notices } from "./Notices";

const MODIFIER = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

export function Workbench({ session, task }: { session: Session; task?: string }) {
  const graded = session.lab.criteria.length > 0;
  return (
    <section class="workbench" aria-label="Lab" data-state={session.state.value}>
      <div class="workbench-top">
        <h2>Your code</h2>
        {task && <a href={task}>See the task</a>}
        <FileActions session={session} />
      </div>
      <Code session={session} />
      <Toolbar session={session} graded={graded} />
      <Notices session={session} />
      <Pane session={session} graded={graded} />
    </section>
  );
}

function Code({ session }: { session: Session }) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const text = `That would take the file over the limit of ${MAX_CODE_BYTES / 1000} kB.`;
    session.editor = new Editor({
      parent: parent.current as HTMLElement,
      name: "Code",
      code: session.code.peek(),
      onRun: () => session.run(),
      onCheck: () => session.check(),
      onChange: (code) => session.edited(code),
      onTooLong: () => (session.notice.value = { text }),
    });
  }, [session]);
  return (
    <div class="editor">
      <div ref={parent} />
      <p class="keys">{MODIFIER}+Enter runs. Esc, then Tab, leaves the editor.</p>
    </div>
  );
}

function statusOf(session: Session): string {
  const { activity, python, checked, lab, isStale, transcript } = session;
  if (python.state.value === "loading") return "Loading Python…";
  if (transcript.asking.value) return "Waiting for your answer";
  if (session.isRetrying.value) return "Slow, so checking again…";
  if (activity.value) return activity.value === "run" ? "Running…" : "Checking…";
  if (python.state.value === "failed") return "Python did not load";
  const [check, mark, total] = [checked.value, session.mark.value, lab.criteria.length];
  if (!check || !mark || isStale.value) return "Ready";
  if (check.results.length < total) return "Check stopped";
  return resultInWords(mark.met, total, mark.score);
}

function Toolbar({ session, graded }: { session: Session; graded: boolean }) {
  return (
    <div class="toolbar">
      <button type="button" class={graded ? "" : "primary"} onClick={() => session.run()}>
        Run
      </button>
      {graded && (
        <button type="button" class="primary" onClick={() => session.check()}>
          Check
        </button>
      )}
      <button type="button" aria-disabled={!session.activity.value} onClick={() => session.stop()}>
        Stop
      </button>
      <button type="button" onClick={() => session.reset()}>
        Reset
      </button>
      <p role="status">{statusOf(session)}</p>
      <button
        type="button"
        class="quiet"
        onClick={() => (session.attention.value = { on: "tutor" })}
      >
        Ask the tutor
      </button>
    </div>
  );
}

/** Scrolls itself, and the page only as far as it must, to whatever was last asked for. */
function Pane({ session, graded }: { session: Session; graded: boolean }) {
  const pane = useRef<HTMLDivElement>(null);
  const attention = session.attention.value;
  useLayoutEffect(() => {
    const scroller = pane.current;
    const part = attention && scroller?.querySelector<HTMLElement>(`.${attention.on}`);
    if (!scroller || !part) return;
    const target = part.querySelector<HTMLElement>("[data-needs-attention]") ?? part;
    const fits = target.offsetTop + target.offsetHeight - part.offsetTop <= scroller.clientHeight;
    scroller.scrollTop = (fits ? part : target).offsetTop;
    scroller.scrollIntoView({ block: "nearest" });
    if (attention.on === "tutor") part.querySelector("input")?.focus({ preventScroll: true });
  }, [attention]);
  return (
    <div class="pane" ref={pane}>
      {graded && <Criteria session={session} />}
      <OutputPart session={session} />
      <Tutor session={session} />
    </div>
  );
}

function OutputPart({ session }: { session: Session }) {
  const { transcript, python } = session;
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const entries = transcript.entries.value;
  // The end of the output stays in view unless the learner has scrolled up, or it is a picture.
  useLayoutEffect(() => {
    following.current ||= entries.length === 0;
    const drawn =
      entries.some(({ kind }) => kind === "figure") && entries.at(-1)?.kind !== "problem";
    if (log.current && following.current && !drawn)
      log.current.scrollTop = log.current.scrollHeight;
  }, [entries]);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) => {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 30;
  };
  return (
    <div class="output">
      <div class="pane-heading">
        <h3>Output</h3>
      </div>
      <TypedAhead code={session.code.value} typed={session.typed} />
      <div ref={log} role="log" aria-label="Output" tabIndex={0} onScroll={onScroll}>
        <Entries transcript={transcript} goTo={(line) => session.editor?.goTo(line)} />
      </div>
      <Answer transcript={transcript} send={(line) => python.runtime.type(line)} />
    </div>
  );
}
