/** What the builder embeds in each page; pylib/steplab/builder/page_data.py writes it. */

import type { CheckSpec, Files, Problem, RuntimeManifest, Workspace } from "./worker";

/** What marking needs of a question. Its id changes with its wording. */
export interface Answer {
  id: string;
  answer: number | string;
  tolerance?: number;
}

/** What scoring needs of a criterion. */
export interface Worth {
  id: string;
  points: number;
}

export interface ExerciseOutline {
  id: string;
  title: string;
  entry: string;
  /** Changes when an earlier pass should be checked again. */
  version: string;
  /** What `version` is in work that an earlier release saved. */
  formerVersions: string[];
  /** Empty unless the course shows points. */
  criteria: Worth[];
}

export interface LabOutline {
  id: string;
  title: string;
  /** Empty in a reading. */
  exercises: ExerciseOutline[];
  /** Empty if the lesson has no quiz. */
  answerKey: Answer[];
  /** The right answers that pass the quiz. */
  passMark: number;
}

export interface CourseData {
  id: string;
  title: string;
  /** Whether any criterion is worth other than 1 point. */
  showsPoints: boolean;
  labs: LabOutline[];
}

export interface CriterionData extends Worth {
  title: string;
  /** HTML, made at build time like every `html` here. */
  hints: string[];
}

/** An exercise, or the playground's editor, which has no criteria. */
export interface ExerciseData {
  id: string;
  /** Of its box in the text. Empty for the lab's own exercise. */
  name: string;
  version: string;
  entry: string;
  starter: Files;
  /** The files in the workspace that are offered for reading. */
  shipped: string[];
  workspace: Workspace;
  criteria: CriterionData[];
  spec: CheckSpec;
  /** The file of the worked solution, if the course offers one. */
  solution: string | null;
  /** Whether a failed Check is followed by a search for the line to look at. */
  lineHints: boolean;
  /** The Python that draws the variables in the stepper, if the lesson has any. */
  stepPicture?: string;
}

export interface PictureData {
  figures: unknown[];
  /** The id of the exercise whose code is drawn. Without one, the figures are fixed. */
  exercise?: string;
  /** The Python that draws it. */
  drawing?: string;
  controls?: unknown[];
  problem?: Problem | null;
}

export interface QuestionData extends Answer {
  ask: string;
  why: string;
  choices?: { value: string; label: string; why: string }[];
}

/** A lesson's page, or the playground. */
export interface LabData {
  id: string;
  /** Where its examples run. Null if the page has no use for Python. */
  workspace: Workspace | null;
  exercises: ExerciseData[];
  pictures: PictureData[];
  quiz: QuestionData[];
  /** The address of the next lesson. */
  next: string | null;
}

export interface PageData {
  /** The way to the site's root, or null in a one-file lab. */
  root: string | null;
  /** Whether the site is a SCORM package, which an LMS may have launched. */
  isPackage: boolean;
  siteVersion: string;
  course: CourseData;
  manifest: RuntimeManifest;
  /** The file of everything that the tutor can answer with. */
  tutor: string;
  lab: LabData | null;
}
