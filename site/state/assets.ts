/** Opens the site's gzipped files: from its host, or from inside a one-file lab. */

import { Downloads } from "../runtime/downloads";

export class Assets {
  readonly downloads = new Downloads((file, signal, again) =>
    this.root === null
      ? fetch(`data:;base64,${document.getElementById(file)?.textContent}`, { signal })
      : fetch(this.address(file), { signal, cache: again ? "reload" : "default" }),
  );

  /** `root` is the way to the site's root, or null in a one-file lab. */
  constructor(readonly root: string | null) {}

  address(file: string): string {
    return `${this.root}assets/${file}`;
  }

  async text(file: string): Promise<string> {
    return new TextDecoder().decode(await this.downloads.load(file));
  }
}
