/** A passage as the tutor shows it, with where it is from. */

import type { PageData } from "../protocol/page";
import { Prose, Ticked } from "../ui/Prose";
import { textOf } from "./language";
import type { Passage } from "./passages";

const OPENING_WORDS = 8;

interface Props {
  page: PageData;
  passage: Passage;
}

export function Found({ page, passages }: { page: PageData; passages: Passage[] }) {
  const titles = [...new Set(passages.map(({ entry }) => entry.title))];
  return (
    <>
      {titles.map((title) => (
        <Titled page={page} passages={passages.filter(({ entry }) => entry.title === title)} />
      ))}
    </>
  );
}

/** Several paragraphs of one task have one title and one source. */
function Titled({ page, passages }: { page: PageData; passages: Passage[] }) {
  const [first] = passages;
  if (!first) return null;
  return (
    <div class="passage">
      <div class="passage-heading">
        <h4>
          <Ticked text={first.entry.title} />
        </h4>
        <Source page={page} passage={first} />
      </div>
      {passages.map((passage) => (
        <Text page={page} passage={passage} />
      ))}
    </div>
  );
}

/** Folded, so that the learner can choose by their titles. */
export function Candidates({ page, passages }: { page: PageData; passages: Passage[] }) {
  return (
    <>
      {passages.map((passage) => (
        <details class="candidate">
          <summary>
            <Ticked text={labelOf(passage)} />
          </summary>
          <Text page={page} passage={passage} />
          <Source page={page} passage={passage} />
        </details>
      ))}
    </>
  );
}

export function PassageLink({ page, passage, text }: Props & { text: string }) {
  const anchor = passage.lesson && passage.entry.anchor;
  return <a href={`${pageOf(page, passage)}#${anchor}`}>{text}</a>;
}

function Text({ page, passage }: Props) {
  const { entry, lesson } = passage;
  if (lesson && entry.kind === "prompt") {
    return (
      <p>The lesson asks you this, and keeps its answer folded away. Try it yourself first.</p>
    );
  }
  return <Prose html={entry.html.replaceAll('<a href="#', `<a href="${pageOf(page, passage)}#`)} />;
}

function Source({ page, passage }: Props) {
  const { lesson } = passage;
  if (!lesson) return <p class="muted">The tutor's own note, not from this course</p>;
  const order = page.course.labs.map(({ id }) => id);
  const here = order.indexOf(page.lab?.id ?? "");
  const ahead = order.indexOf(lesson.id) - here;
  const label = ahead > 0 ? "From a later lesson:" : "From an earlier lesson:";
  const isHere = here >= 0 && ahead === 0;
  return (
    <p class="muted">
      {!isHere && `${here < 0 ? "From the lesson:" : label} `}
      <PassageLink page={page} passage={passage} text={isHere ? "In this lesson" : lesson.title} />
    </p>
  );
}

function pageOf(page: PageData, { lesson }: Passage): string {
  return !lesson || lesson.id === page.lab?.id ? "" : `${page.root}${lesson.id}/index.html`;
}

/** A paragraph has no title of its own, so its first words follow its heading. */
function labelOf({ entry, titles }: Passage): string {
  if (titles.length) return entry.title;
  const words = textOf(entry.html).replaceAll("`", "").trim().split(/\s+/);
  return `${entry.title}: ${words.slice(0, OPENING_WORDS).join(" ")}…`;
}
