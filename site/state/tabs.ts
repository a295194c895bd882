/** An exercise's files as tabs: which there are, which is open, and which line to point at. */

import { batch, computed, signal } from "@preact/signals";
import { strToU8, unzipSync } from "fflate";
import { formatNumber, leftToRight, t } from "../messages";
import type { ExerciseData } from "../protocol/page";
import { MAX_WRITTEN_BYTES, MAX_WRITTEN_FILES } from "../protocol/worker";
import type { Assets } from "./assets";
import type { Code } from "./code";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Tab {
  /** Unlike a name, it is never shared: a program may write over a file that the learner edits. */
  key: string;
  name: string;
  kind: "editable" | "shipped" | "written";
  /** For a file that is not editable. It rejects with a message for the learner. */
  read?(): Promise<Bytes>;
}

/** Results that were saved before exercises had several files name none, or `main.py`. */
export interface Location {
  file: string | null;
  line: number;
}

export class Tabs {
  readonly written = signal<Tab[]>([]);
  /** The line where the last Run or Check went wrong, and the code that it is a line of. */
  private readonly fault = signal<(Location & { listing: string }) | null>(null);
  /** Asks the editor to take the focus, on this line if there is one: a new object each time. */
  readonly cursor = signal<{ line?: number } | null>(null);
  private readonly wanted = signal("");
  private readonly shipped: Tab[];

  constructor(
    private readonly data: Pick<ExerciseData, "entry" | "shipped" | "workspace">,
    private readonly code: Code,
    private readonly assets: Assets,
  ) {
    this.shipped = data.shipped.map((name) => readOnly(name, "shipped", () => this.unpack(name)));
  }

  /** As one text, so that typing does not make the tabs anew. */
  private readonly names = computed(() => Object.keys(this.code.files.value).join("\n"));

  readonly all = computed<Tab[]>(() => {
    const written = this.written.value;
    return [
      ...this.names.value.split("\n").map(editable),
      ...written,
      ...this.shipped.filter(({ key }) => !written.some((tab) => tab.key === key)),
    ];
  });

  readonly current = computed(
    () => this.all.value.find(({ key }) => key === this.wanted.value) ?? editable(this.data.entry),
  );

  /** The file in the editor, also while a tab that is not editable hides it. */
  readonly edited = computed(() => {
    const { kind, name } = this.current.value;
    return kind === "editable" ? name : this.data.entry;
  });

  readonly faultyLine = computed(() => {
    const fault = this.fault.value;
    const holds = fault?.listing === this.code.listing.value && fault.file === this.edited.value;
    return holds ? fault.line : null;
  });

  open(key: string): void {
    this.wanted.value = key;
  }

  /** Opens the tab of a line and highlights it, unless the code has changed since `listing`. */
  showFault(location: Location | null, listing: string): void {
    const file = this.editableName(location?.file);
    batch(() => {
      this.fault.value = location && { file, line: location.line, listing };
      if (location && listing === this.code.listing.value) this.open(file);
    });
  }

  goTo({ file, line }: Location): void {
    batch(() => {
      this.open(this.editableName(file));
      this.cursor.value = { line };
    });
  }

  focusEditor(): void {
    batch(() => {
      this.open(this.edited.value);
      this.cursor.value = {};
    });
  }

  /** A program can forge these, so the limit is applied here too. */
  setWritten(files: { name: string; content: string | null }[]): void {
    const size = formatNumber(MAX_WRITTEN_BYTES / 1e6);
    this.written.value = files.slice(0, MAX_WRITTEN_FILES).map(({ name, content }) =>
      readOnly(name, "written", async () => {
        if (content === null)
          throw new Error(t("The page keeps only {size} MB of a Run's files.", { size }));
        return strToU8(atob(content), true) as Bytes;
      }),
    );
  }

  private editableName(file: string | null | undefined): string {
    return file && !this.code.isLeftOver(file) ? file : this.data.entry;
  }

  private async unpack(name: string): Promise<Bytes> {
    for (const archive of this.data.workspace.archives.toReversed()) {
      const bytes = await this.assets.downloads.load(archive);
      const found = unzipSync(bytes, { filter: (file) => file.name === name })[name];
      if (found) return found as Bytes;
    }
    throw new Error(t("{file} is missing from the site.", { file: leftToRight(name) }));
  }
}

const editable = (name: string): Tab => ({ key: name, name, kind: "editable" });

function readOnly(name: string, kind: Tab["kind"], read: () => Promise<Bytes>): Tab {
  return { key: `/${name}`, name, kind, read };
}
