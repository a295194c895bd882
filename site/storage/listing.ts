/**
 * An exercise's files as one text, which is how drafts and versions store them. The entry file on
 * its own is just its text. Several files each follow a line that names them.
 *
 * A field beside `code` would not do: released pages drop unknown fields from a draft or a version,
 * and any course on the host may trim this one's history.
 */

import type { Files } from "../protocol/worker";

const HEADING = "# steplab file: ";
/** A line of a file that looks like a heading is stored with one more `#`. */
const LOOK_ALIKE = /^#+ steplab file: /;

export function toListing(files: Files, entry: string): string {
  const only = Object.keys(files).length === 1 ? files[entry] : undefined;
  if (only !== undefined && !only.startsWith(HEADING)) return only;
  const escaped = (line: string) => (LOOK_ALIKE.test(line) ? `#${line}` : line);
  return Object.entries(files)
    .flatMap(([name, text]) => [HEADING + name, ...text.split("\n").map(escaped)])
    .join("\n");
}

export function fromListing(listing: string, entry: string): Files {
  if (!listing.startsWith(HEADING)) return { [entry]: listing };
  const files: [string, string[]][] = [];
  for (const line of listing.split("\n")) {
    if (line.startsWith(HEADING)) files.push([line.slice(HEADING.length), []]);
    else files.at(-1)?.[1].push(LOOK_ALIKE.test(line) ? line.slice(1) : line);
  }
  return Object.fromEntries(files.map(([name, lines]) => [name, lines.join("\n")]));
}
