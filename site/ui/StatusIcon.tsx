import type { Status } from "../protocol/worker";

export type Mark = Status | "unchecked";

const PATHS: Record<Mark, string> = {
  passed: "M5 10.5l3.2 3.2L15 7",
  failed: "M6.5 6.5l7 7M13.5 6.5l-7 7",
  blocked: "M6 10h8",
  broken: "M10 5.5v5.5M10 14.2v.3",
  unchecked: "",
};

/** Always stands beside a word that says the same. */
export function StatusIcon({ mark }: { mark: Mark }) {
  return (
    <svg class={`mark mark-${mark}`} viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="9" />
      <path d={PATHS[mark]} />
    </svg>
  );
}
