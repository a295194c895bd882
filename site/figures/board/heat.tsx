import { shortNumber } from "../lettering";

type Scale = [number, number];

/** The neutral point: zero, or the end of the scale that is nearest to it. */
function neutral([low, high]: Scale): number {
  return Math.min(Math.max(0, low), high);
}

/** Blue above the neutral point and orange below. Both ends keep AA contrast with the text. */
export function heatColour(value: number, scale: Scale): string {
  const [low, high] = scale;
  const middle = neutral(scale);
  const reach = Math.max(high - middle, middle - low) || 1;
  const share = (Math.min(Math.max(value, low), high) - middle) / reach;
  const end = share < 0 ? "var(--fig-low)" : "var(--fig-high)";
  return `color-mix(in srgb, ${end} ${Math.round(100 * Math.abs(share))}%, var(--fig-neutral))`;
}

export function Legend({ scale, digits }: { scale: Scale; digits: number }) {
  const [low, high] = scale;
  const middle = neutral(scale);
  const [least, most] = scale.map((end) => shortNumber(Number(end.toFixed(Math.max(digits, 1)))));
  const stops = [
    heatColour(low, scale),
    `${heatColour(middle, scale)} ${(100 * (middle - low)) / (high - low || 1)}%`,
    heatColour(high, scale),
  ];
  return (
    <div class="fig-legend" aria-hidden="true">
      {least}
      <span class="fig-ramp" style={{ background: `linear-gradient(to right, ${stops.join()})` }} />
      {most}
    </div>
  );
}
