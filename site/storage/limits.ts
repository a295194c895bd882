/** The most that is graded of an exercise's files, as in pylib/steplab/course/editable.py. */
export const MAX_CODE_BYTES = 200_000;
export const MAX_WRITTEN_CHARACTERS = 20_000;
export const MAX_PROGRESS_BYTES = 20_000_000;
/** Of a link's fragment, from its `#`. */
export const MAX_LINK_CHARACTERS = 32_000;
export const MAX_LINK_FILES = 100;

/** A history keeps this many spare versions, and fewer if together they are longer than this. */
export const HISTORY_VERSIONS = 50;
export const HISTORY_CHARACTERS = 150_000;

/** How far `code` is over the limit, in the bytes of UTF-8 that `steplab grade` counts. */
export function bytesOverLimit(code: string): number {
  if (code.length * 3 <= MAX_CODE_BYTES) return 0;
  return Math.max(0, new TextEncoder().encode(code).length - MAX_CODE_BYTES);
}
