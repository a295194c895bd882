/** The learner's code and written answers, and which of them the LMS has had from this browser. */

import * as v from "valibot";
import type { PackageData } from "../protocol/lms";
import type { CourseStore } from "../storage/course";
import { checksum } from "../storage/encoding";
import { toListing } from "../storage/listing";
import { ownDraft } from "../storage/starter";
import { CODE } from "./suspendData";

const SyncedSchema = v.looseObject({
  format: v.literal(1),
  /** By `<id> <key>`, the checksum of the last text that both this browser and the LMS had. */
  texts: v.optional(v.record(v.string(), v.string()), {}),
});

export class Texts {
  private readonly synced;

  /** `record` is the id of what the LMS keeps. Each of the course's activities there has its own. */
  constructor(
    readonly saved: CourseStore,
    readonly data: PackageData,
    readonly record: string,
  ) {
    this.synced = saved.records.open(`${saved.prefix}synced:${record}`, SyncedSchema);
  }

  /** Of a lab or an exercise, by key. Neither the starter nor a blank is among them. */
  of(id: string): Record<string, { text: string; at: number }> {
    const { draft, written } = this.saved.of(id).work.current.peek();
    const answers = Object.entries(written).filter(([, { text }]) => text.trim());
    const code = ownDraft(draft);
    return {
      ...Object.fromEntries(answers),
      ...(code && { [CODE]: { ...code, text: code.code } }),
    };
  }

  /** As one text, like stored code. */
  starter(id: string): string {
    const entry = this.saved.exercises.find((exercise) => exercise.id === id)?.entry ?? "";
    return toListing(this.data.exercises[id]?.starter ?? {}, entry);
  }

  /** Whether the LMS's text, which has this checksum, was written somewhere else since. */
  isNews(id: string, key: string, sum: string): boolean {
    const mine = this.of(id)[key];
    return sum !== this.lastSynced(id, key) && !(mine && checksum(mine.text) === sum);
  }

  /** Whether this browser has a text there that the LMS never had. */
  isEdited(id: string, key: string): boolean {
    const mine = this.of(id)[key];
    return !!mine && checksum(mine.text) !== this.lastSynced(id, key);
  }

  noteSynced(id: string, key: string, sum: string): void {
    if (sum === this.lastSynced(id, key)) return;
    this.synced.update((was) => ({ ...was, texts: { ...was.texts, [`${id} ${key}`]: sum } }));
  }

  private lastSynced(id: string, key: string): string | undefined {
    return this.synced.current.peek().texts[`${id} ${key}`];
  }
}
