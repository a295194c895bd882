import type { JSX } from "preact";
import { tContext } from "../../messages";
import type { Point } from "../Arrow";
import type { Mark } from "../schema";

type Name = Mark | "player" | "ball";

/** A small drawing, made in a box from -50 to 50 and scaled to `size`. */
export function Sprite({ name, at, size }: { name: Name; at: Point; size: number }) {
  return (
    <g
      class={`fig-sprite fig-${name}`}
      transform={`translate(${at.x} ${at.y}) scale(${size / 100})`}
    >
      {DRAWINGS[name]()}
    </g>
  );
}

const DRAWINGS: Record<Name, () => JSX.Element> = {
  player: () => (
    <>
      <path d="M-20 33c0-24 7-35 20-35s20 11 20 35z" />
      <circle cy="-19" r="15" />
    </>
  ),
  ball: () => (
    <>
      <circle r="24" />
      <path class="fig-detail" d="M-14-3a14 14 0 0 1 11-11" />
    </>
  ),
  puddle: () => (
    <>
      <path d="M-39 17c0-9 12-10 19-13s10-7 24-6 13 6 23 8 15 9 9 15-17 4-25 8-18 3-25-1-25-1-25-11z" />
      <path class="fig-detail" d="M-10 10c-10 7 4 12 12 11s18-5 10-11" />
      <path class="fig-drop" d="M1-36c4 8 8 11 8 16a8 8 0 0 1-16 0c0-5 4-8 8-16z" />
    </>
  ),
  samosa: () => (
    <>
      <path d="M-4-17q4-5 8 0 19 19 29 44 1 5-4 6-29 5-58 0-5-1-4-6 10-25 29-44z" />
      <path
        class="fig-detail"
        d="M1-15q8 22 5 42M-22 27l2-6M-13 28l2-6M-4 29l1-6M15 28l-1-6M23 27l-2-6"
      />
      <path class="fig-steam" d="M-16-19c-6-7 5-10 0-18M0-27c-6-6 5-9 0-16M16-19c-6-7 5-10 0-18" />
    </>
  ),
  coin: () => (
    <>
      <circle r="24" />
      <path class="fig-detail" d="M0-15a15 15 0 1 0 .1 0M0-6v12" />
    </>
  ),
  goal: () => (
    <>
      <path d="M-14-30l42 15-42 15z" />
      <path class="fig-detail" d="M-15-30v60M-25 30h20" />
    </>
  ),
  pit: () => (
    <>
      <circle r="27" />
      <path class="fig-detail" d="M-10-10l20 20M10-10l-20 20" />
    </>
  ),
  hole: () => (
    <>
      <path d="M-32-6l10-17 17-2 10-6 19 10 9 19-6 19-17 11-19-2-17-11z" />
      <path class="fig-detail" d="M-17-4q6-6 11 0t11 0 11 0M-12 9q6-6 11 0t11 0" />
    </>
  ),
  ice: () => <path class="fig-detail" d="M20 38l18-18M31 38l7-7" />,
  cliff: () => <path d="M-38 30l15-42 13 26 12-40 14 44 9-22 13 34z" />,
  wall: () => (
    <path
      class="fig-detail"
      d="M-48-25h96M-48 0h96M-48 25h96M0-48v23M-25-25V0M25-25V0M0 0v25M-25 25v23M25 25v23"
    />
  ),
  terminal: () => (
    <>
      <rect class="fig-detail" x="-21" y="-21" width="42" height="42" rx="5" />
      <rect x="-12" y="-12" width="24" height="24" rx="2" />
    </>
  ),
  start: () => (
    <>
      <circle r="26" />
      <text font-size="34">{tContext("one letter, for a board's start", "S")}</text>
    </>
  ),
};
