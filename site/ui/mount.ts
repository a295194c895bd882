import { type ComponentChild, render } from "preact";
import { interfaceLanguage } from "../messages";

/** Replaces what the builder wrote in each matching element with a live view, in the interface's language. */
export function mount(selector: string, view: (box: HTMLElement, index: number) => ComponentChild) {
  document.querySelectorAll<HTMLElement>(selector).forEach((box, index) => {
    const live = view(box, index);
    box.replaceChildren();
    Object.assign(box, interfaceLanguage);
    render(live, box);
  });
}
