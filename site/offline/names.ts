/** Each site has a cache of its own, so that two courses on one host do not clear each other's. */
export const cacheName = (scope: string): string => `steplab ${scope}`;

/**
 * A service worker's answer to a page that has sent its version: true if it has all of that
 * version, false if it has another, and null if some files are lost and could not be fetched.
 */
export type HasVersion = boolean | null;
