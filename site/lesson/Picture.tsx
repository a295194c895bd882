/** A lesson's pictures: fixed ones, and those that follow the learner's code. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ProblemView } from "../feedback/Output";
import { Controls, FigureView } from "../figures";
import type { PictureData } from "../protocol/page";
import { Drawing } from "../state/drawing";
import type { Session } from "../state/exercise";
import { validFigures } from "../state/transcript";

export function Picture({ data, session }: { data: PictureData; session: Session }) {
  if (data.drawing) return <LivePicture data={data} session={session} />;
  return (
    <>
      {validFigures(data.figures).map((figure) => (
        <FigureView figure={figure} />
      ))}
    </>
  );
}

function LivePicture({ data, session }: { data: PictureData; session: Session }) {
  const drawing = useMemo(() => new Drawing(data, session), [data, session]);
  const box = useRef<HTMLDivElement>(null);
  const visible = useSignal(false);
  // The build drew the starter. Saved code is drawn once Python has nothing better to do.
  const due = useSignal<string | null>(null);

  useEffect(() => {
    const seen = new IntersectionObserver(
      (entries) => {
        visible.value = entries.at(-1)?.isIntersecting ?? false;
      },
      { rootMargin: "300px" },
    );
    seen.observe(box.current as HTMLElement);
    session.python.settled.then(() => {
      if (!session.tried.value && session.code.value !== session.lab.starter)
        due.value = session.code.value;
    });
    return session.tried.subscribe((tried) => {
      if (tried) due.value = tried.code;
    });
  }, []);

  useSignalEffect(() => {
    if (due.value === null || !visible.value || session.activity.value) return;
    drawing.draw(due.value);
    due.value = null;
  });

  const { figures, controls, problem, values, busy } = drawing;
  const clickable = controls.value.some(({ kind }) => kind === "cell");
  const onCell = clickable ? (cell: number) => drawing.set("cell", cell) : undefined;
  return (
    <div ref={box} class="live-picture" aria-busy={busy.value || due.value !== null}>
      <p class="box-title">Drawn by your code</p>
      <Controls
        controls={controls.value}
        values={values.value}
        onChange={(label, value) => drawing.set(label, value)}
      />
      {figures.value.map((figure, index) => (
        <FigureView key={index} figure={figure} onCell={onCell} />
      ))}
      {problem.value && (
        <ProblemView problem={problem.value} goTo={(line) => session.editor?.goTo(line)} />
      )}
    </div>
  );
}
