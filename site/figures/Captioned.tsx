import type { ComponentChildren } from "preact";
import { courseLanguage, interfaceLanguage } from "../messages";
import type { Figure } from "./schema";

/** A figure's title above its picture, and its notes and caption below. */
export function Captioned({ figure, children }: { figure: Figure; children: ComponentChildren }) {
  return (
    <figure class="fig-figure" data-kind={figure.kind}>
      {figure.title && (
        <p class="fig-title" {...courseLanguage}>
          {figure.title}
        </p>
      )}
      {children}
      {figure.status && (
        <p class="fig-status" {...interfaceLanguage}>
          {figure.status}
        </p>
      )}
      {figure.notes && (
        <p class="fig-note" {...interfaceLanguage}>
          {figure.notes.join("\n")}
        </p>
      )}
      {figure.caption && (
        <figcaption class="fig-caption" {...courseLanguage}>
          {figure.caption}
        </figcaption>
      )}
    </figure>
  );
}
