/** A learner's output beside the expected one, with what was typed and the first difference. */

import type { Comparison } from "../protocol/worker";

type Rows = Comparison["yours"];
type Piece = Rows[number][number];

export function ComparisonView({ comparison: { yours, expected } }: { comparison: Comparison }) {
  const pieces = [...yours, ...(expected ?? [])].flat();
  const kinds = new Set(pieces.map(([kind]) => kind));
  const showsSpaces = pieces.some(([kind, text]) => kind === "differs" && text.includes("·"));
  return (
    <div class="comparison">
      <Side title="Yours" rows={yours} />
      {expected && <Side title="Expected" rows={expected} />}
      <p class="comparison-key">
        {kinds.has("differs") && (
          <span>
            <mark>Marked</mark>: the first difference.
          </span>
        )}
        {showsSpaces && <span>A dot (·) is a space.</span>}
        {kinds.has("typed") && (
          <span>
            <kbd>Boxed</kbd>: typed by the check.
          </span>
        )}
        {expected && kinds.has("prompt") && <span>Prompts may differ.</span>}
      </p>
    </div>
  );
}

function Side({ title, rows }: { title: string; rows: Rows }) {
  return (
    <figure data-side={title.toLowerCase()}>
      <figcaption>{title}</figcaption>
      <samp>
        {rows.map((row) => (
          <span class="comparison-row">
            {row.map((piece) => (
              <PieceView piece={piece} isAlone={row.length === 1} />
            ))}
          </span>
        ))}
        {!rows.length && <i>nothing</i>}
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
      return <kbd>{text || <i>empty line</i>}</kbd>;
    case "differs":
      return <mark>{text}</mark>;
    case "absent":
      return (
        <mark>
          <i>{isAlone ? "nothing here" : "line ends"}</i>
        </mark>
      );
    case "unanswered":
      return <i>no more input</i>;
    case "skipped":
      return <i>… {text} more lines</i>;
  }
}
