import assert from "node:assert/strict";
import { test } from "node:test";

import { batch, brake, closestCurvedApproach, curvedContacts, findCurvedHits } from "carom";
import { findCurvedHitsBetween, firstCurvedHit, firstCurvedWallHit, firstHit } from "carom";
import { Index, intercept, TooManyPairs } from "carom";

import { integers, refused } from "./support.js";

// The ball's height is 10t - t². It is 9 at times 1 and 9, 16 at times 2 and 8, and at most 25.
const ball = { x: 0, y: 0, r: 1, vy: 10, ay: -2 };
const hoop = { x: 0, y: 12.5, r: 2.5 };
const cloud = { x: 0, y: 30, r: 1 };
const ground = { x1: -9, y1: -1, x2: 9, y2: -1 };

test("a thrown ball meets a hoop twice, and lands", () => {
  assert.deepEqual(curvedContacts(ball, hoop), [
    { enter: 1, exit: 2 },
    { enter: 8, exit: 9 },
  ]);
  assert.equal(firstCurvedHit(ball, hoop).exit, 2);
  assert.equal(firstCurvedHit(ball, hoop, 0.5), null);
  assert.deepEqual(closestCurvedApproach(ball, cloud), { relation: "separate", time: 5, gap: 3 });
  assert.equal(firstCurvedWallHit(ball, ground, Infinity, { start: "ifApproaching" }).time, 10);
});

test("a circle is a trajectory that goes straight and never stops", () => {
  const shot = { x: 1, y: 0, r: 1, vy: 0.1 };
  assert.deepEqual(firstCurvedHit(shot, hoop), firstHit(shot, hoop));
  assert.equal(firstCurvedHit({ ...shot, stop: 0 }, hoop), null);
  assert.equal(firstCurvedHit({ x: 0, y: 0, r: 0, growth: 2 }, hoop).time, 5);
});

test("a puck brakes, and a shot leads its target", () => {
  const { ax, stop } = brake({ x: 0, y: 0, r: 1, vx: 4 }, 0.5);
  assert.deepEqual([ax, stop], [-0.5, 8]);
  const gun = { x: 0, y: 0, r: 0 };
  const duck = { x: 4, y: 0, r: 0, vy: 3 };
  const { time, velocity } = intercept(gun, 5, duck);
  assert.ok(time === 1 && Math.hypot(velocity.x - 4, velocity.y - 3) < 1e-14);
  assert.equal(intercept(gun, 2, duck), null);
});

test("columns of every kind give what objects do", () => {
  const count = 300;
  const columns = {
    x: Float64Array.from(integers(count, 90, 1)),
    y: Float32Array.from(integers(count, 90, 2)),
    r: 1,
    vx: integers(count, 5, 3),
    ax: Int8Array.from(integers(count, 5, 4), (n) => n - 2),
    ay: integers(count, 3, 5),
    growth: 0.25,
    stop: integers(count, 3, 6).map((n) => n || Infinity),
    layer: Uint8Array.from(integers(count, 4, 7)),
    mask: 1,
  };
  const objects = Array.from({ length: count }, (_, i) =>
    Object.fromEntries(Object.entries(columns).map(([field, it]) => [field, it[i] ?? it])),
  );
  const expected = [...findCurvedHits(objects, 3)];
  assert.ok(expected.length > 30);
  assert.deepEqual([...findCurvedHits(columns, 3)], expected);
  assert.throws(() => findCurvedHits(columns, 3, { maxPairs: 30 }), TooManyPairs);
  assert.equal(findCurvedHits({ x: [], y: [], r: 1 }, 3).length, 0);
});

test("one trajectory stands against every row", () => {
  const targets = { x: 0, y: [30, 12.5], r: [1, 2.5] };
  assert.deepEqual([...batch.firstCurvedHitTime(ball, targets)], [Infinity, 1]);
  assert.deepEqual(batch.firstCurvedHit(ball, targets), [null, firstCurvedHit(ball, hoop)]);
  assert.deepEqual([...findCurvedHitsBetween(ball, targets, 10)], [{ a: 0, b: 1, time: 1 }]);
});

test("a curved cast meets circles and walls", () => {
  const index = new Index([hoop], [ground]);
  const options = { wallStart: "skip" };
  const hits = index.allCurvedHits(ball, Infinity, options);
  assert.deepEqual(hits, [
    { target: { kind: "circle", index: 0 }, time: 1 },
    { target: { kind: "wall", index: 0 }, time: 10 },
  ]);
  assert.deepEqual(index.firstCurvedHit(ball, Infinity, options), hits[0]);
  assert.equal(index.firstCurvedHit(ball, 0.5, options), null);
  assert.equal(index.describeCurvedCast(ball, hits[1], options).normal.y, -1);
});

test("bad input is named", () => {
  refused(() => firstCurvedHit({ ...ball, ay: "1" }, hoop), 'a.ay must be a number, not "1"');
  refused(() => firstCurvedHit(ball, { ...hoop, stop: null }), "b.stop must be a number, not null");
  refused(() => firstCurvedHit(ball, { x: 0, y: 0 }), "b.r is missing");
  refused(() => firstCurvedHit([ball], hoop), "a must be one trajectory, {x, y, r}, not an array");
  refused(() => curvedContacts({ ...ball, growth: -1 }, hoop), "a.growth takes the radius below 0");
  refused(() => closestCurvedApproach(ball, { ...hoop, growth: 1 }), "b.growth is not 0");
  refused(() => brake(ball), "deceleration is missing");
  refused(() => intercept(ball, -1, hoop), "speed is negative");
  refused(() => batch.firstCurvedHit([ball, ball], [hoop, hoop, hoop]), "a has 2 circles and b");
  const search = (given) => () => findCurvedHits(given, 1);
  refused(search([ball, { ...ball, ax: NaN }]), "trajectories[1].ax is NaN");
  refused(search({ ...ball, stop: [1, -1] }), "trajectories[1].stop is negative");
  refused(search({ ...ball, ay: [1, "2"] }), "trajectories.ay[1] must be a number");
  refused(search({ ...ball, x: [1, 2], ay: [1] }), "trajectories.ay has 1 values");
  refused(search({ x: [1], y: [1] }), "trajectories.r is missing");
  refused(search(7), "trajectories must be an array of trajectories");
});
