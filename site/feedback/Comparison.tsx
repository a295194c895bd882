/** A learner's output beside the expected one, with what was typed and the first difference. */

import { t, tContext, tPlural, withParts } from "../messages";
import type { Comparison } from "../protocol/worker";

type Rows = Comparison["yours"];
type Piece = Rows[number][number];

export function ComparisonView({ comparison: { yours, expected } }: { comparison: Comparison }) {
  const pieces = [...yours, ...(expected ?? [])].flat();
  const kinds = new Set(pieces.map(([kind]) => kind));
  const showsSpaces = pieces.some(([kind, text]) => kind === "differs" && text.includes("·"));
  return (
    <div class="comparison">
      <Side side="yours" title={tContext("a program's output", "Yours")} rows={yours} />
      {expected && (
        <Side side="expected" title={tContext("a program's output", "Expected")} rows={expected} />
      )}
      <p class="comparison-key">
        {kinds.has("differs") && (
          <span>
            {withParts(t("{marked}: the first difference."), {
              marked: <mark>{tContext("a sample of highlighted text", "Marked")}</mark>,
            })}
          </span>
        )}
        {showsSpaces && <span>{t("A dot (·) is a space.")}</span>}
        {kinds.has("typed") && (
          <span>
            {withParts(t("{boxed}: typed by the check."), {
              boxed: <kbd>{tContext("a sample of text in a box", "Boxed")}</kbd>,
            })}
          </span>
        )}
        {expected && kinds.has("prompt") && <span>{t("Prompts may differ.")}</span>}
      </p>
    </div>
  );
}

function Side({ side, title, rows }: { side: string; title: string; rows: Rows }) {
  return (
    <figure data-side={side}>
      <figcaption>{title}</figcaption>
      <samp>
        {rows.map((row) => (
          <span class="comparison-row">
            {row.map((piece) => (
              <PieceView piece={piece} isAlone={row.length === 1} />
            ))}
          </span>
        ))}
        {!rows.length && <i>{tContext("in place of a program's output", "nothing")}</i>}
      </samp>
    </figure>
  );
}

function PieceView({ piece: [kind, text], isAlone }: { piece: Piece; isAlone: boolean }) {
  switch (kind) {
    case "printed":
      return <>{text}</>;
    case "prompt":
      return <span class="muted">{text}</span>;
    case "typed":
      return <kbd>{text || <i>{t("empty line")}</i>}</kbd>;
    case "differs":
      return <mark>{text}</mark>;
    case "absent":
      return (
        <mark>
          <i>{isAlone ? t("nothing here") : t("line ends")}</i>
        </mark>
      );
    case "unanswered":
      return <i>{t("no more input")}</i>;
    case "skipped":
      return <i>{tPlural("… {count} more line", "… {count} more lines", Number(text))}</i>;
  }
}
