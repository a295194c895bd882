/** Finds what all forms of a word share. */

import { stem as english } from "porter2";
import type { WordLists } from "./data";
import { unaccented } from "./tokens";

declare global {
  /** Of the course's language, if Steplab has one for it and it is not English. */
  var steplabStemmer: ((word: string) => string) | undefined;
}

/** The stemmer takes words as `tokensOf` gives them: in lower case, and without accents. */
export function stemmerOf(language: string, lists: WordLists): (word: string) => string {
  const snowball = language === "en" ? english : globalThis.steplabStemmer;
  const split = (list: string) => list.match(/[^\s,]+/g) ?? [];
  const endings = split(lists.accented_endings).map((ending) => ({
    ending,
    typed: unaccented(ending),
  }));
  const irregular = new Map(
    unaccented(lists.irregular)
      .split(",")
      .map(split)
      .flatMap((forms) => forms.map((form) => [form, forms[0]])),
  );
  const unstemmed = new Set(split(unaccented(lists.unstemmed)));
  // Other languages' fillers are so short that they would share a stem with words that matter.
  if (language !== "en") for (const word of split(unaccented(lists.filler))) unstemmed.add(word);

  return (form) => {
    const word = irregular.get(form) ?? form;
    if (!snowball || unstemmed.has(word) || !/^[a-z]+$/.test(word)) return word;
    const found = endings.find(({ typed }) => word.endsWith(typed));
    return unaccented(snowball(found ? word.slice(0, -found.typed.length) + found.ending : word));
  };
}
