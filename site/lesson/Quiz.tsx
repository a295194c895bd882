/** The lesson test. */

import { useSignal } from "@preact/signals";
import type { QuestionData } from "../page/data";
import { Prose } from "../page/Prose";
import { StatusMark } from "../page/StatusMark";
import type { LabStore } from "../storage/work";
import { countRight, isRight, isTestPass, readNumber } from "./marking";

/** Why an answer cannot be marked yet, or nothing. */
function objection(question: QuestionData, given = ""): string {
  if (question.choices) return given ? "" : "Choose an answer.";
  const read = readNumber(given);
  return typeof read === "string" ? read : "";
}

export function Quiz({ quiz, store }: { quiz: QuestionData[]; store: LabStore }) {
  const { test, bestTest } = store.work.current.value;
  const answers = test?.answers ?? {};
  const marked = !!test?.marked && quiz.every(({ id }) => id in answers);
  const insisting = useSignal(false);
  const right = countRight(quiz, answers);
  const passed = isTestPass(right, quiz.length);

  const set = (next: Record<string, string>) =>
    store.change(() => ({ test: { answers: next, at: Date.now(), marked: false } }));

  const submit = (event: Event) => {
    event.preventDefault();
    const fields = (event.currentTarget as HTMLFormElement).querySelectorAll("fieldset");
    const unready = marked ? 0 : quiz.findIndex((q) => objection(q, answers[q.id]));
    insisting.value = !marked && unready >= 0;
    if (marked) set({});
    // The fields are enabled again only once the page has been redrawn.
    if (unready >= 0)
      return void setTimeout(() => fields[unready]?.querySelector("input")?.focus());
    const attempt = { answers, at: Date.now(), right, total: quiz.length };
    store.change(({ bestTest: best }) => ({
      test: { answers, at: attempt.at, marked: true },
      bestTest: best && best.right / best.total > right / quiz.length ? best : attempt,
    }));
  };

  return (
    <form class="quiz" onSubmit={submit} noValidate>
      {quiz.map((question, index) => (
        <Question
          key={question.id}
          question={question}
          number={index + 1}
          given={answers[question.id]}
          marked={marked}
          objection={insisting.value ? objection(question, answers[question.id]) : ""}
          onAnswer={(given) => set({ ...answers, [question.id]: given })}
        />
      ))}
      <div class="actions">
        <button type="submit" class={marked ? "" : "primary"}>
          {marked ? "Try again" : "Mark my answers"}
        </button>
        <p role="status" data-test={marked ? (passed ? "passed" : "failed") : "open"}>
          {marked && <StatusMark mark={passed ? "passed" : "failed"} />}{" "}
          {marked &&
            `${right} of ${quiz.length} right. ${passed ? "Test passed." : "Not passed yet."} `}
          {bestTest &&
            (!marked || bestTest.right > right) &&
            `Your best is ${bestTest.right} of ${bestTest.total}.`}
        </p>
      </div>
    </form>
  );
}

interface QuestionProps {
  question: QuestionData;
  number: number;
  given: string | undefined;
  marked: boolean;
  objection: string;
  onAnswer(given: string): void;
}

function Question({ question, number, given, marked, objection, onAnswer }: QuestionProps) {
  const id = `question-${question.id}`;
  const right = isRight(question, given);
  const chosen = question.choices?.find(({ value }) => value === given);
  return (
    <fieldset aria-labelledby={id}>
      <div id={id} class="ask">
        <b>{number}.</b>
        <Prose html={question.ask} />
      </div>
      {question.choices?.map(({ value, label }) => (
        <label key={value} class="choice">
          <input
            type="radio"
            name={id}
            value={value}
            checked={value === given}
            disabled={marked}
            onChange={() => onAnswer(value)}
          />
          <Prose html={label} inline />
        </label>
      )) ?? (
        <input
          type="text"
          aria-label={`Answer to question ${number}`}
          aria-describedby={`${id} ${id}-note`}
          aria-invalid={!!objection}
          autocomplete="off"
          maxLength={40}
          value={given ?? ""}
          readOnly={marked}
          onInput={(event) => onAnswer(event.currentTarget.value)}
        />
      )}
      <p id={`${id}-note`} class="objection">
        {objection}
      </p>
      {marked && (
        <div class="explanation">
          <p>
            <StatusMark mark={right ? "passed" : "failed"} />{" "}
            <b>{right ? "Right." : "Not right."}</b>
            {!right && !chosen && ` The answer is ${question.answer}.`}
          </p>
          <Prose html={chosen?.why ?? question.why} />
        </div>
      )}
    </fieldset>
  );
}
