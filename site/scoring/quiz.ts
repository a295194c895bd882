/** Marks a lesson test. The page and `steplab grade` share it. */

import type { Answer } from "../protocol/page";
import { readNumber } from "./numbers";

export function isRight(question: Answer, given: string | undefined): boolean {
  if (typeof question.answer === "string") return given === question.answer;
  const value = readNumber(given ?? "");
  const margin = (question.tolerance ?? 0) + 1e-9;
  return typeof value === "number" && Math.abs(value - question.answer) <= margin;
}

export function countRight(quiz: Answer[], answers: Record<string, string>): number {
  return quiz.filter((question) => isRight(question, answers[question.id])).length;
}
