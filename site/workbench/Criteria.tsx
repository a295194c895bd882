/** "You are done when": each criterion, with one failure open at a time. */

import { asShown, LineLink, ProblemView } from "../feedback/Output";
import { FigureView } from "../figures";
import type { CriterionData } from "../protocol/page";
import type { Result } from "../protocol/worker";
import type { Session } from "../state/exercise";
import { hasTestToDo } from "../state/lessonStatus";
import { validFigures } from "../state/transcript";
import { Prose, Ticked } from "../ui/Prose";
import { type Mark, StatusIcon } from "../ui/StatusIcon";
import { SolutionOffer } from "./Solution";

const WORDS: Record<Mark, string> = {
  passed: "Passed",
  failed: "Not yet",
  blocked: "Waiting",
  broken: "Faulty check",
  unchecked: "Unchecked",
};

export function Criteria({ session }: { session: Session }) {
  const { lab, checked, isStale, work } = session;
  const problem = checked.value?.problem;
  const needsRecheck = work.pass && work.pass.version !== lab.version && !checked.value;
  return (
    <div class="criteria" data-stale={isStale.value || undefined}>
      {session.mark.value?.passed && !isStale.value && <Completion session={session} />}
      <div class="pane-heading">
        <h3>You are done when</h3>
        {isStale.value && <p class="stale">Out of date: the code has changed.</p>}
        {needsRecheck && <p class="stale">This lab has changed since you passed. Check again.</p>}
      </div>
      {problem && (
        <div data-needs-attention>
          <p class="stale">
            The file itself has an error, so the lab cannot pass yet. In your score, the error
            counts as one more failed criterion.
          </p>
          <ProblemView problem={problem} goTo={(line) => session.editor?.goTo(line)} />
        </div>
      )}
      <ol>
        {lab.criteria.map((criterion) => (
          <Criterion key={criterion.id} session={session} criterion={criterion} />
        ))}
      </ol>
      <SolutionOffer session={session} />
    </div>
  );
}

function Completion({ session }: { session: Session }) {
  const { next } = session.lab;
  const testToDo = session.outline && hasTestToDo(session.outline);
  return (
    <div class="completion" data-needs-attention>
      <StatusIcon mark="passed" />
      <p>
        <strong>Lab complete.</strong> Your code meets every criterion.
      </p>
      {testToDo && (
        <a class="button primary" href="#test">
          Take the lesson test
        </a>
      )}
      {!testToDo && next && (
        <a class="button primary" href={next}>
          Next lesson
        </a>
      )}
    </div>
  );
}

function Criterion({ session, criterion }: { session: Session; criterion: CriterionData }) {
  const result = session.result(criterion.id);
  const mark = result?.status ?? "unchecked";
  const isFirst = session.failure.value?.criterion === criterion;
  // A new Check starts afresh, whichever rows the learner had opened by hand.
  const round = session.checked.value?.at;
  return (
    <li
      data-criterion={criterion.id}
      data-status={mark}
      data-needs-attention={isFirst || undefined}
    >
      <details key={round} name="criteria" open={isFirst}>
        <summary>
          <StatusIcon mark={mark} />
          <span class="criterion-title">{criterion.title}</span>
          <span class="criterion-status">{WORDS[mark]}</span>
        </summary>
        <div class="criterion-body">
          {result && <Finding session={session} result={result} />}
          {!result && <p class="muted">Press Check to try your code on this.</p>}
          {mark === "passed" && <p class="muted">Your code gave the right result in every case.</p>}
          {mark !== "passed" && <Hints session={session} criterion={criterion} />}
          <div class="pair">
            {validFigures(result?.pictures ?? []).map((figure) => (
              <FigureView figure={figure} />
            ))}
          </div>
        </div>
      </details>
    </li>
  );
}

export function Finding({ session, result }: { session: Session; result: Result }) {
  const { message, advice, line, printed, note } = result;
  return (
    <>
      {message && (
        <p class="finding">
          {asShown(message)}{" "}
          {line && <LineLink line={line} goTo={(to) => session.editor?.goTo(to)} />}
        </p>
      )}
      {advice && (
        <p class="advice">
          <Ticked text={advice} />
        </p>
      )}
      {printed && (
        <p class="muted">
          In that call, your code printed: <samp>{asShown(printed)}</samp>
        </p>
      )}
      {note && <p class="muted">For your teacher: {asShown(note)}</p>}
    </>
  );
}

export function Hints({ session, criterion }: { session: Session; criterion: CriterionData }) {
  const { hints } = criterion;
  const seen = session.hintsSeen(criterion);
  const more = seen < hints.length;
  if (!hints.length) return null;
  return (
    <div class="hints">
      <div aria-live="polite">
        {hints.slice(0, seen).map((html, index) => (
          <div class="hint" key={html}>
            <b>Hint {index + 1}</b>
            <Prose html={html} />
          </div>
        ))}
      </div>
      <button type="button" aria-disabled={!more} onClick={() => session.showHint(criterion)}>
        {more ? `Show hint ${seen + 1} of ${hints.length}` : "No more hints"}
      </button>
    </div>
  );
}
