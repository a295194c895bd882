import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type View, viewOf } from "./paint";
import type { Box } from "./timeline";

const WIDE = 600;
const BESIDE = 250;
const HEIGHT_WHILE_HIDDEN = 300;

/** Fits a box to the width given, and to the height that turtle.css allows in this pane. */
export function useSheet(box: Box, width: number) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(HEIGHT_WHILE_HIDDEN);
  useLayoutEffect(() => {
    const element = ruler.current as HTMLDivElement;
    const measure = () => element.offsetHeight > 0 && setHeight(element.offsetHeight);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const isWide = width >= WIDE;
  const view: View = useMemo(
    () => viewOf(box, isWide ? width - BESIDE : width, height),
    [...box, width, height],
  );
  return { canvas, ruler, view, isWide };
}

interface SheetProps {
  sheet: ReturnType<typeof useSheet>;
  alt: string;
  children: ComponentChildren;
}

/** A canvas with its controls, which go beside it where there is room, since panes are low. */
export function Sheet({ sheet: { canvas, ruler, view, isWide }, alt, children }: SheetProps) {
  return (
    <div class="fig-sheet" data-wide={isWide}>
      <div class="fig-ruler">
        <div ref={ruler} />
      </div>
      <canvas
        ref={canvas}
        role="img"
        aria-label={alt}
        style={{ width: `${view.width}px`, height: `${view.height}px` }}
      />
      <div class="fig-sheet-controls">{children}</div>
    </div>
  );
}
