/**
 * The rule: every text that a learner wrote can be found again, or they were told before it went.
 * A text is theirs until they edit it themselves. The page tells them while a record is unsaved.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import type { Version } from "../../site/storage/format";
import { joinVersions, spareHistory, withVersion } from "../../site/storage/history";
import { HISTORY_CHARACTERS, HISTORY_VERSIONS } from "../../site/storage/limits";
import { Browser, DAY, STARTER, type Tab } from "./browser";

const SEEDED = { seed: 1, numRuns: 400 };
const ACTIONS = [
  ...["type", "type", "write", "write", "clear", "fail", "pass", "reset", "restore"],
  ...["export", "import", "import", "choose", "notice", "reload", "close", "clock", "quota"],
] as const;

const step = fc.record({
  action: fc.constantFrom(...ACTIONS),
  tab: fc.nat(3),
  size: fc.nat(400),
});

class Class {
  readonly browsers = [new Browser(), new Browser(DAY), new Browser(-DAY)];
  /** The first browser has two tabs open. */
  readonly tabs = [0, 0, 1, 2].map((n) => (this.browsers[n] as Browser).open());
  /** By browser, the texts that must be there. */
  readonly owed = new Map(this.browsers.map((browser) => [browser, new Set<string>()]));
  readonly files: ReturnType<Tab["export"]>[] = [];
  private serial = 0;

  act({ action, tab: index, size }: { action: string; tab: number; size: number }) {
    const tab = this.tabs[index] as Tab;
    const { browser } = tab;
    const owed = this.owed.get(browser) as Set<string>;
    const fresh = `text ${this.serial++} ${"#".repeat(size)}`;
    const file = this.files[size % this.files.length];
    if (action === "type") {
      owed.delete(tab.code);
      tab.type(fresh);
      owed.add(fresh);
    } else if (action === "write" || action === "clear") {
      owed.delete(tab.answer);
      tab.write(action === "write" ? fresh : "");
      if (tab.answer) owed.add(fresh);
    } else if (action === "fail" || action === "pass") tab.check(action === "pass" ? 100 : 0);
    else if (action === "reset") tab.replace(STARTER);
    else if (action === "restore") tab.replace(tab.history[size % tab.history.length] ?? STARTER);
    else if (action === "export") this.files.push(tab.export());
    else if (file && (action === "import" || action === "choose")) {
      const differences = tab.import(file);
      if (action === "choose") for (const each of differences) tab.store.choose(each, "theirs");
      tab.refresh();
      const { draft, written, otherAnswers } = file.work;
      for (const text of [draft?.code, written.why?.text, ...(otherAnswers.why ?? [])]) {
        if (text && text !== STARTER) owed.add(text);
      }
    } else if (action === "notice") tab.records.reload();
    else if (action === "reload") this.tabs[index] = browser.open({}, tab.session);
    else if (action === "close") this.close(index);
    else if (action === "clock") browser.offset = ((size % 5) - 2) * DAY;
    else if (action === "quota") browser.local.quota = size % 3 ? browser.local.used + size : 1e9;
  }

  /** A tab that has warned of unsaved work takes with it only what was never stored. */
  close(index: number) {
    const tab = this.tabs[index] as Tab;
    const next = tab.browser.open();
    const owed = this.owed.get(tab.browser) as Set<string>;
    for (const text of tab.isKeeping ? [] : tab.texts) {
      if (text && !next.texts.includes(text)) owed.delete(text);
    }
    this.tabs[index] = next;
  }

  /** What is stored, and what an open tab holds under its warning. */
  findable(browser: Browser) {
    const warned = this.tabs.filter((tab) => tab.browser === browser && !tab.isKeeping);
    return new Set([browser.open(), ...warned].flatMap((tab) => tab.texts));
  }
}

test("no text goes untold, over edits, imports, clocks and quotas on three browsers", () => {
  const property = fc.property(fc.array(step, { minLength: 20, maxLength: 60 }), (steps) => {
    const world = new Class();
    for (const each of steps) {
      world.act(each);
      const { browser } = world.tabs[each.tab] as Tab;
      const findable = world.findable(browser);
      for (const text of world.owed.get(browser) ?? []) assert.ok(findable.has(text), text);
    }
  });
  fc.assert(property, SEEDED);
});

test("importing a file again changes no text", () => {
  const property = fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), (steps) => {
    const world = new Class();
    for (const each of steps) if (each.action !== "quota") world.act(each);
    const [mine, , theirs] = world.tabs as [Tab, Tab, Tab];
    mine.import(theirs.export());
    const once = [mine.code, mine.answer, new Set(mine.texts)];
    mine.import(theirs.export());
    assert.deepEqual([mine.code, mine.answer, new Set(mine.texts)], once);
  });
  fc.assert(property, { ...SEEDED, numRuns: 150 });
});

const version = fc
  .record({
    name: fc.nat(150),
    size: fc.constantFrom(1, 100, 20_000),
    at: fc.nat(1000),
    kind: fc.constantFrom("fail", "fail", "fail", "fail", "fail", "pass", "replaced"),
  })
  .map(({ name, size, at, kind }): Version => {
    const code = `${name} ${kind} ${"#".repeat(size)}`;
    if (kind === "replaced") return { code, at, reason: "replaced" };
    const passed = kind === "pass" ? 1 : 0;
    return { code, at, reason: "checked", passed, total: 1, score: 100 * passed, lab: "v1" };
  });

test("trimming bounds the rest, and spares replaced code and the last pass", () => {
  const many = fc.array(version, { minLength: 60, maxLength: 120 });
  const property = fc.property(many, many, (mine, theirs) => {
    const kept = mine.reduce(withVersion, []);
    const codes = (versions: Version[]) => versions.map(({ code }) => code);
    assert.equal(kept[0]?.code, mine.at(-1)?.code);
    let text = JSON.stringify({ format: 1, versions: kept });
    for (let next: string | undefined = text; next; next = spareHistory.shrink(text)) text = next;
    const lastPass = mine.findLast(({ score }) => score === 100);
    const due = mine.filter((each) => each.reason === "replaced" || each === lastPass);
    assert.deepEqual(new Set(codes(JSON.parse(text).versions)), new Set(codes(due)));

    const joined = joinVersions(kept, theirs, 500);
    const spare = joined.filter(({ score }) => score === 0).slice(1);
    assert.ok(
      spare.length < HISTORY_VERSIONS && codes(spare).join("").length <= HISTORY_CHARACTERS,
    );
    for (const each of [...mine, ...theirs].filter(({ reason }) => reason === "replaced")) {
      assert.ok(codes(joined).includes(each.code));
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});
