import assert from "node:assert/strict";
import { test } from "node:test";
import { HISTORY_VERSIONS } from "../../site/storage/limits";
import { starterId } from "../../site/storage/starter";
import { Browser, DAY, FakeStore, STARTER, type Tab } from "./browser";

function checkMany(tab: Tab, count = HISTORY_VERSIONS + 5, padding = "") {
  for (let n = 0; n < count; n++) {
    tab.type(`# try ${n}${padding}`);
    tab.check(0);
  }
}

test("an emptied box on another computer erases no answer", () => {
  const [a, b] = [new Browser().open(), new Browser().open()];
  a.write("Because of the puddle.");
  b.write("x");
  b.write("");
  assert.deepEqual(a.import(b.export()), []);
  assert.equal(a.answer, "Because of the puddle.");
  b.import(a.export());
  assert.equal(b.answer, "Because of the puddle.");
});

test("a fast clock puts nothing older in use, and the learner can choose either way", () => {
  const [school, home] = [new Browser(DAY).open(), new Browser().open()];
  school.type("# Monday");
  school.write("Monday");
  home.type("# Tuesday");
  home.write("Tuesday");
  const differences = home.import(school.export());
  assert.deepEqual(
    differences.map(({ part }) => part),
    ["code", "written"],
  );
  assert.deepEqual(home.texts, ["# Tuesday", "# Monday", "Tuesday", "Monday"]);
  for (const difference of differences) home.store.choose(difference, "theirs");
  assert.deepEqual(home.texts, ["# Monday", "# Tuesday", "# Monday", "Monday", "Tuesday"]);
});

test("code that went on from this browser's is the one put in use", () => {
  const [a, b] = [new Browser().open(), new Browser(-DAY).open()];
  a.type("# begun");
  a.check(0);
  b.import(a.export());
  b.type("# finished");
  assert.equal(a.import(b.export())[0]?.chosen, "theirs");
  assert.deepEqual([a.code, a.history], ["# finished", ["# begun"]]);
});

test("an untouched starter never beats work, whichever side it is on", () => {
  const [a, b] = [new Browser().open(), new Browser().open()];
  a.type("# work");
  b.type("x");
  b.type(STARTER);
  assert.deepEqual([a.import(b.export()), a.code], [[], "# work"]);
  assert.deepEqual([b.import(a.export()), b.code], [[], "# work"]);
});

test("a starter's id is the builder's", () => {
  assert.equal(starterId('print("é 😀")\t\x7f\n'), "c67c890727d4596e");
});

test("imported code and the last real pass outlast a full history", () => {
  const [a, b] = [new Browser().open(), new Browser(-DAY).open()];
  a.type("# passes");
  a.check(100);
  a.type("# passes, and then has an error");
  a.check(50, 1);
  checkMany(a);
  b.type("# from the file");
  a.import(b.export());
  checkMany(a, 60, " again");
  assert.equal(a.history.length, HISTORY_VERSIONS + 2);
  assert.ok(a.history.includes("# passes") && a.history.includes("# from the file"));
});

test("versions from a fast clock do not crowd out later checks", () => {
  const [school, home] = [new Browser(DAY).open(), new Browser().open()];
  checkMany(school);
  home.import(school.export());
  checkMany(home, 3, " at home");
  assert.deepEqual(
    home.history.slice(0, 3),
    [2, 1, 0].map((n) => `# try ${n} at home`),
  );
});

test("the warning of changed code goes once a pass is restored", () => {
  const tab = new Browser().open();
  tab.type("# right");
  tab.check(100);
  tab.type("# wrong");
  tab.check(0);
  assert.equal(tab.store.hasSlipped, true);
  tab.replace("# right");
  assert.equal(tab.store.hasSlipped, false);
});

