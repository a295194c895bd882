/** What a SCORM package's launch page offers to the lessons in its frame. */

import type { Worth } from "./page";
import type { Files } from "./worker";

/** What no one lesson knows of the whole package. pylib/steplab/builder/scorm.py writes it. */
export interface PackageData {
  /** The address of the page to open first. */
  start: string;
  exercises: Record<string, { starter: Files; criteria: Worth[] }>;
  /** By lab and then by question, the choices of each question that has some. */
  choices: Record<string, Record<string, string[]>>;
}

/** What the LMS keeps for a learner. */
export interface LmsRecord {
  /** Out of 100. Null until something has been checked or marked. */
  score: number | null;
  isComplete: boolean;
  suspendData: string;
}

export interface Lms {
  readonly data: PackageData;
  readonly learner: { id: string; name: string };
  /** Tells this learner's work from another's in the same browser. */
  readonly account: string;
  /** A random name for this launch. */
  readonly session: string;
  /** False in review and in preview, where nothing is sent. */
  readonly isForCredit: boolean;
  /** What the LMS is known to have. */
  readonly stored: LmsRecord;
  /** How many saves have succeeded since the launch. */
  readonly saves: number;
  /** Whether the last save failed, and is being tried again. */
  readonly isBehind: boolean;
  /** The notices that the learner has closed since the launch. */
  readonly dismissed: Set<string>;
  /** Saves at once. It never lowers the score, nor takes back completion. */
  send(record: LmsRecord): void;
  /** The page now in the frame takes the place of the last one. */
  listen(page: LmsListener): void;
}

export interface LmsListener {
  /** After each try at saving. */
  tried(): void;
  /** The last chance to send. */
  closing(): void;
}

declare global {
  interface Window {
    /** On the launch page, once an LMS has answered. */
    steplabLms?: Lms;
  }
}
