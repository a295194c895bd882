import { type ComponentChild, render } from "preact";

/** Replaces what the builder wrote in each matching element with a live view. */
export function mount(selector: string, view: (box: HTMLElement, index: number) => ComponentChild) {
  document.querySelectorAll<HTMLElement>(selector).forEach((box, index) => {
    const live = view(box, index);
    box.replaceChildren();
    render(live, box);
  });
}
