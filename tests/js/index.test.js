import assert from "node:assert/strict";
import { test } from "node:test";

import { Index } from "carom";

import { refused } from "./support.js";

const ray = { x: 0, y: 0, r: 0, vx: 1 };
const circle = (index) => ({ kind: "circle", index });

/** The ray meets circle 1 at time 4, circle 0 at 9, and the wall at 20. */
function range() {
  const wall = { x1: 20, y1: -9, x2: 20, y2: 9, layer: 4 };
  return new Index({ x: [10, 5], y: 0, r: 1, layer: [1, 2], group: [7, 0] }, [wall]);
}

test("each option changes what a cast meets", () => {
  const index = range();
  const times = (options, shot = ray) => index.allHits(shot, 50, options).map(({ time }) => time);
  assert.deepEqual(times(), [4, 9, 20]);
  assert.deepEqual(times({ mask: 3 }), [4, 9]);
  assert.deepEqual(times({ layer: 0 }), []);
  assert.deepEqual(times({ group: 7 }), [4, 20]);
  assert.deepEqual(times({ ignore: [circle(1), { kind: "wall", index: 0 }] }), [9]);
  assert.deepEqual(times({ tolerance: 1 }), [3, 8, 19]);
  assert.deepEqual(times({ start: "skip" }, { ...ray, r: 30 }), [0]);
  assert.deepEqual(times({ wallStart: "skip" }, { ...ray, r: 30 }), [0, 0]);
});

test("each shot ignores what it has hit", () => {
  const already = [[], [circle(1)], [circle(0), circle(1)]];
  const hits = range().firstHits([ray, ray, ray], 10, undefined, already);
  assert.deepEqual(hits, [{ target: circle(1), time: 4 }, { target: circle(0), time: 9 }, null]);
});

test("a long list comes whole", () => {
  const x = Array.from({ length: 5000 }, (_, i) => 3 * i + 2);
  const index = new Index({ x, y: 0, r: 1 });
  const all = x.map((centre, i) => ({ target: circle(i), time: centre - 1 }));
  assert.deepEqual(index.allHits(ray), all);
  assert.equal(index.nearest(ray, Infinity).length, x.length);
  assert.deepEqual(new Index().nearest(ray, 3), []);
});

test("a copy changes alone, and outlasts the original", () => {
  const index = range();
  const copy = index.copy();
  copy.setCircle(0, { x: 3, y: 0, r: 1 });
  assert.equal(index.firstHit(ray).time, 4);
  index.free();
  index.free();
  refused(() => index.firstHit(ray), "it cannot be used after free()");
  assert.equal(copy.firstHit(ray).time, 2);
  copy.setCircles([]);
  assert.deepEqual(copy.nearest(ray, 9), [{ target: { kind: "wall", index: 0 }, gap: 20 }]);
});

test("bad input is named, and changes nothing", () => {
  const index = range();
  refused(() => new Index([], [{ x1: 0, y1: 0, x2: NaN, y2: 0 }]), "walls[0].x2 is NaN");
  refused(() => new Index([], {}), "walls must be an array");
  refused(() => index.setCircles([ray, { ...ray, r: -1 }]), "circles[1].r is negative");
  refused(() => index.setCircle(-1, ray), "index must be a whole number, not -1");
  refused(() => index.setCircle(2, ray), "circles[2]");
  refused(() => index.firstHit(ray, 1, { ignore: [0] }), "options.ignore[0] must be an object");
  refused(() => index.firstHits([ray], 1, {}, []), "alreadyHit must have an array");
  refused(() => index.firstHits([ray, ray], 1, {}, [[], [3]]), "alreadyHit[1][0] must be");
  refused(() => index.slide(ray, { x: 1, y: 0 }), "skin is missing");
  assert.equal(index.firstHit(ray).time, 4);
});

test("an index is read back as it is now", () => {
  const index = range();
  index.setCircle(1, { x: 6, y: 0, r: 1 });
  const circle = { x: 6, y: 0, r: 1, vx: 0, vy: 0, layer: 2, mask: 2 ** 32 - 1, group: 0 };
  assert.deepEqual(index.circles()[1], circle);
  assert.deepEqual(new Index(index.circles(), index.walls()).allHits(ray), index.allHits(ray));
  assert.deepEqual([new Index().circles(), new Index().walls()], [[], []]);
});
