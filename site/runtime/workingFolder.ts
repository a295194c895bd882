/**
 * The working folder's files. Python writes none of these, so they leave it fit to be rewound.
 * Each has the same time, which tells it from a file that a program has written.
 */

import { strFromU8, unzipSync } from "fflate";
import {
  type Files,
  MAX_WRITTEN_BYTES,
  MAX_WRITTEN_FILES,
  type WorkerEvent,
} from "../protocol/worker";
import type { FileSystem } from "./emscripten";

/** 1 January 2000. A zip file cannot hold a time before 1980. */
const GIVEN_AT = 946_684_800_000;

export function ship(fs: FileSystem, folder: string, archives: Uint8Array[]): void {
  for (const [name, bytes] of archives.flatMap((archive) => Object.entries(unzipSync(archive)))) {
    put(fs, `${folder}/${name}`, bytes);
  }
}

/** Puts a learner's files in the folder, and gives a function that makes it as it was. */
export function lend(fs: FileSystem, folder: string, files: Files): () => void {
  const undoing: (() => void)[] = [];
  for (const [name, text] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    const covered = exists(fs, path) ? fs.readFile(path) : undefined;
    const made = put(fs, path, new TextEncoder().encode(text));
    undoing.push(() => {
      if (covered) put(fs, path, covered);
      else fs.unlink(path);
      for (const each of made.reverse()) fs.rmdir(each);
    });
  }
  return () => {
    for (const undo of undoing.reverse()) undo();
  };
}

/** The files that a program has made or changed. */
export function written(fs: FileSystem, folder: string): WorkerEvent[] {
  const events: WorkerEvent[] = [];
  let room = MAX_WRITTEN_BYTES;
  for (const { name, size } of changed(fs, folder)) {
    if (events.length === MAX_WRITTEN_FILES) {
      return [...events, { type: "capped", what: "files", limit: MAX_WRITTEN_FILES }];
    }
    const bytes = size <= room ? fs.readFile(`${folder}/${name}`) : undefined;
    room -= bytes?.length ?? 0;
    events.push({ type: "written", name, content: bytes ? btoa(strFromU8(bytes, true)) : null });
  }
  return events;
}

function* changed(fs: FileSystem, folder: string): Generator<{ name: string; size: number }> {
  const prefixes = exists(fs, folder) ? [""] : [];
  for (const prefix of prefixes) {
    for (const entry of fs.readdir(`${folder}/${prefix}`).sort()) {
      if (entry === "." || entry === ".." || entry === "__pycache__") continue;
      const name = prefix + entry;
      const { mode, size, mtime } = fs.lstat(`${folder}/${name}`);
      if (fs.isDir(mode)) prefixes.push(`${name}/`);
      else if (fs.isFile(mode) && mtime.getTime() !== GIVEN_AT) yield { name, size };
    }
  }
}

/** Gives the folders that it had to make, outermost first. */
function put(fs: FileSystem, path: string, bytes: Uint8Array): string[] {
  const parts = path.split("/");
  const folders = parts.slice(2).map((_, depth) => parts.slice(0, depth + 2).join("/"));
  const made = folders.filter((each) => !exists(fs, each));
  for (const each of made) fs.mkdirTree(each);
  fs.writeFile(path, bytes, { canOwn: true });
  fs.utime(path, GIVEN_AT, GIVEN_AT);
  return made;
}

const exists = (fs: FileSystem, path: string): boolean => fs.analyzePath(path).exists;
