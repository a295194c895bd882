/** Marks a lesson test. The page and `steplab grade` share it. */

import type { QuestionData } from "../page/data";

export const isTestPass = (right: number, total: number): boolean => right * 5 >= total * 3;

/**
 * The number that was typed as `6.2`, `6,2`, `−0.5`, `1/3` or `50%`, or why it cannot be told.
 * `1,000` could be one or a thousand, so it is not guessed.
 */
export function readNumber(typed: string): number | string {
  const text = typed
    .normalize("NFKC")
    .replace(/[−–—‐]/g, "-")
    .replace(/⁄/g, "/")
    .trim();
  const percent = text.endsWith("%");
  const parts = (percent ? text.slice(0, -1) : text).split("/").map((part) => part.trim());
  const numbers = parts.map((part) =>
    part.replace(/^([+-])\s+/, "$1").replace(/(?<=\d) (?=\d{3}\b)/g, ""),
  );
  if (numbers.some((part) => /^[+-]?[1-9]\d{0,2},\d{3}$/.test(part))) {
    return `${typed.trim()} can be read in two ways. Use a point for decimals, and no comma for thousands.`;
  }
  const readable = numbers.every((part) => /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(part));
  const [top = 0, bottom = 1] = numbers.map((part) => Number(part.replace(",", ".")));
  const value = top / bottom / (percent ? 100 : 1);
  const fine = readable && numbers.length <= 2 && Number.isFinite(value);
  return fine ? value : "Type a number, such as 6.2, −0.5 or 1/3.";
}

export function isRight(question: QuestionData, given: string | undefined): boolean {
  if (typeof question.answer === "string") return given === question.answer;
  const value = readNumber(given ?? "");
  const margin = (question.tolerance ?? 0) + 1e-9;
  return typeof value === "number" && Math.abs(value - question.answer) <= margin;
}

export function countRight(quiz: QuestionData[], answers: Record<string, string>): number {
  return quiz.filter((question) => isRight(question, answers[question.id])).length;
}
