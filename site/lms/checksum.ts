import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** Short, since all that the LMS keeps must fit in 4,096 characters. */
export function checksum(text: string, digits = 8): string {
  return bytesToHex(sha256(text)).slice(0, digits);
}
