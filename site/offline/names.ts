/** Each site has a cache of its own, so that two courses on one host do not clear each other's. */
export const cacheName = (scope: string): string => `steplab ${scope}`;
