/** "Ask the tutor": the last failure with its next hint, and a search of the course's own text. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { page } from "../protocol/page";
import { loadText } from "../state/assets";
import type { Session } from "../state/exercise";
import { Prose } from "../ui/Prose";
import { Finding, Hints } from "../workbench/Criteria";
import { type Entry, searcher } from "./search";

let search: ((question: string) => Entry[]) | undefined;

export function Tutor({ session }: { session: Session }) {
  const answer = useSignal<Entry[] | string | null>(null);
  const attention = session.attention.value;
  useLayoutEffect(() => {
    if (attention?.on !== "tutor") return;
    answer.value = null;
    const failure = session.failure.value;
    if (failure) session.showHint(failure.criterion);
  }, [attention]);
  const ask = async (event: Event) => {
    event.preventDefault();
    const question = String(new FormData(event.currentTarget as HTMLFormElement).get("question"));
    try {
      search ??= searcher(JSON.parse(await loadText(page.tutor)), session.lab.id);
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
        {answer.value !== null && <Found found={answer.value} />}
        {answer.value === null && attention?.on === "tutor" && <Explanation session={session} />}
      </div>
    </div>
  );
}

function Explanation({ session }: { session: Session }) {
  const failure = session.failure.value;
  if (!failure) {
    const graded = session.lab.criteria.length > 0 && !session.mark.value?.passed;
    return graded ? <p>Press Check, and any failure will be explained here.</p> : null;
  }
  return (
    <>
      <p>
        The first thing to mend{session.isStale.value && ", as of your last Check"}:{" "}
        <strong>{failure.criterion.title}</strong>
      </p>
      <Finding session={session} result={failure.result} />
      <Hints session={session} criterion={failure.criterion} />
    </>
  );
}

function Found({ found }: { found: Entry[] | string }) {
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
        From <Link entry={best} text={best.lesson} />.{others.length > 0 && " See also: "}
        {others.map((entry, at) => [at > 0 && "; ", <Link entry={entry} text={entry.title} />])}
      </p>
    </>
  );
}

function Link({ entry, text }: { entry: Entry; text: string }) {
  const other = entry.lab === page.lab?.id ? "" : `${page.root}${entry.lab}/index.html`;
  return <a href={`${other}#${entry.anchor}`}>{text}</a>;
}
