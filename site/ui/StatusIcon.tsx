const PATHS = {
  passed: "M5 10.5l3.2 3.2L15 7",
  failed: "M6.5 6.5l7 7M13.5 6.5l-7 7",
  blocked: "M6 10h8",
  broken: "M10 5.5v5.5M10 14.2v.3",
  unchecked: "",
  started: "M10 8a2 2 0 0 0 0 4a2 2 0 0 0 0-4",
  halfway: "M10 1a9 9 0 0 0 0 18z",
};
export type Icon = keyof typeof PATHS;

/** Always stands beside a word that says the same. */
export function StatusIcon({ icon }: { icon: Icon }) {
  return (
    <svg class={`icon icon-${icon}`} viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="9" />
      <path d={PATHS[icon]} />
    </svg>
  );
}
