/** Cuts text, in any script, into words, numbers and Python's signs. */

import type { WordLists } from "./data";

export interface Token {
  text: string;
  isCode: boolean;
  isQuoted: boolean;
}

const TOKEN =
  /\[-?\d*:-?\d*\]|\[-?\d\]|\d+(?:\.\d+)?(?:e-?\d+)?(?![\p{L}\d])|[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*|\\[nt]\b|[-+*/=!<>]=|\*\*|\/\/|\+\+|->|""|\[\]|\{\}|[+*/%=<>|#^`]/gu;
/** The marks that people leave out when they type. Those of Hindi or Japanese make other words. */
const ACCENT = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|[\u20d0-\u20ff]|\p{VS}/gu;
const WITHOUT_SPACES =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]+/gu;
/** Three Greek letters together are a word, and not symbols. */
const SIGN = /\p{sc=Greek}{3,}|[^\0-~]/gu;

/** Firefox before 125 has none, and there each character is a word. */
const segmenter = Intl.Segmenter && new Intl.Segmenter(undefined, { granularity: "word" });

/** In lower case too. */
export function unaccented(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/=\u0338/g, "≠") // NFKD takes this sign apart.
    .replace(ACCENT, "")
    .replaceAll("œ", "oe")
    .replaceAll("ß", "ss")
    .normalize("NFC");
}

export function tokensOf(text: string, lists: WordLists): Token[] {
  let isCode = false;
  const tokens: Token[] = [];
  const plain = plainText(text, lists);
  for (const { 0: token, index } of plain.matchAll(TOKEN)) {
    const isQuoted = plain[index - 1] === "'" && plain[index + token.length] === "'";
    if (token === "`") isCode = !isCode;
    else tokens.push({ text: token, isCode, isQuoted });
  }
  return tokens;
}

function plainText(text: string, { elisions, symbols }: WordLists): string {
  return unaccented(text.replaceAll("´", "'"))
    .replace(/(?<![\p{L}'‘’])(\p{L}+)['’](?=[\p{L}`"«])/gu, (whole, short) =>
      Object.hasOwn(elisions, short) ? `${elisions[short]} ` : whole,
    )
    .replace(/(?<![\p{L}'‘’])(\p{L})['’](?!\p{L})/gu, "$1′")
    .replace(/(?<=\p{L})['’](?=\p{L})/gu, "")
    .replace(SIGN, (sign) => (symbols[sign] ? spaced(symbols[sign]) : sign))
    .replace(WITHOUT_SPACES, (run) => ` ${wordsIn(run).join(" ")} `);
}

const spaced = (reading: string) => (/\w/.test(reading) ? ` ${reading} ` : reading);

const wordsIn = (run: string) =>
  segmenter ? Array.from(segmenter.segment(run), ({ segment }) => segment) : [...run];
