/** The files that a learner edits in one exercise. The editor is a view of them. */

import { batch, computed, signal } from "@preact/signals";
import { leftToRight, t } from "../messages";
import type { ExerciseData } from "../protocol/page";
import type { Files, Program } from "../protocol/worker";
import type { LabStore } from "../storage/lab";
import { bytesOverLimit, MAX_CODE_BYTES } from "../storage/limits";
import { fromListing, toListing } from "../storage/listing";
import { starterId } from "../storage/starter";
import { readText } from "../ui/files";

export interface Notice {
  text: string;
  undo?: () => void;
}

export class Code {
  /** The files as they are stored. */
  readonly listing = signal("");
  readonly starter: string;
  readonly notice = signal<Notice | null>(null);
  /** Counts the times that the code was swapped whole. */
  readonly replacements = signal(0);
  private readonly starterId: string;
  /** Which starter the code began from. */
  private readonly origin = signal("");

  constructor(
    private readonly data: Pick<ExerciseData, "entry" | "starter" | "criteria">,
    private readonly store: LabStore,
  ) {
    this.starter = toListing(data.starter, data.entry);
    // The playground's first lines are no task, so new ones are never offered.
    this.starterId = data.criteria.length ? starterId(this.starter) : "";
    this.takeUpStored();
  }

  /** Those that the exercise has now, and then any of the learner's that it no longer has. */
  readonly files = computed<Files>(() => ({
    ...this.data.starter,
    ...fromListing(this.listing.value, this.data.entry),
  }));

  /** What Run and Check get. As in `steplab grade`, that is only the exercise's own names. */
  readonly program = computed<Program>(() => {
    const files = Object.entries(this.files.value).filter(([name]) => !this.isLeftOver(name));
    return { files: Object.fromEntries(files), entry: this.data.entry };
  });

  readonly hasNewStarter = computed(() => this.origin.value !== this.starterId);

  isLeftOver(name: string): boolean {
    return !Object.hasOwn(this.data.starter, name);
  }

  /** How far the files are over the limit, with `changes` made. */
  bytesOverLimit(changes: Files = {}): number {
    return bytesOverLimit(Object.values({ ...this.program.peek().files, ...changes }).join(""));
  }

  edit(name: string, text: string): void {
    this.save(this.listingWith(name, text));
  }

  /** Swaps every file. What was there goes into the history, and can be had back at once. */
  replace(listing: string, said: string, origin = this.origin.value): void {
    const before = { listing: this.listing.value, origin: this.origin.value };
    batch(() => {
      if (before.listing !== this.starter) this.store.putAside(before.listing, before.origin);
      this.origin.value = origin;
      this.save(listing);
      const undo = () => this.replace(before.listing, "", before.origin);
      this.notice.value = said ? { text: said, undo } : null;
      this.replacements.value++;
    });
  }

  /** Swaps every file for a link's. One that the link lacks is as in the starter. */
  take(files: Files, said: string): void {
    this.replace(this.listingOf(files), said, this.starterId);
  }

  reset(): void {
    if (this.listing.value === this.starter && this.notice.value?.undo) return;
    this.replace(this.starter, t("The starter is back. Your code is in History."), this.starterId);
  }

  /** In place of a new starter. */
  keepOwn(): void {
    this.origin.value = this.starterId;
    this.saveAgain();
  }

  /** In place of what another tab has stored. */
  saveAgain(): void {
    this.save(this.listing.value);
  }

  /** Replaces the file of the same name, or else `otherwise`. Gives the name that it replaced. */
  async open(file: File, otherwise: string): Promise<string | undefined> {
    const opened = leftToRight(file.name);
    try {
      const text = (await readText(file, MAX_CODE_BYTES)).replace(/\r\n?/g, "\n");
      if (text.includes("\0")) throw new Error(t("{file} is not UTF-8 text.", { file: opened }));
      const name = this.isLeftOver(file.name) ? otherwise : file.name;
      const isPlain = name === file.name || Object.keys(this.files.value).length === 1;
      this.replace(
        this.listingWith(name, text),
        isPlain
          ? t("Opened {file}.", { file: opened })
          : t("Opened {file} as {name}.", { file: opened, name: leftToRight(name) }),
      );
      return name;
    } catch (error) {
      this.notice.value = { text: `${(error as Error).message} ${t("Your code is unchanged.")}` };
      return undefined;
    }
  }

  /** What the editor would open with now. */
  stored(): { code: string; starter: string } {
    return this.store.draft ?? { code: this.starter, starter: this.starterId };
  }

  takeUpStored(): void {
    const { code, starter } = this.stored();
    batch(() => {
      this.origin.value = starter;
      this.listing.value = code;
    });
  }

  private listingWith(name: string, text: string): string {
    return this.listingOf({ ...this.files.value, [name]: text });
  }

  /** Only the files that the learner has changed, so that the others follow the teacher's edits. */
  private listingOf(files: Files): string {
    const { starter, entry } = this.data;
    const changed = Object.entries(files).filter(([name, text]) => text !== starter[name]);
    return changed.length ? toListing(Object.fromEntries(changed), entry) : this.starter;
  }

  private save(listing: string): void {
    const seen = this.listing.value;
    batch(() => {
      this.notice.value = null;
      this.listing.value = listing;
      this.store.saveDraft(listing, this.origin.value, seen);
    });
  }
}
