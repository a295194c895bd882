/** The signs that a passage answers a question, each from 0 to 1. */

import type { Word } from "./language";
import type { Passage } from "./passages";
import { type Question, share, strengthOf } from "./question";

/** Beyond this many matched words, more are no better. */
const ENOUGH_MATCHES = 4;
/** What a matched word counts for if it is not a key. */
const LESSER_MATCH = 0.6;

/** `read` gives a title's words as a question. */
export function evidenceOf(asked: Question, passage: Passage, read: (title: Word[]) => Question) {
  const kind = passage.lesson ? passage.entry.kind : "note";
  const isProse = passage.titles.length === 0;
  const matched = asked.concepts
    .map((concept) => strengthOf(concept, passage.terms) * (concept.isKey ? 1 : LESSER_MATCH))
    .filter(Boolean);
  const title = fit(asked, passage.titles.map(read));
  return {
    /** How much of the question a paragraph covers, and how much its whole section does. */
    paragraph: isProse ? share(asked, passage.terms) : 0,
    section: share(asked, passage.section),
    matches: Math.min(1, matched.reduce((sum, each) => sum + each, 0) / ENOUGH_MATCHES),
    onlyOneMatch: Number(matched.length === 1 && asked.concepts.length > 1),
    title,
    heading: isProse ? fit(asked, [read(passage.heading)]) : 0,
    definedTerm: kind === "term" && asked.form === "what" ? title : 0,
    definedInProse: kind === "note" ? 0 : fit(asked, passage.names.map(read)),
    /** Whether one sentence has the question's words, and has them as its subject. */
    subject: best(
      passage.sentences,
      ({ terms, subject }) => share(asked, terms) * share(asked, subject),
    ),
    sameWords: shareIn(asked.texts, passage.wording),
    samePairs: shareIn(asked.pairs, passage.wording),
    note: Number(kind === "note"),
    task: Number(kind === "task"),
    taskForShould: Number(kind === "task" && asked.form === "should"),
    taskForWhat: Number(kind === "task" && asked.form === "what"),
    taskForNoForm: Number(kind === "task" && !asked.form),
    faq: Number(kind === "question"),
    faqForWhat: Number(kind === "question" && asked.form === "what"),
    prompt: Number(kind === "prompt"),
    lead: Number(passage.isLead),
    /** These are the same for every passage, and so decide only whether to answer at all. */
    anyUnknown: Number(asked.unknown > 0),
    unknown: asked.unknown,
    vague: Number(asked.isVague),
    always: 1,
  };
}

const best = <T>(items: T[], score: (item: T) => number) => Math.max(0, ...items.map(score));

const shareIn = (some: string[], all: Set<string>) =>
  some.filter((each) => all.has(each)).length / (some.length || 1);

/** Near 1 if the question and one of the titles have the same words. */
const fit = (asked: Question, titles: Question[]) =>
  best(titles, (title) => share(title, asked.terms) * share(asked, title.terms));
