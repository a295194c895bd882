/** Writing numbers, and fitting text into a drawing without measuring it. */

export function withMinus(text: string): string {
  return text.replaceAll("-", "−");
}

/** A number to three significant digits, but with all of its whole part. */
export function shortNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7 || (size > 0 && size < 1e-4)) return scientific(value);
  return withMinus(String(size >= 100 ? Math.round(value) : Number(value.toPrecision(3))));
}

export function fixedNumber(value: number, digits: number): string {
  if (Math.abs(value) >= 1e6) return scientific(value);
  return withMinus(Number(value.toFixed(digits)).toFixed(digits));
}

function scientific(value: number): string {
  return withMinus(value.toExponential(1).replace(".0", "").replace("+", ""));
}

/** A generous estimate for system fonts. */
export function textWidth(text: string, fontSize: number): number {
  const narrow = text.match(/[ .,:;'!|()/ijltfr]/g)?.length ?? 0;
  return fontSize * (0.64 * (text.length - narrow) + 0.36 * narrow);
}

/** The font size, up to `largest`, at which `text` fits `room`. */
export function fittingSize(text: string, room: number, largest: number): number {
  return Math.min(largest, room / Math.max(textWidth(text, 1), 0.1));
}

/** Breaks text at spaces into lines of about `characters`. */
export function wrap(text: string, characters: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const line = lines.at(-1);
    if (line !== undefined && line.length + word.length < characters) {
      lines[lines.length - 1] = `${line} ${word}`;
    } else lines.push(word);
  }
  return lines;
}
