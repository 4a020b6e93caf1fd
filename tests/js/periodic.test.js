import assert from "node:assert/strict";
import { test } from "node:test";

import { findCollisions, findCurvedHits, findHits, periodic } from "carom";

import { integers, refused } from "./support.js";

const period = { x: 10, y: 0 };
const still = { x: 9, y: 0, r: 1 };
const shot = { x: 5, y: 1, r: 0, vx: -2 };

test("a pair meets across the seam", () => {
  const { relation, gap, normal } = periodic.contact({ x: 1, y: 0, r: 1 }, still, period);
  assert.deepEqual([relation, gap, normal.x], ["touching", 0, -1]);
  const { time, point } = periodic.firstHit(shot, still, period, 3);
  assert.deepEqual([time, point], [3, { x: -1, y: 1 }]);
  assert.equal(periodic.firstHit(shot, still, period, 2.5), null);
  assert.deepEqual([...findHits([shot, still], 3, { period })], [{ a: 0, b: 1, time: 3 }]);
});

test("a search in a periodic box equals brute force in integers", () => {
  const [x, y] = [integers(200, 90, 1), integers(200, 70, 2)];
  const apart = (a, b, side) => Math.min(Math.abs(a - b) % side, side - (Math.abs(a - b) % side));
  const expected = [];
  for (let a = 0; a < x.length; ++a) {
    for (let b = a + 1; b < x.length; ++b) {
      const [dx, dy] = [apart(x[a], x[b], 40), apart(y[a], y[b], 30)];
      if (dx * dx + dy * dy <= 25) expected.push({ a, b });
    }
  }
  assert.deepEqual([...findCollisions({ x, y, r: 2.5 }, { period: { x: 40, y: 30 } })], expected);
});

test("a bad period is refused", () => {
  refused(() => findCollisions([], { period: [10, 10] }), "options.period must be an object");
  refused(() => findCollisions([], { period: { x: 10 } }), "options.period.y is missing");
  refused(() => findCollisions([], { period: { x: -1, y: 0 } }), "period.x is negative");
  refused(() => periodic.contact(shot, still), "period is missing");
  refused(() => periodic.firstHit(shot, still, period), "until is missing");
  refused(() => periodic.firstHit(shot, still, period, Infinity), "until");
  assert.throws(() => findCurvedHits([], 1, { period }), /InvalidInput: .*period/);
});
