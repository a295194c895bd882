/** Reads a number as a learner types it. */

import { t } from "../messages";

const unreadable = () => t("Type a number, such as 6.2, −0.5 or 1/3.");
const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const MIXED = /^([+-]?)\s*(\d+)\s+(\d+)\s*\/\s*(\d+)$/;
/** `½`, or `¹⁄₂`. */
const ONE_FRACTION = /[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/g;

/**
 * The number that was typed as `6.2`, `6,2`, `−0.5`, `1/3`, `1½` or `50%`, or why it cannot be
 * told. `1,000` could be one or a thousand, so it is not guessed. The page's language
 * plays no part, since `grade` must read the same answer in the same way.
 */
export function readNumber(typed: string): number | string {
  // Normalising would join a raised digit or a fraction to the digits before it: 2² would be 22.
  const spaced = typed.replace(ONE_FRACTION, (fraction) => ` ${fraction.normalize("NFKC")}`);
  if (/\p{No}/u.test(spaced)) return unreadable();
  const text = spaced
    .normalize("NFKC")
    .replace(/[−–—‐]/g, "-")
    .replace(/⁄/g, "/")
    .trim();
  const isPercent = text.endsWith("%");
  const value = readFraction(isPercent ? text.slice(0, -1).trim() : text);
  if (value === "ambiguous") {
    return t(
      "{typed} can be read in two ways. Use a point for decimals, and no comma or space for thousands.",
      { typed: typed.trim() },
    );
  }
  return Number.isFinite(value) ? value / (isPercent ? 100 : 1) : unreadable();
}

function readFraction(text: string): number | "ambiguous" {
  const [, sign, whole, above = "", below] = MIXED.exec(text) ?? [];
  if (whole) {
    if (above.length === 3) return "ambiguous";
    return (sign === "-" ? -1 : 1) * (Number(whole) + Number(above) / Number(below));
  }
  const parts = text.split("/").map((part) =>
    part
      .trim()
      .replace(/^([+-])\s+/, "$1")
      .replace(/(?<=\d) (?=\d{3}\b)/g, ""),
  );
  if (parts.some((part) => /^[+-]?[1-9]\d{0,2},\d{3}$/.test(part))) return "ambiguous";
  if (parts.length > 2 || !parts.every((part) => DECIMAL.test(part))) return Number.NaN;
  const [top = 0, bottom = 1] = parts.map((part) => Number(part.replace(",", ".")));
  return top / bottom;
}
