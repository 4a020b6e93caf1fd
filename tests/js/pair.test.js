import assert from "node:assert/strict";
import { test } from "node:test";

import { batch, collides, contact, contains, firstHit, firstWallHit, wallContact } from "carom";

import { refused } from "./support.js";

const left = { x: 0, y: 0, r: 1, vx: 1 };
const right = { x: 10, y: 0, r: 1, vx: -1 };

test("circles that close head on meet in the middle", () => {
  assert.deepEqual(firstHit(left, right), {
    time: 4,
    exit: 6,
    point: { x: 5, y: 0 },
    normal: { x: 1, y: 0 },
    startedInContact: false,
    approaching: true,
  });
  assert.equal(firstHit(left, right, 3), null);
  assert.equal(firstWallHit(left, { x1: 5, y1: -1, x2: 5, y2: 1 }).time, 4);
});

test("a circle may be any object, even one whose getters call Carom", () => {
  class Ghost {
    y = 0;
    r = 1;
    get x() {
      return contact(right, left).gap;
    }
  }
  assert.equal(contact(left, new Ghost()).gap, 6);
});

test("one circle stands against every row", () => {
  const targets = { x: [5, 0, 0], y: [0, 2, 9], r: 1 };
  assert.deepEqual(batch.collides(left, targets), Uint8Array.of(0, 1, 0));
  assert.deepEqual(batch.firstHitTime(targets, [left]), Float64Array.of(3, 0, Infinity));
  assert.deepEqual(batch.collides(left, []), new Uint8Array());
  assert.throws(() => batch.collides([left, right], targets), /2.*3|3.*2/);
});

test("bad input names its place and its cause", () => {
  refused(() => collides(left), "b is missing: it must be an object");
  refused(() => collides([0, 0, 1], right), "a must be an object, not an array");
  refused(() => collides(left, { x: 0, y: 0, radius: 1 }), "b.r is missing: it must be a number");
  refused(() => collides(left, { ...right, x: "10" }), 'b.x must be a number, not "10"');
  refused(() => collides(left, { ...right, y: NaN }), "b.y is NaN");
  refused(() => contains(left, { ...right, r: -1 }), "inner.r is negative");
  refused(() => wallContact(left, { x1: 0, y1: 0, x2: 1 }), "wall.y2 is missing");
  refused(() => firstHit(left, right, { tolerance: 1 }), "until must be a number, not an object");
  refused(() => firstHit(left, right, -1), "until is negative");
  refused(() => firstHit(left, right, 1, { start: "no" }), 'options.start must be "report" or');
  refused(() => collides(left, right, { tolerence: 1 }), "options.tolerence is unknown");
  refused(() => collides(left, right, 0.1), "options must be an object, not 0.1");
});

test("errors use up nothing", () => {
  // Enough of them to overflow the module's stack, if each left a frame on it.
  const bad = { ...right, r: -1 };
  for (let i = 0; i < 20_000; ++i) refused(() => collides(left, bad), "b.r is negative");
  assert.equal(firstHit(left, right).time, 4);
});
