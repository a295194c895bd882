/** Finds what a lesson's sentences explain, so that plain prose can serve as a glossary. */

import { type Language, textOf, type Word } from "./language";

const LONGEST_NAME = 3;

/** A table's row counts as one. */
export function sentencesOf(html: string): string[] {
  return html
    .split(/(?:(?<=[.?!؟।])\s+|(?<=[。？！]))(?![^<]*<\/code>)|<\/(?:p|li|tr|div)>/)
    .filter((each) => each.trim());
}

/** What a sentence is about: what opens each of its clauses, and any code near its start. */
export function subjectsOf(html: string, language: Language): Word[][] {
  const text = textOf(html);
  const clauses = text.split(/, (?:\p{L}+ )?(?=`)/u).map((clause) => language.words(clause));
  const code = language.words(text).find((word, at) => word.isCode && at < 4);
  return [...clauses.map(firstName), code ? [code] : []];
}

/** What a sentence defines: words in bold, after "called" or beside "is", and code that opens it. */
export function namesIn(html: string, language: Language): Word[][] {
  const isIn = (list: "naming" | "defining") => (word: Word) => language.list(list).has(word.text);
  const marked = html.match(/<(strong|em)>.*?<\/\1>|^[^>]*(<t(body|r)>\s*)*<td>.*?<\/td>/gs) ?? [];
  const names = marked.map((each) => language.words(textOf(each)));
  for (const clause of textOf(html).split(/[;:,]\s/)) {
    const words = language.words(clause);
    const [naming, verb] = [words.findLastIndex(isIn("naming")), words.findIndex(isIn("defining"))];
    if (words[0]?.isCode) names.push(firstName(words));
    if (naming >= 0) names.push(firstName(words.slice(naming + 1)));
    // "The list is not empty" does not say what a list is.
    if (verb < 0 || language.list("negation").has(words[verb + 1]?.text ?? "")) continue;
    const after = words.slice(words.findLastIndex(isIn("defining")) + 1);
    const hasArticle = language.list("articles").has(after[0]?.text ?? "");
    names.push(words.slice(0, verb), hasArticle ? after : []);
  }
  const isShort = (name: Word[]) => name.length <= LONGEST_NAME + 1;
  return names.filter((name) => isShort(name) && name.some((word) => !word.isFiller));
}

/** The first run of code, or of words that are not filler, if it starts within three words. */
function firstName(words: Word[]): Word[] {
  const start = words.slice(0, 3).findIndex((word) => !word.isFiller);
  const rest = start < 0 ? [] : words.slice(start, start + LONGEST_NAME);
  const end = rest.findIndex((word) => word.isFiller || word.isCode !== rest[0]?.isCode);
  return end < 0 ? rest : rest.slice(0, end);
}
