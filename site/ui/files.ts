/** Files that the learner downloads or opens. */

import { formatNumber, t } from "../messages";

export function download(name: string, content: BlobPart, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Throws a message for the learner if the file is too big, or is not UTF-8 text. */
export async function readText(file: File, maxBytes: number): Promise<string> {
  if (file.size > maxBytes) {
    const isLarge = maxBytes >= 1e6;
    const params = { file: file.name, size: formatNumber(maxBytes / (isLarge ? 1e6 : 1e3)) };
    throw new Error(
      isLarge
        ? t("{file} is over the limit of {size} MB.", params)
        : t("{file} is over the limit of {size} kB.", params),
    );
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(
      t("{file} is not UTF-8 text. Save it with the encoding UTF-8.", { file: file.name }),
    );
  }
}

export function fileStem(words: string): string {
  return (
    words
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "steplab"
  );
}
