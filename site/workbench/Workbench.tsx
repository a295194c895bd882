/** An exercise's editor, buttons and results. The roles and names here are a public contract. */

import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../messages";
import type { Links } from "../state/links";
import { Steps } from "../stepper/Steps";
import { isWide } from "../ui/media";
import { Notice } from "../ui/Notice";
import { Border, shareOf } from "./Borders";
import { CopyLink } from "./CopyLink";
import { FileActions } from "./FileActions";
import { FilePanel } from "./FilePanel";
import { LinkBanner } from "./LinkBanner";
import { CodeNotices, PageNotices } from "./Notices";
import { Pane, type PaneProps } from "./Pane";
import { Toolbar } from "./Toolbar";

export interface Parts extends PaneProps {
  links: Links;
}

interface Props extends Parts {
  /** The address of the task's heading. */
  task?: string;
}

/** The one beside the lesson. `columns` holds them both, if the border between them can move. */
export function Workbench({ columns, task, ...parts }: Props & { columns: HTMLElement | null }) {
  const isExpanded = useExpansion(parts.links);
  useSignalEffect(() => columns?.style.setProperty("--lesson-share", `${shareOf("lesson")}%`));
  const heading = (
    <>
      <h2>{parts.exercise.isLinked ? t("Someone else's code") : t("Your code")}</h2>
      {task && <a href={task}>{t("See the task")}</a>}
    </>
  );
  return (
    <>
      {columns && isWide.value && <Border name="lesson" room={() => columns} />}
      <section
        class="workbench fills"
        aria-label={t("Lab")}
        data-workbench
        data-linked={parts.exercise.isLinked || undefined}
        data-state={parts.exercise.state.value}
        data-expanded={isExpanded.value || undefined}
        onClickCapture={(event) => collapseOnLink(event, isExpanded)}
      >
        <Bench {...parts} heading={heading} isExpanded={isExpanded} isInUse fills />
      </section>
    </>
  );
}

/** A small one, in the text. `box` holds it and its task. */
export function InlineWorkbench({ box, ...parts }: Parts & { box: HTMLElement }) {
  const [isExpanded, isInUse] = [useExpansion(parts.links), useSignal(false)];
  useSignalEffect(() => {
    box.dataset.state = parts.exercise.state.value;
  });
  const fills = isExpanded.value;
  const use = () => (isInUse.value = true);
  return (
    <div
      class={fills ? "workbench fills" : "workbench"}
      data-expanded={fills || undefined}
      data-linked={parts.exercise.isLinked || undefined}
      onFocusCapture={use}
      onClickCapture={(event) => {
        use();
        collapseOnLink(event, isExpanded);
      }}
    >
      <Bench
        {...parts}
        heading={parts.exercise.isLinked && <strong>{t("Someone else's code")}</strong>}
        isExpanded={isExpanded}
        isInUse={isInUse.value}
        fills={fills}
      />
    </div>
  );
}

/** An expanded workbench would hide the one in which a link's code has just opened. */
function useExpansion(links: Links): Signal<boolean> {
  const isExpanded = useSignal(false);
  useSignalEffect(() => {
    if (links.opened.value) isExpanded.value = false;
  });
  return isExpanded;
}

/** A link leads into the lesson, which has to be in view again. */
function collapseOnLink({ target }: Event, isExpanded: Signal<boolean>): void {
  if ((target as Element).closest("a")) isExpanded.value = false;
}

interface BenchProps extends Parts {
  heading: ComponentChild;
  isExpanded: Signal<boolean>;
  isInUse: boolean;
  /** Whether it has a height to share out. Otherwise it is as tall as what it holds. */
  fills: boolean;
}

function Bench({ heading, isExpanded, isInUse, fills, links, ...parts }: BenchProps) {
  const { exercise } = parts;
  const body = useRef<HTMLDivElement>(null);
  // It stands by the button, since the other notices may be off the screen, until the learner goes on.
  const aboutLink = useSignal("");
  useSignalEffect(() => {
    void [exercise.code.listing.value, exercise.attention.value];
    aboutLink.value = "";
  });
  const border = isExpanded.value && isWide.value ? "wideEditor" : "editor";
  const toggle = ({ currentTarget: button }: { currentTarget: HTMLElement }) => {
    isExpanded.value = !isExpanded.value;
    requestAnimationFrame(() => button.scrollIntoView({ block: "nearest" }));
  };
  const refocus = () =>
    body.current
      ?.querySelector<HTMLElement>('[data-action="step"]')
      ?.focus({ preventScroll: true });
  return (
    <>
      <div class="workbench-top">
        {heading}
        <FileActions exercise={exercise}>
          <CopyLink exercise={exercise} links={links} say={(text) => (aboutLink.value = text)} />
          <button
            type="button"
            title={isExpanded.value ? t("Back to the lesson") : t("Use the whole window")}
            onClick={toggle}
          >
            {isExpanded.value ? t("Collapse") : t("Expand")}
          </button>
        </FileActions>
      </div>
      {aboutLink.value && <Notice text={aboutLink.value} />}
      {exercise.isLinked && <LinkBanner links={links} />}
      <div class="workbench-body" ref={body} style={{ "--editor-share": `${shareOf(border)}%` }}>
        <div class="files-side">
          <FilePanel exercise={exercise} />
        </div>
        {fills && <Border name={border} room={() => body.current} />}
        <div class="results-side">
          <Toolbar exercise={exercise} />
          {fills && <PageNotices exercise={exercise} />}
          <CodeNotices exercise={exercise} />
          <Steps
            stepper={exercise.stepper}
            label={t("Steps")}
            namesFile={exercise.hasSeveralFiles}
            onClose={refocus}
          />
          <Pane {...parts} />
        </div>
      </div>
      {isInUse && !fills && (
        <div class="page-notices">
          <PageNotices exercise={exercise} />
        </div>
      )}
    </>
  );
}
