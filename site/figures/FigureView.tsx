import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Captioned } from "./Captioned";
import { Picture } from "./Picture";
import { Replay } from "./Replay";
import type { Figure, ViewProps } from "./schema";

const WIDTH_WHILE_HIDDEN = 320;

export function FigureView({ figure, onCell, onPlay }: Omit<ViewProps<Figure>, "width">) {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(WIDTH_WHILE_HIDDEN);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => box.clientWidth > 0 && setWidth(box.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="fig-view" ref={element}>
      <Guarded figure={figure} width={width} onCell={onCell} onPlay={onPlay} />
    </div>
  );
}

/** Falls back on the text alternative if drawing fails, and tries again with the next figure. */
function Guarded({ figure, width, onCell, onPlay }: ViewProps<Figure>) {
  const failed = useRef<Figure | null>(null);
  useErrorBoundary(() => {
    failed.current = figure;
  });
  if (failed.current === figure) {
    return (
      <figure class="fig-figure">
        <p class="fig-note">This picture could not be drawn. {figure.alt}</p>
      </figure>
    );
  }
  if (figure.kind !== "replay") return <Picture figure={figure} width={width} onCell={onCell} />;
  return (
    <Captioned figure={figure}>
      <Replay figure={figure} width={width} onCell={onCell} onPlay={onPlay} />
    </Captioned>
  );
}
