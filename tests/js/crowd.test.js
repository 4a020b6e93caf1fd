import assert from "node:assert/strict";
import { test } from "node:test";

import { Crowd, Index, TooManyPairs } from "carom";

import { integers, refused } from "./support.js";

/** Two that touch. The first walks into the second. */
const pair = { x: [0, 2], y: 0, r: 1 };
const walk = { x: [0.4, 0], y: 0 };
const objects = pair.x.map((x) => ({ x, y: 0, r: 1 }));

const across = (positions) => Array.from(positions.x, (x) => Number(x.toFixed(3)));

test("a push is shared by mass, in every form of circles and moves", () => {
  const typed = { x: Float32Array.from(walk.x), y: new Float64Array(2) };
  for (const moves of [walk, typed, walk.x.map((x) => ({ x, y: 0 }))]) {
    const ends = (circles) => across(new Crowd().step(circles, moves));
    assert.deepEqual(ends(pair), [0.2, 2.2]);
    assert.deepEqual(ends({ ...pair, mass: 5 }), [0.2, 2.2]);
    assert.deepEqual(ends({ ...pair, mass: new Float32Array([3, 1]) }), [0.3, 2.3]);
    assert.deepEqual(ends([{ ...objects[0], mass: 3 }, objects[1]]), [0.3, 2.3]);
    assert.deepEqual(ends([objects[0], { ...objects[1], mass: Infinity }]), [0, 2]);
    assert.deepEqual(ends([objects[0], { layer: 0, mass: null }]), [0.4, 0]);
  }
  assert.deepEqual([...new Crowd().step([], [])], []);
});

test("a wall holds both, and the contacts say who pressed on what", () => {
  const crowd = new Crowd();
  assert.equal(crowd.contacts().length, 0);
  const index = new Index([], [{ x1: 3.125, y1: -9, x2: 3.125, y2: 9 }]);
  assert.equal(across(crowd.step(pair, walk, index, { skin: 0.05 }))[1], 2.075);
  const contacts = crowd.contacts();
  assert.deepEqual([...contacts.circle, ...contacts.other, ...contacts.isWall], [0, 1, 1, 0, 0, 1]);
  assert.deepEqual(
    [...contacts],
    [
      { circle: 0, other: { kind: "circle", index: 1 } },
      { circle: 1, other: { kind: "wall", index: 0 } },
    ],
  );
});

test("a copy and a save roll a horde back to the same bits, and nobody leaves the ring", () => {
  const index = new Index();
  index.addSolid({ type: "ring", x: 20, y: 20, r: 30 });
  const [x, y] = [1, 2].map((seed) => Float64Array.from(integers(500, 40, seed)));
  const run = (crowd, from) => {
    const circles = { x: from.x.slice(), y: from.y.slice(), r: 0.5 };
    for (let tick = 0; tick < 80; ++tick) {
      const { x: written } = crowd.step(circles, { x: 0.25, y: 0 }, index, { out: circles });
      assert.equal(written, circles.x);
    }
    return circles;
  };
  const crowd = new Crowd();
  const midway = run(crowd, { x, y });
  const snapshots = [crowd.copy(), Crowd.load(crowd.save())];
  const end = run(crowd, midway);
  crowd.free();
  for (const snapshot of snapshots) assert.deepEqual(run(snapshot, midway), end);
  assert.notDeepEqual(run(new Crowd(), midway), end);
  const farthest = Math.max(...end.x.map((_, i) => Math.hypot(end.x[i] - 20, end.y[i] - 20)));
  assert.ok(farthest > 29.4 && farthest <= 29.5);
});

test("a bad step is named, and changes nothing", () => {
  const crowd = new Crowd();
  crowd.step(pair, walk);
  const before = crowd.save();
  const out = { x: new Float64Array([7, 7]), y: new Float64Array(2) };
  const freed = new Index();
  freed.free();
  for (const [args, message] of [
    [[pair], "moves is missing"],
    [[pair, [{ x: 0, y: 0 }]], "moves has 1 values, not 2"],
    [[pair, { x: [0, "1"], y: 0 }], 'moves.x[1] must be a number, not "1"'],
    [[pair, { x: 0 }], "moves.y is missing"],
    [[pair, { x: [0, NaN], y: 0 }, undefined, { out }], "moves[1].x is NaN"],
    [[{ ...pair, mass: [1] }, walk], "circles.mass has 1 values, not 2"],
    [[{ ...pair, mass: [1, 0] }, walk], "mass[1] is 0"],
    [[[objects[0], { ...objects[1], mass: "2" }], walk], "circles[1].mass must be a number"],
    [[pair, walk, { passes: 1 }], "index must be an Index, not an object"],
    [[pair, walk, freed], "it cannot be used after free()"],
    [[pair, walk, undefined, { passes: 0 }], "passes is 0"],
    [[pair, walk, undefined, { mass: 2 }], "options.mass is unknown"],
    [[pair, walk, undefined, { out: { ...out, y: new Float32Array(2) } }], "options.out.y must be"],
    [[pair, walk, undefined, { out: { ...out, y: new Float64Array(3) } }], "options.out.y has 3"],
  ]) {
    refused(() => crowd.step(...args), message);
  }
  assert.throws(() => crowd.step(pair, walk, undefined, { maxPairs: 0, out }), TooManyPairs);
  refused(() => Crowd.load(before.slice(0, -8)), "the saved crowd is damaged");
  assert.deepEqual([crowd.save(), [...out.x]], [before, [7, 7]]);
});
