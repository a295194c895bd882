import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { linkedFiles } from "../../site/state/linkedFiles";
import { findFragment, fromFragment, toFragment } from "../../site/storage/link";

const SAMPLE = readFileSync(new URL("../samples/link-1.txt", import.meta.url), "utf8").trim();
const BANK = {
  course: "first-year",
  exercise: "bank",
  entry: "bank.py",
  files: {
    "bank.py": 'from account import Account\n\nprint("Solde : 5 € 🐍")\n',
    "account.py": "class Account:\n    balance = 0\n",
  },
};

const read = (text: string) => fromFragment(findFragment(text) ?? "");
const sha256 = (text: string) => createHash("sha256").update(text);

/** As docs/interfaces.md says, and with none of the page's code. */
function sealed(bytes: Buffer): string {
  const payload = bytes.toString("base64url");
  return `#code=1.${payload}.${sha256(payload).digest("hex").slice(0, 8)}`;
}

const linkWith = (files: unknown) =>
  sealed(deflateRawSync(JSON.stringify({ course: "c", exercise: "e", files })));

/** Text that hardly compresses. */
const noise = (lines: number) =>
  Array.from({ length: lines }, (_, n) => sha256(String(n)).digest("base64")).join("\n");

test("a link of format 1 opens", () => {
  assert.deepEqual(read(SAMPLE), BANK);
  assert.deepEqual(read(linkWith([["a.py", "1\r\n2\r"]])).files, { "a.py": "1\n2\n" });
});

test("any files come back from their link", () => {
  const text = fc.string({ unit: "binary" }).map((each) => each.replaceAll("\r", ""));
  const name = fc.constantFrom("main.py", "données/é 1.csv", "constructor", "__proto__", "7");
  fc.assert(
    fc.property(text, fc.array(fc.tuple(name, text)), (first, others) => {
      const files = Object.fromEntries([["main.py", first], ...others]);
      const link = { course: "c", exercise: "leçon/un", entry: "main.py", files };
      assert.deepEqual(read(toFragment(link)), link);
    }),
    { seed: 1 },
  );
});

test("what mail and chat add to a link changes nothing", () => {
  const wrapped = (between: string) => SAMPLE.replace(/.{30}/g, `$&${between}`);
  const redirected = `https://mail.example/?url=${encodeURIComponent(SAMPLE)}&data=05`;
  for (const text of [
    ...[".", ").", ",", "»", "%22", "\r\n", " and thanks"].map((end) => SAMPLE + end),
    ...["\n", "\r\n> ", " ", "\u200b", "\u00ad"].map(wrapped),
    `Look at <${SAMPLE}>, 100% stuck`,
    SAMPLE.replace("=", "%3D").replaceAll(".", "%2e"),
    new URL(SAMPLE.replace(/#.{40}/, "$&\n> \u200b")).hash,
    redirected,
    encodeURIComponent(redirected),
  ]) {
    assert.deepEqual(read(text), BANK, text);
  }
});

test("a link that is cut anywhere says so", () => {
  for (let end = SAMPLE.indexOf("=") + 1; end < SAMPLE.length; end++) {
    for (const after of ["", "…", "...", ")"]) {
      assert.throws(() => read(SAMPLE.slice(0, end) + after), /cut short/);
    }
  }
});

test("a link with a character changed or lost is never opened", () => {
  for (let at = SAMPLE.indexOf("=") + 3; at < SAMPLE.length; at++) {
    for (const other of ["", SAMPLE[at] === "a" ? "b" : "a"]) {
      const text = SAMPLE.slice(0, at) + other + SAMPLE.slice(at + 1);
      assert.throws(() => read(text), /damaged|cut short/);
    }
  }
  assert.throws(() => read(SAMPLE.toLowerCase()), /damaged/);
});

test("a heading's address is no link, and a later format asks for a later page", () => {
  for (const text of ["", "#code", "#code-1", "#task"]) assert.equal(findFragment(text), undefined);
  assert.throws(() => read("#code=2.anything"), /newer version/);
  assert.throws(() => read("#code=10~"), /newer version/);
});

test("a right checksum does not excuse what is inside", () => {
  const names = ["", "../a.py", "/a.py", "a/./b", "a\\..\\b", "a\nb", "\u202eyp", "a".repeat(256)];
  const file = ["a.py", ""];
  for (const link of [
    ...names.map((name) => linkWith([file, [name, ""]])),
    ...[[], [file, file], [["a.py", 1]], { "a.py": "" }].map(linkWith),
    sealed(Buffer.from("not deflate")),
    sealed(deflateRawSync("not JSON")),
    sealed(deflateRawSync(noise(9)).subarray(0, 99)),
  ]) {
    assert.throws(() => read(link), /damaged/);
  }
});

test("a link past a limit is refused, and one at the limit is not", () => {
  const many = (length: number) => Array.from({ length }, (_, n) => [`${n}.py`, ""]);
  const bomb = sealed(deflateRawSync(Buffer.alloc(20_000_000)));
  assert.ok(bomb.length < 32_000);
  for (const [link, limit] of [
    [bomb, "200 kB"],
    [`#code=1.${"A".repeat(2_000_000)}`, "32,000 characters"],
    [linkWith([["a.py", noise(750)]]), "32,000 characters"],
    [linkWith([["a.py", "é".repeat(100_001)]]), "200 kB"],
    [linkWith(many(101)), "100 files"],
  ] as const) {
    assert.throws(() => read(link), new RegExp(`too big to open.*${limit}`));
  }
  assert.equal(Object.keys(read(linkWith(many(100))).files).length, 100);
  for (const text of ["\x01".repeat(200_000), noise(650)]) {
    assert.equal(read(toFragment({ ...BANK, files: { "bank.py": text } })).files["bank.py"], text);
  }
});

test("no link is made that could not be opened", () => {
  for (const text of [noise(750), "#".repeat(200_001)]) {
    assert.throws(() => toFragment({ ...BANK, files: { "bank.py": text } }), /too long for a link/);
  }
});

test("the reader is told how the exercise differs from the link's", () => {
  const into = (entry: string, other: string, course = BANK.course) =>
    linkedFiles(BANK, course, { entry, starter: { [entry]: "", [other]: "" } });
  assert.deepEqual(into("bank.py", "account.py"), { files: BANK.files, notes: [] });
  assert.deepEqual(into("account.py", "bank.py"), { files: BANK.files, notes: [] });
  assert.match(into("bank.py", "account.py", "other").notes.join(), /another course/);
  const { files, notes } = into("main.py", "accounts.py");
  assert.deepEqual(files, {
    "main.py": BANK.files["bank.py"],
    "account.py": BANK.files["account.py"],
  });
  assert.match(notes.join(), /bank.py is called main.py.*no longer has.*: account.py$/);
});
