/**
 * The page's words. Each message is a whole sentence or label, written out in English in the call,
 * where the build finds it. A `{name}` in it is filled from the parameters.
 */

import { catalogue } from "./catalogue";

type Params = Record<string, string | number>;

/** Spread one on an element, as in `<p {...courseLanguage}>`, where its text is in that language. */
export const { interface: interfaceLanguage, course: courseLanguage } = catalogue;

const PLACEHOLDER = /\{(\w+)\}/g;

/** `t("Line {line} of {file}", { line, file })` */
export function t(english: string, params: Params = {}): string {
  return filled(translated(english) ?? english, params);
}

/** For English that has two meanings, as in `tContext("a slider", "Step")`. */
export function tContext(context: string, english: string, params: Params = {}): string {
  return filled(translated(`${context}\u0004${english}`) ?? english, params);
}

/** `tPlural("{count} line", "{count} lines", count)` */
export function tPlural(one: string, other: string, count: number, params: Params = {}): string {
  const whole = Math.ceil(Math.abs(count));
  const form = catalogue.plurals[whole < 200 ? whole : 100 + (whole % 100)];
  const message = translated(one, form) ?? (count === 1 ? one : other);
  return filled(message, { count: formatNumber(count), ...params });
}

/**
 * A message with elements in it: `withParts(t("Open {file} first."), { file: <code>{name}</code> })`.
 * Users' text goes in `parts` too, so that a brace in it stays a brace.
 */
export function withParts<Part>(message: string, parts: Record<string, Part>): (string | Part)[] {
  return message
    .split(PLACEHOLDER)
    .map((piece, at) => (at % 2 ? (parts[piece] ?? `{${piece}}`) : piece));
}

/** For a file's name or a command that goes into a message, where no element can hold it. */
export function leftToRight(text: string): string {
  return interfaceLanguage.dir === "rtl" ? `\u2066${text}\u2069` : text;
}

/** For counts and marks. A Python value is always written as Python writes it. */
export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(interfaceLanguage.lang, options);
}

function translated(key: string, form = 0): string | undefined {
  const found = Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key] : undefined;
  return typeof found === "string" ? found : found?.[form];
}

function filled(message: string, params: Params): string {
  return message.replace(PLACEHOLDER, (whole, name: string) => String(params[name] ?? whole));
}
