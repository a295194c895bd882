/** Reads text as words, and finds among them the phrases that a language's lists have. */

import type { ListName, WordLists } from "./data";
import { stemmerOf } from "./stemming";
import { tokensOf, unaccented } from "./tokens";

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

/** What is likely to be a word of grammar, where no list says: a short one, or one in hiragana. */
const LITTLE_WORD =
  /^(?:[\p{sc=Latin}\p{sc=Cyrl}\p{sc=Greek}]{1,3}|[^\p{sc=Han}\p{sc=Hang}\0-~]{1,2}|\p{sc=Hira}+)$/u;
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
  /** Whether it has lists, which say what words a question may have besides its subject. */
  readonly isListed: boolean;
  private readonly stem: (word: string) => string;
  private readonly weak: Set<string>;
  private readonly common: Set<string>;
  private readonly sets = new Map<string, Set<string>>();
  private readonly stems = new Map<string, string>();

  constructor(
    name: string,
    readonly lists: WordLists,
  ) {
    this.isListed = this.list("filler").size > 0;
    this.stem = stemmerOf(name, lists);
    const synonyms = lists.synonyms.trim().split("\n");
    this.synonyms = this.phrases(...synonyms);
    this.forms = this.phrases(...lists.forms.trim().split("\n"));
    this.weak = new Set([...this.list("weak")].map((word) => this.word(word).stem));
    this.common = new Set([...this.list("common")].map((word) => this.word(word).stem));
    const startsWeakly = (line: string) =>
      this.list("weak").has(unaccented(line.split(",")[0] ?? ""));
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
    if (!this.isListed && LITTLE_WORD.test(stem)) return true;
    return this.weak.has(stem) || /^[\d.]{1,4}$/.test(stem);
  }

  /** The words of one of the lists, as they are written there but for accents. */
  list(name: ListName): Set<string> {
    const words = this.sets.get(name) ?? new Set(unaccented(this.lists[name]).match(/[^\s,]+/g));
    this.sets.set(name, words);
    return words;
  }

  phrases(...lists: string[]): Phrases {
    return new Phrases(lists.map((list) => list.split(",").map((phrase) => this.words(phrase))));
  }

  words(text: string): Word[] {
    const words = tokensOf(text, this.lists).map((token) => ({
      ...this.word(token.text, token.isCode),
      isQuoted: token.isQuoted,
    }));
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
    const [negation = text] = this.list("negations").has(text) ? this.list("negation") : [];
    if (negation !== text) return this.word(negation);
    const root = this.stems.get(text) ?? this.stem(text);
    this.stems.set(text, root);
    return { text, stem: root, isFiller: this.list("filler").has(text), isCode };
  }

  private readsAsKeyword(words: Word[], at: number): boolean {
    const [before = "", word = "", after = ""] = [at - 1, at, at + 1].map((n) => words[n]?.text);
    if (!this.list("keywords").has(word)) return false;
    return this.list("before_keyword").has(before) || this.list("after_keyword").has(after);
  }
}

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
