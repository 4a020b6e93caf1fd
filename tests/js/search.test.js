import assert from "node:assert/strict";
import { test } from "node:test";

import { findCollisions, findCollisionsBetween, findHits, TooManyPairs } from "carom";

import { integers, refused } from "./support.js";

const count = 1500;
const [x, y, r] = [integers(count, 200, 1), integers(count, 200, 2000), integers(count, 5, 3)];
const [layer, mask, group] = [integers(count, 4, 4), integers(count, 4, 55), integers(count, 3, 6)];

function bruteForce(counts = () => true) {
  const pairs = [];
  for (let a = 0; a < count; ++a) {
    for (let b = a + 1; b < count; ++b) {
      const near = (x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 <= (r[a] + r[b]) ** 2;
      if (near && counts(a, b)) pairs.push({ a, b });
    }
  }
  assert.ok(pairs.length > 100);
  return pairs;
}

test("every form of circles gives the pairs of brute force", () => {
  const expected = bruteForce();
  for (const Kind of [Float64Array, Float32Array, Int16Array, Array]) {
    const columns = { x: Kind.from(x), y: Kind.from([9, ...y]).slice(1), r: Kind.from(r) };
    assert.deepEqual([...findCollisions(columns)], expected);
  }
  const offset = Float64Array.from([9, ...x]).subarray(1);
  assert.deepEqual([...findCollisions({ x: offset, y, r })], expected);
  assert.deepEqual([...findCollisions(x.map((x, i) => ({ x, y: y[i], r: r[i] })))], expected);
});

test("filters count, and a dead slot is not read", () => {
  const expected = bruteForce(
    (a, b) => layer[a] & mask[b] && layer[b] & mask[a] && (!group[a] || group[a] !== group[b]),
  );
  const columns = { x, y, r, layer: Uint8Array.from(layer), mask, group: Float64Array.from(group) };
  assert.deepEqual([...findCollisions(columns)], expected);
  const objects = layer.map((layer, i) =>
    layer ? { x: x[i], y: y[i], r: r[i], layer, mask: mask[i], group: group[i] } : { layer },
  );
  assert.deepEqual([...findCollisions(objects)], expected);
  assert.equal(findCollisions({ x: [0, 1], y: 0, r: 1, layer: 1 << 31, mask: ~0 }).length, 1);
});

test("a result outlasts later searches, and the growth of the memory", () => {
  const hits = findHits({ x: [0, 10], y: 0, r: 1, vx: [1, -1] }, 9);
  const row = Float64Array.from({ length: 1_000_000 }, (_, i) => i);
  const { length, a, b } = findCollisions({ x: row, y: 0, r: 0.5 });
  assert.equal(length, row.length - 1);
  assert.ok(a.every((first, i) => first === i && b[i] === i + 1));
  assert.deepEqual([...hits], [{ a: 0, b: 1, time: 4 }]);
});

test("no circles make no pairs", () => {
  assert.equal(findCollisions([]).length, 0);
  assert.equal(findCollisionsBetween({ x, y, r }, { x: [], y: [], r: 1 }).length, 0);
});

test("a search stops at maxPairs, and the next one works", () => {
  const heap = { x: new Float32Array(100), y: 0, r: 1 };
  assert.throws(() => findCollisions(heap, { maxPairs: 4949 }), TooManyPairs);
  assert.throws(() => findCollisions(heap, { maxPairs: 0 }), /maxPairs/);
  assert.equal(findCollisions(heap, { maxPairs: Infinity }).length, 4950);
});

test("bad input names its row", () => {
  const good = { x: 0, y: 0, r: 1 };
  refused(() => findCollisions([good, { ...good, r: -1 }]), "circles[1].r is negative");
  refused(() => findCollisions([good, null]), "circles[1] must be an object, not null");
  refused(() => findCollisions([{ ...good, mask: 0.5 }]), "circles[0].mask must be an integer");
  refused(() => findCollisions({ ...good, y: [0, NaN] }), "circles[1].y is NaN");
  refused(() => findCollisions({ ...good, y: [0, "1"] }), "circles.y[1] must be a number");
  refused(() => findCollisions({ ...good, mask: [true] }), "circles.mask[0] must be an integer");
  refused(() => findCollisions([{ ...good, layer: false }]), "circles[0].layer must be an integer");
  refused(() => findCollisions({ x, y }), "circles.r is missing");
  refused(() => findCollisions(new Float64Array(6)), "circles must be an array of circles, or");
  refused(() => findCollisionsBetween([], { x, y: [1], r }), "second.y has 1 values");
  refused(() => findHits([good]), "until is missing");
});
