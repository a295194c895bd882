/** Files that the learner downloads or opens. */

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
    const limit = maxBytes >= 1e6 ? `${maxBytes / 1e6} MB` : `${maxBytes / 1e3} kB`;
    throw new Error(`${file.name} is over the limit of ${limit}.`);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it with the encoding UTF-8.`);
  }
}

export function fileStem(words: string): string {
  return (
    words
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "steplab"
  );
}
