// Reading, writing and exact arithmetic, which need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Exact } from "../site/exact.js";
import { lengthsAt } from "../site/lengths.js";
import { brief, briefExact, briefRoot, inFull } from "../site/numbers.js";
import { readTyped } from "../site/reading.js";
import { fromAddress } from "../site/state.js";

test("a typed number is read as it is meant", () => {
  for (const [text, value] of [
    ["1/2", 0.5],
    ["-3 / 8", -0.375],
    ["0/7", 0],
    ["−0.2", -0.2],
    ["–2.3e−13", -2.3e-13],
    [" +1e+21 ", 1e21],
    ["0e5", 0],
  ]) {
    assert.equal(readTyped(text, "x", "a"), value, text);
  }
});

test("a typed number that is ambiguous or unreadable is refused", () => {
  for (const text of ["1,5", "1,500"]) assert.throws(() => readTyped(text, "x", "a"), /no comma/);
  assert.throws(() => readTyped("1e-999", "x", "a"), /too small/);
  for (const text of ["", "-", "1 5", "1 1/2", "1/2/3", "1/0", "1.2.3", "1-2", "2x", "1e999"]) {
    assert.throws(() => readTyped(text, "x", "a"), /A's x must be a finite number/, text);
  }
});

test("an address may have a plus in an exponent, for a space or as a sign", () => {
  const { a, b, time } = fromAddress("#a=1e+21,+2,1E%2B3,0x10,1e-999&b=1,2+,%203&t=1e+2");
  assert.deepEqual(a, { x: 1e21, y: 2, r: 1000, vx: 16, vy: 0, ax: 0, ay: 0 });
  assert.deepEqual(b, { x: 1, y: 2, r: 3, vx: 0, vy: 0, ax: 0, ay: 0 });
  assert.equal(time, 100);
});

test("exact numbers are written and rounded as the hardware does it", () => {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const any = () => (random() - 0.5) * 10 ** Math.floor(40 * random() - 20);
  for (let i = 0; i < 2000; i++) {
    const [p, q] = [any(), any()];
    const [x, y] = [Exact.of(p), Exact.of(q)];
    assert.equal(Number(inFull(p).replaceAll("−", "-")), p);
    assert.equal(briefExact(x).text, brief(p));
    assert.equal(x.times(y).rounded().minus(Exact.of(p * q)).sign, 0);
    assert.equal(x.plus(y).rounded().minus(Exact.of(p + q)).sign, 0);
  }
  for (const addend of [1, 3, -1, -3]) {
    const big = Math.sign(addend) * 2 ** 53;
    const sum = Exact.of(big).plus(Exact.of(addend));
    assert.equal(sum.rounded().minus(Exact.of(big + addend)).sign, 0, "A tie goes to even");
  }
});

test("a root is called exact only if every digit is there", () => {
  assert.deepEqual(briefRoot(Exact.of(2), 18), { text: "1.41421356237309505", exact: false });
  assert.deepEqual(briefRoot(Exact.of(6.25)), { text: "2.5", exact: true });
  assert.deepEqual(briefRoot(Exact.of(99.9999)), { text: "10", exact: false });
  assert.deepEqual(briefExact(Exact.of(0.1)), { text: "0.1", exact: false });
  assert.deepEqual(briefExact(Exact.of(-1.0625)), { text: "−1.063", exact: false });
});

test("the distance and the reach are written differently if they differ at all", () => {
  for (const [hash, relation, expected] of [
    ["#a=0,0,1&b=1.99999,0,1", "overlapping", ["1.99999", "2"]],
    // The doubles are 0.299999999999999988…, 0.100000000000000005… and 0.200000000000000011….
    ["#a=0,0,0.1&b=0.3,0,0.2", "overlapping", ["0.29999999999999999", "0.30000000000000002"]],
    // √(4 + y²) is about 2 + y²/4.
    ["#a=0,0,1&b=2,1e-300,1", "separate", ["2 + 2.5e−601", "2"]],
    ["#a=1e-30,0,1&b=2,0,1", "overlapping", ["2 − 1e−30", "2"]],
    ["#a=-1e308,0,0&b=1e308,0,0", "separate", ["2e+308", "0"]],
  ]) {
    const { distance, reach } = lengthsAt(fromAddress(hash), 0, relation);
    assert.deepEqual([distance.text, reach.text], expected);
  }
});
