import { formatNumber, t, tContext } from "../messages";

const SPEEDS = [0.5, 1, 2, 4];

interface TransportProps {
  /** From 0 to `length - 1`. */
  at: number;
  length: number;
  playing: boolean;
  speed: number;
  onToggle: () => void;
  onSeek: (at: number) => void;
  onSpeed: (speed: number) => void;
}

/** The buttons and the slider under a replay. */
export function Transport({
  at,
  length,
  playing,
  speed,
  onToggle,
  onSeek,
  onSpeed,
}: TransportProps) {
  const last = length - 1;
  const countAt = (frame: number) => t("{frame} of {total}", { frame, total: length });
  const count = countAt(at + 1);
  return (
    <div class="fig-transport">
      <button type="button" class="fig-play" onClick={onToggle}>
        <Icon path={playing ? "M3 2h4v12H3zM9 2h4v12H9z" : "M4 2l10 6-10 6z"} />
        {playing ? tContext("a replay", "Pause") : tContext("a replay", "Play")}
      </button>
      {/* aria-disabled, since a disabled button would drop the keyboard's focus. */}
      <button
        type="button"
        aria-label={tContext("a replay", "Back")}
        title={tContext("a replay", "Back")}
        aria-disabled={at === 0}
        onClick={() => onSeek(Math.max(0, at - 1))}
      >
        <Icon path="M3 3h2v10H3zM13 3v10L5.5 8z" />
      </button>
      <button
        type="button"
        aria-label={tContext("a replay", "Step forward")}
        title={tContext("a replay", "Step forward")}
        aria-disabled={at === last}
        onClick={() => onSeek(Math.min(at + 1, last))}
      >
        <Icon path="M11 3h2v10h-2zM3 3v10l7.5-5z" />
      </button>
      <span class="fig-position">
        <input
          type="range"
          aria-label={tContext("a replay", "Position")}
          aria-valuetext={count}
          min={1}
          max={length}
          value={at + 1}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber - 1)}
        />
        <span class="fig-count" style={{ width: `${countAt(length).length - 1}ch` }}>
          {count}
        </span>
      </span>
      <select
        aria-label={tContext("a replay", "Speed")}
        value={speed}
        onChange={(event) => onSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {formatNumber(option)}×
          </option>
        ))}
      </select>
    </div>
  );
}

function Icon({ path }: { path: string }) {
  return (
    <svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}
