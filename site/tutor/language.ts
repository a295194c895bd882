/** Cuts text into words, and finds among them the phrases that a language's lists have. */

import { stem } from "porter2";
import type { WordLists } from "./data";

export interface Word {
  /** In lower case, without accents or apostrophes. */
  text: string;
  /** What all forms of the word share. A keyword that is code has a backtick before it. */
  stem: string;
  isFiller: boolean;
  isCode: boolean;
  /** Whether it stood in quotes, as a learner's own names do in an error's message. */
  isQuoted?: boolean;
}

/** Where a phrase stands among some words. `list` tells which of the lists has it. */
export interface Span {
  start: number;
  end: number;
  list: number;
}

/** The ways to ask, in the order of the lines of `forms`. */
const FORMS = ["what", "how", "why", "should"] as const;
export type Form = (typeof FORMS)[number];

const TOKEN =
  /\[-?\d*:-?\d*\]|\[-?\d\]|\d+(?:\.\d+)?(?:e-?\d+)?(?![\p{L}\d])|[\p{L}\p{N}_]+|\\[nt]\b|[-+*/=!<>]=|\*\*|\/\/|\+\+|->|""|\[\]|\{\}|[+*/%=<>|#^`]/gu;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

/** The text of the builder's HTML, with code between backticks. A formula keeps its symbols. */
export function textOf(html: string): string {
  return html
    .replace(/<\/?code>/g, "`")
    .replace(/<\/?(span|a|em|strong)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&(#?\w+);/g, (_, name) => ENTITIES[name] ?? " ");
}

export class Language {
  readonly synonyms: Phrases;
  readonly forms: Phrases;
  /** The lines of `synonyms` that start with a weak word. */
  readonly weakSynonyms: Set<number>;
  private readonly weak: Set<string>;
  private readonly common: Set<string>;
  private readonly sets = new Map<string, Set<string>>();
  private readonly stems = new Map<string, string>();

  constructor(readonly lists: WordLists) {
    const synonyms = lists.synonyms.trim().split("\n");
    this.synonyms = this.phrases(...synonyms);
    this.forms = this.phrases(...lists.forms.trim().split("\n"));
    this.weak = new Set([...this.list("weak")].map((word) => this.word(word).stem));
    this.common = new Set([...this.list("common")].map((word) => this.word(word).stem));
    const startsWeakly = (line: string) => this.list("weak").has(line.split(",")[0] ?? "");
    this.weakSynonyms = new Set(synonyms.flatMap((line, at) => (startsWeakly(line) ? [at] : [])));
  }

  formOf(words: Word[]): Form | undefined {
    return FORMS[this.forms.within(words)[0]?.list ?? -1];
  }

  isCommon(stem: string): boolean {
    return this.common.has(stem);
  }

  /** Short numbers are weak too. */
  isWeak(stem: string): boolean {
    return this.weak.has(stem) || /^[\d.]{1,4}$/.test(stem);
  }

  /** The words of one of the lists, as they are written there. */
  list(name: Exclude<keyof WordLists, "symbols">): Set<string> {
    const words = this.sets.get(name) ?? new Set(this.lists[name].trim().split(/[\s,]+/));
    this.sets.set(name, words);
    return words;
  }

  phrases(...lists: string[]): Phrases {
    return new Phrases(lists.map((list) => list.split(",").map((phrase) => this.words(phrase))));
  }

  words(text: string): Word[] {
    let isCode = false;
    const words: Word[] = [];
    const plain = this.plain(text);
    for (const { 0: token, index } of plain.matchAll(TOKEN)) {
      const isQuoted = plain[index - 1] === "'" && plain[index + token.length] === "'";
      if (token === "`") isCode = !isCode;
      else words.push({ ...this.word(token, isCode), isQuoted });
    }
    return this.withKeywords(words);
  }

  /** Marks as code each keyword that its neighbours show to be one. */
  withKeywords(words: Word[]): Word[] {
    return words.map((word, at) =>
      this.readsAsKeyword(words, at) ? this.word(word.text, true) : word,
    );
  }

  word(text: string, isCode = false): Word {
    if (isCode && this.list("keywords").has(text)) {
      return { text, stem: `\`${text}`, isFiller: false, isCode };
    }
    if (this.list("negations").has(text)) return this.word(this.lists.negation);
    const root = this.stems.get(text) ?? (/^[a-z]+$/.test(text) ? stem(text) : text);
    this.stems.set(text, root);
    return { text, stem: root, isFiller: this.list("filler").has(text), isCode };
  }

  private readsAsKeyword(words: Word[], at: number): boolean {
    const [before = "", word = "", after = ""] = [at - 1, at, at + 1].map((n) => words[n]?.text);
    if (!this.list("keywords").has(word)) return false;
    return this.list("before_keyword").has(before) || this.list("after_keyword").has(after);
  }

  private plain(text: string): string {
    const { symbols } = this.lists;
    return text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/=\u0338/g, "≠") // NFKD takes this sign apart.
      .replace(/\p{M}/gu, "")
      .replace(/(?<![\p{L}'‘’])(\p{L})['’](?!\p{L})/gu, "$1′")
      .replace(/(?<=\p{L})['’](?=\p{L})/gu, "")
      .replace(/[^\0-~]/gu, (sign) => (symbols[sign] ? spaced(symbols[sign]) : sign));
  }
}

const spaced = (reading: string) => (/\w/.test(reading) ? ` ${reading} ` : reading);

export class Phrases {
  private readonly byFirstStem = new Map<string, { stems: string[]; list: number }[]>();

  constructor(lists: Word[][][]) {
    for (const [list, phrases] of lists.entries()) {
      for (const phrase of phrases) {
        const stems = phrase.map((word) => word.stem);
        const [first = ""] = stems;
        this.byFirstStem.set(first, [...(this.byFirstStem.get(first) ?? []), { stems, list }]);
      }
    }
  }

  /** Every place where one of them stands, overlapping or not. */
  within(words: Word[]): Span[] {
    return words.flatMap((word, start) =>
      (this.byFirstStem.get(word.stem) ?? [])
        .filter(({ stems }) => stems.every((each, at) => each === words[start + at]?.stem))
        .map(({ stems, list }) => ({ start, end: start + stems.length, list })),
    );
  }

  /** The words that are in none of them. */
  without(words: Word[]): Word[] {
    const spans = this.within(words);
    return words.filter((_, at) => !spans.some(({ start, end }) => start <= at && at < end));
  }
}
