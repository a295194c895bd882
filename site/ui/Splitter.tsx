/** A border that can be dragged, or moved with the arrow keys. Enter puts it back. */

const STEP = 3;

interface Props {
  label: string;
  /** Of the border itself: a vertical one moves left and right. */
  orientation: "vertical" | "horizontal";
  /** The percentage of the room that the part before it has. */
  share: number;
  usual: number;
  range: readonly [number, number];
  /** The element whose size is the room. */
  room(): Element | null;
  onMove(share: number): void;
}

export const within = (share: number, [least, most]: readonly [number, number]): number =>
  Math.min(Math.max(share, least), most);

export function Splitter({ label, orientation, share, usual, range, room, onMove }: Props) {
  const isVertical = orientation === "vertical";
  const move = (to: number) => onMove(Math.round(10 * within(to, range)) / 10);
  /** Whether the part before it is on its right. */
  const isMirrored = () =>
    isVertical && getComputedStyle(room() ?? document.body).direction === "rtl";
  const onPointerMove = (event: PointerEvent) => {
    const box = room()?.getBoundingClientRect();
    if (!box || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    const across =
      (isMirrored() ? box.right - event.clientX : event.clientX - box.left) / box.width;
    move(100 * (isVertical ? across : (event.clientY - box.top) / box.height));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = isMirrored() ? -STEP : STEP;
    const targets: Record<string, number> = {
      [isVertical ? "ArrowLeft" : "ArrowUp"]: share - step,
      [isVertical ? "ArrowRight" : "ArrowDown"]: share + step,
      Home: range[0],
      End: range[1],
      Enter: usual,
    };
    const to = targets[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(to);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: an <hr> is no control
    <div
      role="separator"
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuenow={Math.round(share)}
      aria-valuemin={range[0]}
      aria-valuemax={range[1]}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onDblClick={() => move(usual)}
      onKeyDown={onKeyDown}
    />
  );
}
