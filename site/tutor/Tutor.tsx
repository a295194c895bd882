/** "Ask the tutor": explains the present failure, and answers a typed question. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages";
import type { PageData } from "../protocol/page";
import type { Exercise } from "../state/exercise";
import type { Answer } from "./answering";
import { Failure, failureText, showNextHint, withoutFailure } from "./Failure";
import { addressOf, Candidates, Found } from "./PassageView";
import { Tutoring } from "./tutoring";

/** An answer, or why the tutor's data did not load. */
type Reply = Answer | { kind: "not-loaded"; reason: string; others: [] };

/** One for all of a page's exercises. */
let tutoring: Tutoring | undefined;

export function Tutor({ page, exercise }: { page: PageData; exercise: Exercise }) {
  const shown = useSignal<{ reply: Reply; turn: number } | null>(null);
  const turns = useRef(0);
  const box = useRef<HTMLDivElement>(null);
  const attention = exercise.attention.value;
  const show = (reply: Reply) => {
    if (reply.kind === "failure" && reply.wantsHint) showNextHint(exercise);
    shown.value = { reply, turn: ++turns.current };
  };
  useLayoutEffect(() => {
    if (attention?.on === "tutor") show({ kind: "failure", wantsHint: true, others: [] });
    // What it said of one failure is not an answer about the next.
    else if (shown.value?.reply.kind.endsWith("failure")) shown.value = null;
  }, [attention]);

  const ask = async (event: Event) => {
    event.preventDefault();
    const question = String(new FormData(event.currentTarget as HTMLFormElement).get("question"));
    const turn = ++turns.current;
    const reply = await replyTo(question, page, exercise);
    if (turn !== turns.current) return;
    show(reply);
    // A hint that was asked for is at the end, and the pane may be short.
    const wanted = reply.kind === "failure" && reply.wantsHint ? ".hint:last-child" : "";
    requestAnimationFrame(() => {
      const target = (wanted && box.current?.querySelector(wanted)) || box.current;
      target?.scrollIntoView({ block: "nearest" });
    });
  };
  return (
    <div class="tutor" ref={box}>
      <div class="pane-heading">
        <h3>{t("Tutor")}</h3>
        <p class="muted">{t("Not a person or a chatbot: it looks things up.")}</p>
      </div>
      <form class="answer" onSubmit={ask}>
        <input
          type="text"
          name="question"
          dir="auto"
          aria-label={t("Your question")}
          required
          maxLength={1000}
          placeholder={t("Ask about the lesson, Python or an error")}
          autocomplete="off"
        />
        <button type="submit">{t("Ask")}</button>
      </form>
      <div aria-live="polite">
        {shown.value && (
          <ReplyView key={shown.value.turn} page={page} exercise={exercise} {...shown.value} />
        )}
      </div>
    </div>
  );
}

async function replyTo(question: string, page: PageData, exercise: Exercise): Promise<Reply> {
  try {
    const text = tutoring ? "" : await exercise.assets.text(page.tutor);
    tutoring ??= new Tutoring(JSON.parse(text));
  } catch (error) {
    return { kind: "not-loaded", reason: (error as Error).message, others: [] };
  }
  const lab = page.lab?.id ?? "";
  const failure = failureText(exercise);
  return tutoring.answer(question, { lab, exercise: exercise.data.name, failure });
}

interface ReplyProps {
  page: PageData;
  exercise: Exercise;
  reply: Reply;
}

function ReplyView({ page, exercise, reply }: ReplyProps) {
  const { kind, others } = reply;
  const isFailure = kind === "failure" && failureText(exercise) !== undefined;
  return (
    <div data-answer={isFailure ? "failure" : kind === "found" ? kind : "nothing"}>
      {isFailure ? (
        <Failure exercise={exercise} />
      ) : (
        <Words page={page} exercise={exercise} reply={reply} />
      )}
      {others.length > 0 && kind !== "nothing" && <p class="candidates-title">{t("See also:")}</p>}
      <Candidates page={page} passages={others} />
    </div>
  );
}

function Words({ page, exercise, reply }: ReplyProps) {
  switch (reply.kind) {
    case "found":
      return (
        <>
          {!reply.isSure && <p class="muted">{t("This may be what you mean.")}</p>}
          <Found page={page} passages={reply.passages} />
        </>
      );
    case "quiz":
      return (
        <>
          <p>{t("The tutor does not answer questions from the lesson test.")}</p>
          {reply.reread && (
            <p>
              {/* The passage's own title could be the answer. */}
              <a href={addressOf(page, reply.reread)}>{t("Read this part of the lesson again.")}</a>
            </p>
          )}
        </>
      );
    case "nothing":
      return reply.others.length ? (
        <p>{t("The tutor is not sure what you mean. One of these may help:")}</p>
      ) : (
        <p>{t("The tutor found no answer to that. Try fewer words, or ask your teacher.")}</p>
      );
    case "not-loaded":
      return <p>{reply.reason}</p>;
    default:
      return <p>{withoutFailure(exercise)}</p>;
  }
}
