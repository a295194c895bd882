/** The page's language. For any but English, the builder puts its catalogue before the script. */

/** As the attributes of an element whose text is in that language. */
export interface Language {
  lang: string;
  dir: "ltr" | "rtl";
}

/** pylib/steplab/course/language/catalogue.py writes it. */
export interface Catalogue {
  /** Of the buttons and the feedback. */
  interface: Language;
  /** Of the teacher's own text. It differs where a language has no catalogue. */
  course: Language;
  /** Which plural form each count below 200 takes. A greater one takes that of its last two digits. */
  plurals: number[];
  /** By the English, after its context and U+0004 if it has one. A list has the plural forms. */
  messages: Record<string, string | string[]>;
}

declare global {
  var steplabCatalogue: Catalogue | undefined;
}

const ENGLISH: Language = { lang: "en", dir: "ltr" };

export const catalogue: Catalogue = globalThis.steplabCatalogue ?? {
  interface: ENGLISH,
  course: ENGLISH,
  plurals: [],
  messages: {},
};
