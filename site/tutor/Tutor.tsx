/** "Ask the tutor": the last failure with its next hint, and a search of the course's own text. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Finding, Hints } from "../feedback/Finding";
import type { PageData } from "../protocol/page";
import type { Exercise } from "../state/exercise";
import { Prose } from "../ui/Prose";
import { type Entry, searcher } from "./search";

let search: ((question: string) => Entry[]) | undefined;

export function Tutor({ page, exercise }: { page: PageData; exercise: Exercise }) {
  const { results, assets } = exercise;
  const answer = useSignal<Entry[] | string | null>(null);
  const attention = exercise.attention.value;
  useLayoutEffect(() => {
    if (attention?.on !== "tutor") return;
    answer.value = null;
    const failure = results.failure.value;
    if (failure) results.showHint(failure.criterion);
  }, [attention]);
  const ask = async (event: Event) => {
    event.preventDefault();
    const question = String(new FormData(event.currentTarget as HTMLFormElement).get("question"));
    try {
      search ??= searcher(JSON.parse(await assets.text(page.tutor)), page.lab?.id ?? "");
      answer.value = search(question);
    } catch (error) {
      answer.value = (error as Error).message;
    }
  };
  return (
    <div class="tutor">
      <div class="pane-heading">
        <h3>Tutor</h3>
        <p class="muted">Not a person or a chatbot: it looks things up in this course.</p>
      </div>
      <form class="answer" onSubmit={ask}>
        <input
          type="text"
          name="question"
          aria-label="Your question"
          required
          maxLength={300}
          placeholder="Type a question, or a word to look up"
          autocomplete="off"
        />
        <button type="submit">Ask</button>
      </form>
      <div aria-live="polite">
        {answer.value !== null && <Found page={page} found={answer.value} />}
        {answer.value === null && attention?.on === "tutor" && <Explanation exercise={exercise} />}
      </div>
    </div>
  );
}

function Explanation({ exercise }: { exercise: Exercise }) {
  const { results } = exercise;
  const failure = results.failure.value;
  if (!failure) {
    const graded = exercise.isGraded && !results.grade.value?.passed;
    return graded ? <p>Press Check, and any failure will be explained here.</p> : null;
  }
  return (
    <>
      <p>
        The first thing to mend{results.isStale.value && ", as of your last Check"}:{" "}
        <strong>{failure.criterion.title}</strong>
      </p>
      <Finding exercise={exercise} result={failure.result} />
      <Hints results={results} criterion={failure.criterion} />
    </>
  );
}

function Found({ page, found }: { page: PageData; found: Entry[] | string }) {
  if (typeof found === "string") return <p>{found}</p>;
  const [best, ...others] = found;
  if (!best) return <p>The course has nothing on that. Try fewer words, or other ones.</p>;
  return (
    <>
      <p>
        <strong>{best.title}</strong>
      </p>
      <Prose html={best.html} />
      <p class="muted">
        From <Link page={page} entry={best} text={best.lesson} />.
        {others.length > 0 && " See also: "}
        {others.map((entry, at) => [
          at > 0 && "; ",
          <Link page={page} entry={entry} text={entry.title} />,
        ])}
      </p>
    </>
  );
}

function Link({ page, entry, text }: { page: PageData; entry: Entry; text: string }) {
  const other = entry.lab === page.lab?.id ? "" : `${page.root}${entry.lab}/index.html`;
  return <a href={`${other}#${entry.anchor}`}>{text}</a>;
}
