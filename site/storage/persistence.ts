/** Without leave to persist, a browser that is short of space may clear the site's data. */

/** Other browsers decide by themselves. Firefox asks the learner, who should first be told why. */
const ASKS_THE_LEARNER = navigator.userAgent.includes("Firefox/");

export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function persistQuietly(): void {
  if (!ASKS_THE_LEARNER) askToPersist();
}

export async function needsLeaveToPersist(): Promise<boolean> {
  return ASKS_THE_LEARNER && (await navigator.storage?.persisted?.().catch(() => true)) === false;
}
