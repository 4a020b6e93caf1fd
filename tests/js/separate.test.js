import assert from "node:assert/strict";
import { test } from "node:test";

import { separate } from "carom";

import { integers, refused } from "./support.js";

const r = integers(60, 3, 1).map((size) => 1 + size);
const heap = { x: integers(60, 9, 2), y: integers(60, 9, 3), r };

test("a heap comes apart by the gap, within both containers", () => {
  const inside = { x0: -40, y0: -9, x1: 40, y1: 12 };
  const insideCircle = { x: 0, y: 0, r: 35 };
  const { positions, separated } = separate(heap, { gap: 0.25, inside, insideCircle });
  assert.ok(separated);
  const centres = [...positions];
  assert.equal(centres.length, r.length);
  centres.forEach(({ x, y }, i) => {
    assert.ok(y - r[i] >= -9 && y + r[i] <= 12 && Math.hypot(x, y) + r[i] <= 35 + 1e-12);
    for (let j = 0; j < i; ++j) {
      assert.ok(Math.hypot(positions.x[j] - x, positions.y[j] - y) >= r[i] + r[j] + 0.25 - 1e-12);
    }
  });
});

test("too little work is a result, and bad input is an error", () => {
  const { separated, iterations } = separate(heap, { maxIterations: 2 });
  assert.deepEqual([separated, iterations], [false, 2]);
  assert.deepEqual([...separate([]).positions], []);
  refused(() => separate(heap, { gap: -1 }), "gap is negative");
  refused(() => separate(heap, { inside: { x: 0, y: 0, r: 9 } }), "options.inside.x0 is missing");
  refused(() => separate(heap, { insideCircle: { x: 0, y: 0, r: -1 } }), "insideCircle.r is neg");
  refused(() => separate(heap, { padding: 1 }), "options.padding is unknown");
});
