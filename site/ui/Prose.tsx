interface Props {
  html: string;
  inline?: boolean;
  lang?: string;
  dir?: "ltr" | "rtl";
}

/** HTML that the builder made of the course's own Markdown. Never anything from a learner. */
export function Prose({ html, inline, ...language }: Props) {
  const Tag = inline ? "span" : "div";
  return <Tag class="prose" {...language} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Plain text in which `backticks` mark code. */
export function Ticked({ text }: { text: string }) {
  return <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code>{part}</code> : part))}</>;
}
