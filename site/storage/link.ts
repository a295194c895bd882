/**
 * An exercise's files as the fragment of an address: `#code=1.PAYLOAD.CHECKSUM`. The checksum comes
 * last, so that a link which lacks it is known to be cut, and none ends in `-` or `_`, which chat
 * programs take for punctuation.
 */

import { concatBytes } from "@noble/hashes/utils";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { formatNumber, t, tPlural } from "../messages";
import type { Files } from "../protocol/worker";
import { checksum, fromBase64Url, toBase64Url } from "./encoding";
import { bytesOverLimit, MAX_CODE_BYTES, MAX_LINK_CHARACTERS, MAX_LINK_FILES } from "./limits";

export interface LinkedCode {
  course: string;
  exercise: string;
  entry: string;
  /** The entry file, and any other that is not as in the starter. */
  files: Files;
}

const START = "#code=";
const FORMAT = 1;
const WHOLE = /^#code=1\.([\w-]+)\.([0-9a-f]{8})/;
/** JSON writes a byte of code as six at most, and the names take the rest. */
const MAX_JSON_BYTES = 7 * MAX_CODE_BYTES;
/** Deflate makes at most about a megabyte of this many bytes. */
const CHUNK_BYTES = 1000;
/** No more of a text is read. It leaves room for escapes and wrapped lines. */
const MAX_TEXT_CHARACTERS = 6 * MAX_LINK_CHARACTERS;

/** No control characters, nor those that reorder text and so could disguise a name. */
const NameSchema = v.pipe(
  v.string(),
  v.maxLength(255),
  v.regex(/^[^\p{Cc}\u2028-\u202e\u2066-\u2069]+$/u),
);
const PathSchema = v.pipe(
  NameSchema,
  v.check((path) => path.split(/[/\\]/).every((part) => !/^\.{0,2}$/.test(part))),
);
const PayloadSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    course: v.string(),
    exercise: NameSchema,
    files: v.pipe(
      v.tupleWithRest([v.tuple([PathSchema, v.string()])], v.tuple([PathSchema, v.string()])),
      v.check((files) => new Set(files.map(([name]) => name)).size === files.length),
    ),
  }),
);

/** Throws a message for the learner if the code is too long for a link. */
export function toFragment({ course, exercise, entry, files }: LinkedCode): string {
  const { [entry]: first = "", ...others } = files;
  const pairs = [[entry, first] as const, ...Object.entries(others)];
  const packed = deflateSync(strToU8(JSON.stringify({ course, exercise, files: pairs })));
  const payload = toBase64Url(packed);
  const fragment = `${START}${FORMAT}.${payload}.${checksum(payload)}`;
  const limit = fragment.length > MAX_LINK_CHARACTERS ? lengthLimit() : limitPassed(pairs);
  if (limit) {
    const said = t("This code is too long for a link, so download it and send the file instead.");
    throw new Error(`${said} ${limit}`);
  }
  return fragment;
}

/**
 * The link's fragment in an address or a pasted message, less what mail adds: escapes, line breaks,
 * quoting marks, invisible characters and whatever follows. The checksum shows if that was all.
 */
export function findFragment(text: string): string | undefined {
  const plain = text
    .slice(0, MAX_TEXT_CHARACTERS)
    .replace(/%(?:25)?([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[^!-~]|>/g, "");
  const at = plain.indexOf(START);
  return at < 0 ? undefined : (WHOLE.exec(plain.slice(at))?.[0] ?? plain.slice(at));
}

/** Throws a message for the learner if the link cannot be opened. */
export function fromFragment(fragment: string): LinkedCode {
  if (Number.parseInt(fragment.slice(START.length), 10) > FORMAT) {
    throw new Error(
      t(
        "This link was made by a newer version of Steplab. Reload the page and try again, or ask for the code as a file.",
      ),
    );
  }
  if (fragment.length > MAX_LINK_CHARACTERS) throw oversized(lengthLimit());
  const [, payload, sum] = WHOLE.exec(fragment) ?? [];
  if (!payload && /^#code=(1(\.[\w-]*(\.[0-9a-f]*)?)?)?\W*$/.test(fragment)) {
    throw new Error(
      t("This link is cut short: its end is missing. Copy the whole of it, or ask for it again."),
    );
  }
  if (!payload || sum !== checksum(payload)) throw damaged();
  const parsed = v.safeParse(PayloadSchema, inflated(payload));
  if (!parsed.success) throw damaged();
  const { course, exercise, files } = parsed.output;
  const limit = limitPassed(files);
  if (limit) throw oversized(limit);
  const texts = files.map(([name, text]) => [name, text.replace(/\r\n?/g, "\n")]);
  return { course, exercise, entry: files[0][0], files: Object.fromEntries(texts) };
}

/** A little at a time, so that a short link cannot fill the memory. */
function inflated(payload: string): string {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    const packed = fromBase64Url(payload);
    for (let at = 0; at < packed.length && size <= MAX_JSON_BYTES; at += CHUNK_BYTES) {
      inflate.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    }
  } catch {
    throw damaged();
  }
  if (size > MAX_JSON_BYTES) throw oversized(codeLimit());
  return strFromU8(concatBytes(...parts));
}

/** A sentence that states the limit which these files are over, if there is one. */
function limitPassed(files: (readonly [string, string])[]): string | undefined {
  if (files.length > MAX_LINK_FILES) {
    return tPlural(
      "A link may hold {count} file.",
      "A link may hold {count} files.",
      MAX_LINK_FILES,
    );
  }
  return bytesOverLimit(files.map(([, text]) => text).join("")) ? codeLimit() : undefined;
}

const codeLimit = () =>
  t("A link may hold {size} kB of code.", { size: formatNumber(MAX_CODE_BYTES / 1000) });

const lengthLimit = () =>
  tPlural(
    "A link may be {count} character long.",
    "A link may be {count} characters long.",
    MAX_LINK_CHARACTERS,
  );

const damaged = () =>
  new Error(t("This link is damaged, so its code cannot be read. Ask for it again."));

const oversized = (limit: string) =>
  new Error(`${t("This link is too big to open, so ask for the code as a file.")} ${limit}`);
