import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readNumber } from "../../site/scoring/numbers";

const SEEDED = { seed: 1, numRuns: 500 };

test("numbers as learners type them", () => {
  const cases = {
    "6,2": 6.2,
    " − 0.5 ": -0.5,
    "1/4": 0.25,
    "50 %": 0.5,
    "20 000": 20_000,
    "１２．５": 12.5,
    "0,125": 0.125,
    "1e-3": 0.001,
    "½": 0.5,
    "-¾": -0.75,
    "1½": 1.5,
    "−2 ¼": -2.25,
    "1 1/2": 1.5,
    "1¹⁄₂": 1.5,
    "12½%": 0.125,
    "11⁄2": 5.5,
  };
  for (const [typed, value] of Object.entries(cases)) assert.equal(readNumber(typed), value, typed);
});

test("what cannot be told is not guessed", () => {
  for (const typed of ["", "ten", "2²", "10⁻³", "①", "1.5½", "½½", "1/0", "1/2/3", "0x10"]) {
    assert.match(String(readNumber(typed)), /^Type a number/, typed);
  }
  for (const typed of ["1,000", "1 100/200"]) {
    assert.match(String(readNumber(typed)), /can be read in two ways/, typed);
  }
});

test("any number reads back from the way that it is written", () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).filter((n) => n !== 0);
  fc.assert(
    fc.property(finite, (n) => readNumber(String(n)) === n),
    SEEDED,
  );
});

test("a whole number beside a fraction is their sum", () => {
  const fraction = fc.constantFrom<[string, number]>(["½", 1 / 2], ["⅜", 3 / 8], [" 3/4", 3 / 4]);
  const property = fc.property(fc.nat(9999), fraction, (whole, [written, part]) => {
    assert.equal(readNumber(`${whole}${written}`), whole + part);
    assert.equal(readNumber(`-${whole}${written}`), -whole - part);
  });
  fc.assert(property, SEEDED);
});

test("any text gives a finite number or a reason", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0123 ,./-e%½²⁄") });
  const property = fc.property(typed, (text) => {
    const read = readNumber(text);
    return typeof read === "string" ? read.endsWith(".") : Number.isFinite(read);
  });
  fc.assert(property, SEEDED);
});
