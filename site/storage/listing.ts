/**
 * An exercise's files as one text, which is how drafts and versions store them. The entry file
 * comes first, with no name, so it outlasts a new one. Each other file follows a line that names it.
 *
 * A field beside `code` would not do: released pages drop unknown fields from a draft or a version,
 * and any course on the host may trim this one's history.
 */

import type { Files } from "../protocol/worker";

const HEADING = "# steplab file: ";
/** A line of a file that looks like a heading is stored with one more `#`. */
const LOOK_ALIKE = /^#+ steplab file: /;
/** For the entry file's text, if another of the learner's files has since become the entry. */
const FORMER_ENTRY = "earlier-entry.py";

export function toListing(files: Files, entry: string): string {
  const lines = (text: string) =>
    text.split("\n").map((line) => (LOOK_ALIKE.test(line) ? `#${line}` : line));
  const { [entry]: first, ...others } = files;
  return [
    ...(first === undefined ? [] : lines(first)),
    ...Object.entries(others).flatMap(([name, text]) => [HEADING + name, ...lines(text)]),
  ].join("\n");
}

export function fromListing(listing: string, entry: string): Files {
  const first: string[] = [];
  const others = new Map<string, string[]>();
  let lines = first;
  for (const line of listing.split("\n")) {
    if (line.startsWith(HEADING)) {
      lines = [];
      others.set(line.slice(HEADING.length), lines);
    } else {
      lines.push(LOOK_ALIKE.test(line) ? line.slice(1) : line);
    }
  }
  const named = [[others.has(entry) ? FORMER_ENTRY : entry, first] as const, ...others];
  const present = first.length ? named : named.slice(1);
  return Object.fromEntries(present.map(([name, text]) => [name, text.join("\n")]));
}