test("a pass saved before scores and today's versions still counts, and stays", () => {
  const browser = new Browser();
  const versions = [
    { code: "# then an error", at: 9, reason: "checked", passed: 1, total: 1 },
    { code: "# right", at: 5, reason: "checked", passed: 1, total: 1 },
  ];
  const draft = { code: "# right", at: 9, starter: "", tab: "" };
  const work = { format: 1, draft, pass: { at: 5, version: "old" } };
  browser.local.setItem("steplab:c:work:double", JSON.stringify(work));
  browser.local.setItem("steplab:c:history:double", JSON.stringify({ format: 1, versions }));
  const tab = browser.open({ formerVersions: ["old"] });
  assert.deepEqual([tab.work.pass?.version, tab.store.hasSlipped], ["v1", false]);
  checkMany(tab);
  assert.ok(tab.history.includes("# right"));
});

test("old history, also another course's, is given up for new code", () => {
  const browser = new Browser();
  const other = browser.open({}, new FakeStore(), "other");
  other.type("# passes");
  other.check(100);
  checkMany(other, 20, "#".repeat(500));
  browser.local.quota = browser.local.used;
  const tab = browser.open();
  tab.type("#".repeat(2000));
  assert.deepEqual([tab.isKeeping, tab.records.madeRoom.value], [true, true]);
  assert.equal(browser.open().code, "#".repeat(2000));
  const left = browser.open({}, new FakeStore(), "other").history;
  assert.deepEqual([left.length, left[0]?.slice(0, 8), left.at(-1)], [11, "# try 19", "# passes"]);
});

test("history is not given up in vain, and the tab's next page has the unsaved code", () => {
  const browser = new Browser();
  const tab = browser.open();
  checkMany(tab, 5);
  browser.local.quota = browser.local.used;
  const before = new Map(browser.local.items);
  tab.type("#".repeat(9000));
  assert.deepEqual([tab.isKeeping, browser.local.items], [false, before]);
  const next = browser.open({}, tab.session);
  assert.deepEqual([next.code, next.isKeeping], ["#".repeat(9000), false]);
  browser.local.quota *= 100;
  next.write("Any change tries again.");
  assert.deepEqual([next.isKeeping, browser.open().code], [true, "#".repeat(9000)]);
});

test("with storage full, an import does not write over code that it cannot put aside", () => {
  const [a, b] = [new Browser().open(), new Browser().open()];
  a.type(`# long ${"#".repeat(999)}`);
  b.import(a.export());
  b.check(0);
  b.type("# short");
  a.browser.local.quota = a.browser.local.used;
  a.import(b.export());
  assert.deepEqual([a.code, a.isKeeping], ["# short", false]);
  assert.ok(a.browser.open().code.startsWith("# long"));
});

test("a record that cannot be read is not written over until its copy is safe", () => {
  const browser = new Browser();
  const later = JSON.stringify({ format: 2, text: "#".repeat(999) });
  browser.local.setItem("steplab:c:work:double", later);
  browser.local.quota = browser.local.used;
  const tab = browser.open();
  tab.type("a");
  tab.type("ab");
  assert.deepEqual([...browser.local.items.values()], [later]);
});

test("the best try is marked by the test as it is now, and only marked tries count", () => {
  const key = (second: string) => ({
    answerKey: [
      { id: "one", answer: 1 },
      { id: second, answer: 2 },
    ],
  });
  const browser = new Browser();
  const before = browser.open(key("two")).store;
  before.saveQuiz({ one: "1", two: "2" }, false);
  assert.equal(before.bestTry, undefined);
  before.saveQuiz({ one: "1", two: "2" }, true);
  const after = browser.open(key("reworded")).store;
  assert.deepEqual([before.bestTry?.right, after.bestTry?.right], [2, 1]);
  after.saveQuiz({ one: "1", reworded: "2" }, true);
  after.saveQuiz({ one: "7", reworded: "7" }, true);
  assert.deepEqual(after.bestTry?.answers, { one: "1", reworded: "2" });
});
