/** Checksums and bytes as short text, for a link and for what an LMS keeps. */

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { strFromU8, strToU8 } from "fflate";

export function checksum(text: string, digits = 8): string {
  return bytesToHex(sha256(text)).slice(0, digits);
}

export function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}
