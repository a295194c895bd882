/** The file that the tutor fetches on first use; pylib/steplab/builder/tutor_data.py writes it. */

export interface Entry {
  /** A prompt is a question that the lesson puts to the learner. It has no `html`. */
  kind: "term" | "question" | "paragraph" | "task" | "prompt";
  /** For a paragraph or a task, the heading that it is under. */
  title: string;
  html: string;
  anchor: string;
  /** The name of the exercise whose box it is in. */
  exercise?: string;
}

export interface Lesson {
  id: string;
  title: string;
  entries: Entry[];
  /** The HTML of each question, without its answer. */
  quiz: string[];
}

/** The tutor's own answer to an everyday question. In its titles, `backticks` mark code. */
export interface Note {
  title: string;
  /** Other ways to ask it. */
  also: string[];
  html: string;
  /** As HTML's attributes. It is English where the course's language has no notes. */
  language: { lang: string; dir: "ltr" | "rtl" };
}

/** One language's words.toml. Spaces separate words, and commas separate phrases. */
export interface WordLists {
  /** Words that say nothing of a question's subject. */
  filler: string;
  /** Phrases that say nothing of it. */
  padding: string;
  /** Words that say little of it. */
  weak: string;
  /** Everyday verbs and adjectives, for which a lesson is likely to have used other words. */
  common: string;
  /** Words that are read as `negation`. */
  negations: string;
  negation: string;
  /** Python's keywords that are also everyday words. These count only as code. */
  keywords: string;
  /** Words that show the keyword beside them to be code, as in "an if" and "for loop". */
  before_keyword: string;
  after_keyword: string;
  /** Words that introduce a name, as in "it is called". */
  naming: string;
  /** Verbs that stand between a name and its meaning. */
  defining: string;
  articles: string;
  /** Endings that the stemmer leaves on a word, as in "faster". */
  endings: string;
  /** Endings whose accents the stemmer needs. They are put back, since a learner may type none. */
  accented_endings: string;
  /** Between commas, forms that the stemmer would not join. Each is read as the first. */
  irregular: string;
  /** Words that the stemmer would join with others. */
  unstemmed: string;
  /** Words that say nothing at the end of a question, as in "what does it mean". */
  closing: string;
  /** Four lines of phrases, which ask what it is, how to do it, why it happens and what is wanted. */
  forms: string;
  /** Words that show a lesson's question to be about that lesson's own code. */
  personal: string;
  /** What a learner calls an equation, though the text may not. */
  formula: string;
  /** Headings under which a lesson lists other texts. */
  reading_lists: string;
  /** Phrases that ask about the present failure, and the other words of such a question. */
  trouble: string;
  trouble_context: string;
  /** Words that ask for its next hint. */
  hinting: string;
  /** Words that also ask about it, just before a negation or anywhere after it. */
  success: string;
  /** Phrases that ask what the task is. */
  task: string;
  /** Phrases that ask for a quiz's answers. */
  quiz: string;
  /** Phrases that ask how two things differ. */
  contrast: string;
  /** On each line, phrases that can stand for one another. */
  synonyms: string;
  /** The word that each stands for before an apostrophe, as "l" does for "le" in French. */
  elisions: Record<string, string>;
  /** What each character is read as. */
  symbols: Record<string, string>;
}

export type ListName = Exclude<keyof WordLists, "elisions" | "symbols">;

/** What the tutor can answer with in one language. */
export interface Corpus {
  /** Such as "fr", with no region. */
  language: string;
  /** In the course's order. */
  lessons: Lesson[];
  notes: Note[];
  /** They are empty for a language that neither Steplab nor the course has lists for. */
  words: WordLists;
}

export interface TutorData extends Corpus {
  /** The notes that the course's language lacks. */
  english?: Omit<Corpus, "lessons">;
}
