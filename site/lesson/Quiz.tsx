/** The quiz, which learners know as the lesson test. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { NotSaving } from "../feedback/NotSaving";
import { courseLanguage, interfaceLanguage, t, tContext, tPlural, withParts } from "../messages";
import type { LabOutline, QuestionData } from "../protocol/page";
import { readNumber } from "../scoring/numbers";
import { countRight, isRight } from "../scoring/quiz";
import type { CourseStore } from "../storage/course";
import { Prose } from "../ui/Prose";
import { StatusIcon } from "../ui/StatusIcon";

/** Why an answer cannot be marked yet, or nothing. */
function objection(question: QuestionData, given = ""): string {
  if (question.choices) {
    return question.choices.some(({ value }) => value === given) ? "" : t("Choose an answer.");
  }
  const read = readNumber(given);
  return typeof read === "string" ? read : "";
}

interface Props {
  quiz: QuestionData[];
  lab: LabOutline;
  saved: CourseStore;
}

export function Quiz({ quiz, lab, saved }: Props) {
  const store = saved.of(lab.id);
  const { test } = store.work.current.value;
  const best = store.bestTry;
  const answers = test?.answers ?? {};
  const answersAll = (given: object) => quiz.every(({ id }) => id in given);
  const marked = !!test?.marked && answersAll(answers);
  const insisting = useSignal(false);
  const form = useRef<HTMLFormElement>(null);
  const right = countRight(quiz, answers);
  const passed = right >= lab.passMark;
  const tally = tPlural("{count} of {total} right.", "{count} of {total} right.", right, {
    total: quiz.length,
  });

  // The fields are enabled again only once the page has been redrawn.
  const focus = (index: number) =>
    setTimeout(() =>
      form.current?.querySelectorAll("fieldset")[index]?.querySelector("input")?.focus(),
    );

  const submit = (event: Event) => {
    event.preventDefault();
    if (marked) return;
    const unready = quiz.findIndex((question) => objection(question, answers[question.id]));
    insisting.value = unready >= 0;
    if (unready >= 0) focus(unready);
    else store.saveQuiz(Object.fromEntries(quiz.map(({ id }) => [id, answers[id] ?? ""])), true);
  };

  // It has a button of its own, so that a second click or Enter on the first erases nothing.
  const tryAgain = () => {
    store.saveQuiz({}, false);
    focus(0);
  };

  return (
    <form ref={form} class="quiz" onSubmit={submit} noValidate>
      {quiz.map((question, index) => (
        <Question
          key={question.id}
          question={question}
          number={index + 1}
          given={answers[question.id]}
          marked={marked}
          objection={insisting.value ? objection(question, answers[question.id]) : ""}
          onAnswer={(given) => store.saveQuiz({ ...answers, [question.id]: given }, false)}
        />
      ))}
      <NotSaving saved={saved} atRisk="quiz" />
      <div class="actions">
        <button type="submit" class={marked ? "" : "primary"} aria-disabled={marked}>
          {t("Mark my answers")}
        </button>
        {marked && (
          <button type="button" onClick={tryAgain}>
            {t("Try again")}
          </button>
        )}
        <p role="status" data-test={marked ? (passed ? "passed" : "failed") : "open"}>
          {marked && <StatusIcon icon={passed ? "passed" : "failed"} />}{" "}
          {marked && `${tally} ${passed ? t("Test passed.") : t("Not passed yet.")} `}
          {best &&
            !marked &&
            !answersAll(best.answers) &&
            `${t("The test has changed since you took it.")} `}
          {best &&
            (!marked || best.right > right) &&
            t("Your best is {right} of {total}.", { right: best.right, total: best.total })}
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
    <fieldset aria-labelledby={id} {...courseLanguage}>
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
          lang={interfaceLanguage.lang}
          dir="ltr"
          aria-label={t("Answer to question {number}", { number })}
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
        {objection && <span {...interfaceLanguage}>{objection}</span>}
      </p>
      {marked && (
        <div class="explanation">
          <p {...interfaceLanguage}>
            <StatusIcon icon={right ? "passed" : "failed"} />{" "}
            <b>{right ? tContext("an answer", "Right.") : tContext("an answer", "Not right.")}</b>
            {!right &&
              !chosen && [
                " ",
                withParts(t("The answer is {answer}."), {
                  answer: <bdi dir="ltr">{question.answer}</bdi>,
                }),
              ]}
          </p>
          <Prose html={chosen?.why ?? question.why} />
        </div>
      )}
    </fieldset>
  );
}
