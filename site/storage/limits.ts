/** The largest lab file that is edited or graded, as in pylib/steplab/builder/recording.py. */
export const MAX_CODE_BYTES = 200_000;
export const MAX_WRITTEN_CHARACTERS = 20_000;
export const MAX_PROGRESS_BYTES = 20_000_000;

/** A lab's history keeps this many versions, and fewer if together they are longer than this. */
export const HISTORY_VERSIONS = 50;
export const HISTORY_CHARACTERS = 150_000;
