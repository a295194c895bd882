/** Reads a typed question: what it looks up, and whether it asks for the task or about a failure. */

import type { Language, Phrases, Word } from "./language";
import { content } from "./passages";

export class Intents {
  private readonly phrases: Record<"padding" | "trouble" | "task" | "quiz" | "contrast", Phrases>;
  private readonly context: Set<string>;

  constructor(private readonly language: Language) {
    const { padding, trouble, task, quiz, contrast, trouble_context } = language.lists;
    this.phrases = {
      padding: language.phrases(padding),
      trouble: language.phrases(trouble),
      task: language.phrases(task),
      quiz: language.phrases(quiz),
      contrast: language.phrases(contrast),
    };
    this.context = new Set(language.words(trouble_context).map(({ stem }) => stem));
  }

  /** The words to search with. */
  lookUp(question: Word[]): Word[] {
    const { language } = this;
    const words = this.phrases.padding.without(question);
    const [before = "", last = ""] = words.slice(-2).map(({ text }) => text);
    if (language.list("closing").has(last) && !language.list("before_keyword").has(before)) {
      words.pop();
    }
    // In "what does in do?", only the keyword can be the subject.
    const rest = language.forms.without(words);
    const keywords = rest.filter(({ text }) => language.list("keywords").has(text));
    const isBare = content(rest).every(
      (word) => keywords.includes(word) || language.list("closing").has(word.text),
    );
    return words.map((word) =>
      isBare && keywords.includes(word) ? language.word(word.text, true) : word,
    );
  }

  asksForQuizAnswers(words: Word[]): boolean {
    return this.phrases.quiz.within(words).length > 0;
  }

  asksForDifference(words: Word[]): boolean {
    return this.phrases.contrast.within(words).length > 0;
  }

  asksForTask(words: Word[]): boolean {
    return this.besides("task", words)?.length === 0;
  }

  /** Whether it asks for help and names no subject, as "why did my check fail?" and "why?" do. */
  asksForHelp(words: Word[]): boolean {
    const isWhy = this.language.forms.without(words).length === 0;
    return isWhy || this.besides("trouble", words)?.length === 0;
  }

  asksWhatOrHow(words: Word[]): boolean {
    return this.language.forms.within(words).some(({ list }) => list < 2);
  }

  asksForHint(words: Word[]): boolean {
    return words.some(({ text }) => this.language.list("hinting").has(text));
  }

  /** Whether the learner speaks of themselves or their code. */
  isPersonal(words: Word[]): boolean {
    return words.some(({ text }) => this.language.list("personal").has(text));
  }

  /** If it says that something is wrong, the words that say with what. */
  complaint(words: Word[]): Word[] | undefined {
    return this.besides("trouble", this.phrases.padding.without(words));
  }

  /** If the question has one of a list's phrases, the words that give it a subject besides. */
  private besides(list: "trouble" | "task", words: Word[]): Word[] | undefined {
    const phrases = this.phrases[list];
    const hasOne =
      phrases.within(words).length || (list === "trouble" && this.deniesSuccess(words));
    if (!hasOne) return undefined;
    const rest = content(this.phrases.padding.without(phrases.without(words)));
    return rest.filter(({ stem }) => !this.language.isWeak(stem) && !this.context.has(stem));
  }

  /** As in "why isn't step working", and in "ça ne marche pas", where the verb comes first. */
  private deniesSuccess(words: Word[]): boolean {
    const { language } = this;
    const at = words.findIndex(({ text }) => language.list("negation").has(text));
    const near = words.slice(Math.max(0, at - 1));
    return at >= 0 && near.some(({ text }) => language.list("success").has(text));
  }
}
