/** Puts questions to the tutor. It reads them and the tutor's data as JSON, and prints the answers. */

import { existsSync, readFileSync } from "node:fs";
import type { Situation } from "../../site/tutor/answering";
import type { TutorData } from "../../site/tutor/data";
import { textOf } from "../../site/tutor/language";
import type { Passage } from "../../site/tutor/passages";
import { Tutoring } from "../../site/tutor/tutoring";

interface Job {
  data: TutorData;
  questions: (Situation & { question: string })[];
  /** Whether to list every passage that was ranked, with its evidence. */
  withEvidence: boolean;
}

const job: Job = JSON.parse(readFileSync(0, "utf8"));

const shown = ({ entry, lesson }: Passage) =>
  `[${lesson?.id ?? "note"}] ${entry.title}: ${textOf(entry.html)}`
    .replaceAll("`", "")
    .replace(/\s+/g, " ");

const stemmer = new URL(`../../site/languages/${job.data.language}/tutor/stemmer.ts`, import.meta.url);
if (existsSync(stemmer)) await import(stemmer.href);

const tutoring = new Tutoring(job.data);
const answers = job.questions.map(({ question, ...situation }) => {
  const answer = tutoring.answer(question, situation);
  const ranked = job.withEvidence ? tutoring.own.search(question, situation.lab) : [];
  return {
    kind: answer.kind,
    isSure: answer.kind === "found" && answer.isSure,
    wantsHint: answer.kind === "failure" && !!answer.wantsHint,
    text: answer.kind === "found" ? answer.passages.map(shown).join(" ") : "",
    others: answer.others.map(shown),
    ranked: ranked.map(({ passage, evidence }) => ({ text: shown(passage), evidence })),
  };
});
console.log(JSON.stringify(answers));
