import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { interfaceLanguage, t } from "../messages";
import { Captioned } from "./Captioned";
import { Picture } from "./Picture";
import { Replay } from "./Replay";
import type { Figure, ViewProps } from "./schema";
import { Drawings } from "./turtle/Drawings";
import { Still } from "./turtle/Still";
import { Turtle } from "./turtle/Turtle";

const WIDTH_WHILE_HIDDEN = 320;

/** With `done`, a turtle's drawing stands still after that many of its steps. */
type Props = ViewProps<Figure> & { done?: number };

export function FigureView({ figure, onCell, onPlay, done }: Omit<Props, "width">) {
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
    <div class="fig-view" dir="ltr" ref={element}>
      <Guarded figure={figure} width={width} onCell={onCell} onPlay={onPlay} done={done} />
    </div>
  );
}

/** Falls back on the text alternative if drawing fails, and tries again with the next figure. */
function Guarded({ figure, width, onCell, onPlay, done }: Props) {
  const failed = useRef<Figure | null>(null);
  useErrorBoundary(() => {
    failed.current = figure;
  });
  if (failed.current === figure) {
    return (
      <figure class="fig-figure">
        <p class="fig-note" {...interfaceLanguage}>
          {t("This picture could not be drawn.")} {figure.alt}
        </p>
      </figure>
    );
  }
  const captioned = (view: ComponentChildren) => <Captioned figure={figure}>{view}</Captioned>;
  switch (figure.kind) {
    case "replay":
      return captioned(<Replay figure={figure} width={width} onCell={onCell} onPlay={onPlay} />);
    case "turtle":
      if (done !== undefined) return captioned(<Still figure={figure} width={width} done={done} />);
      return captioned(<Turtle figure={figure} width={width} onPlay={onPlay} />);
    case "drawings":
      return captioned(<Drawings figure={figure} width={width} />);
    default:
      return <Picture figure={figure} width={width} onCell={onCell} />;
  }
}
