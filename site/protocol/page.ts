/** What the builder embeds in each page; pylib/steplab/builder/pages.py writes it. */

import type { Answer } from "../scoring/quiz";
import type { CheckSpec, Problem, RuntimeManifest, Workspace } from "./worker";

export interface LabOutline {
  id: string;
  title: string;
  /** Changes when an earlier pass should be checked again. */
  version: string;
  /** What `version` is in work that an earlier release saved. */
  formerVersions: string[];
  /** Empty if the lesson has no test. */
  answerKey: Answer[];
  /** The right answers that pass the test. */
  passMark: number;
}

export interface CourseData {
  id: string;
  title: string;
  labs: LabOutline[];
}

export interface CriterionData {
  id: string;
  title: string;
  /** HTML, made at build time like every `html` here. */
  hints: string[];
}

export interface PictureData {
  figures: unknown[];
  /** Python that draws from the learner's code. Without it, the figures are fixed. */
  drawing?: string;
  controls?: unknown[];
  problem?: Problem | null;
}

export interface QuestionData extends Answer {
  ask: string;
  why: string;
  choices?: { value: string; label: string; why: string }[];
}

/** A lab, or the playground, which has no criteria. */
export interface LabData {
  id: string;
  version: string;
  starter: string;
  starterId: string;
  workspace: Workspace;
  criteria: CriterionData[];
  spec: CheckSpec;
  pictures: PictureData[];
  quiz: QuestionData[];
  /** The file of the worked solution, if the course offers one. */
  solution: string | null;
  /** The address of the next lesson. */
  next: string | null;
}

export interface PageData {
  /** The way to the site's root, or null in a one-file lab. */
  root: string | null;
  siteVersion: string;
  course: CourseData;
  manifest: RuntimeManifest;
  /** The file of everything that the tutor can answer with. */
  tutor: string;
  lab: LabData | null;
}

export const page: PageData = JSON.parse(document.getElementById("page-data")?.textContent ?? "");
