/** A passage as the tutor shows it, with where it is from. */

import { courseLanguage, t, withParts } from "../messages";
import type { PageData } from "../protocol/page";
import { Prose, Ticked } from "../ui/Prose";
import { textOf } from "./language";
import type { Passage } from "./passages";

const OPENING_WORDS = 8;
/** For the languages that are written without spaces. */
const OPENING_CHARACTERS = 80;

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
        <h4 {...languageOf(first)}>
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
            <span {...languageOf(passage)}>
              <Ticked text={labelOf(passage)} />
            </span>
          </summary>
          <Text page={page} passage={passage} />
          <Source page={page} passage={passage} />
        </details>
      ))}
    </>
  );
}

export function addressOf(page: PageData, passage: Passage): string {
  return `${pageOf(page, passage)}#${passage.lesson ? passage.entry.anchor : ""}`;
}

function Text({ page, passage }: Props) {
  const { entry, lesson } = passage;
  if (lesson && entry.kind === "prompt") {
    return (
      <p>
        {t("The lesson asks you this, and keeps its answer folded away. Try it yourself first.")}
      </p>
    );
  }
  return (
    <div {...languageOf(passage)}>
      <Prose html={entry.html.replaceAll('<a href="#', `<a href="${pageOf(page, passage)}#`)} />
    </div>
  );
}

function Source({ page, passage }: Props) {
  const { lesson } = passage;
  if (!lesson) return <p class="muted">{t("The tutor's own note, not from this course")}</p>;
  const order = page.course.labs.map(({ id }) => id);
  const [here, there] = [order.indexOf(page.lab?.id ?? ""), order.indexOf(lesson.id)];
  const href = addressOf(page, passage);
  if (here === there) {
    return (
      <p class="muted">
        <a href={href}>{t("In this lesson")}</a>
      </p>
    );
  }
  const elsewhere =
    there > here ? t("From a later lesson: {lesson}") : t("From an earlier lesson: {lesson}");
  const link = (
    <a href={href} {...courseLanguage}>
      {lesson.title}
    </a>
  );
  return (
    <p class="muted">
      {withParts(here < 0 ? t("From the lesson: {lesson}") : elsewhere, { lesson: link })}
    </p>
  );
}

function languageOf({ entry, lesson }: Passage) {
  return lesson ? courseLanguage : entry.language;
}

function pageOf(page: PageData, { lesson }: Passage): string {
  return !lesson || lesson.id === page.lab?.id ? "" : `${page.root}${lesson.id}/index.html`;
}

/** A paragraph has no title of its own, so its first words follow its heading. */
function labelOf({ entry, titles }: Passage): string {
  if (titles.length) return entry.title;
  const words = textOf(entry.html).replaceAll("`", "").trim().split(/\s+/);
  const opening = words.slice(0, OPENING_WORDS).join(" ").slice(0, OPENING_CHARACTERS);
  return t("{heading}: {opening}…", { heading: entry.title, opening });
}
