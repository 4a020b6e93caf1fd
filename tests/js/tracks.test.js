import assert from "node:assert/strict";
import { test } from "node:test";

import { findEncounters, findEncountersBetween, findWallEncounters, Index } from "carom";
import { leastClearance, leastClearanceBetween, TooManyPairs } from "carom";

import { refused } from "./support.js";

/** A track of radius 1 along the x axis, from its times and places. */
function track(id, ...waypoints) {
  return waypoints.map(([t, x]) => ({ id, t, x, y: 0, r: 1 }));
}

const east = track("east", [0, 0], [10, 10]);
const west = track("west", [10, 0], [0, 10], [5, 5]);
const parked = track(8, [20, 12]);
const swap = { enter: 4, exit: 6, time: 5, gap: -2, relation: "overlapping" };

test("a head-on swap is one encounter, and a is the id that comes first", () => {
  const found = findEncounters([...west, ...parked, ...east]);
  assert.deepEqual([...found], [{ a: "west", b: "east", ...swap }]);
  assert.deepEqual([found.length, found.a, found.relation], [1, ["west"], ["overlapping"]]);
  assert.deepEqual(found.exit, Float64Array.of(6));
  assert.deepEqual([...findEncounters([])], []);
});

test("columns give what rows do, and keep ids of every type", () => {
  const columns = { t: Uint8Array.of(0, 0, 10, 10), x: Float32Array.of(0, 10, 10, 0), y: 0, r: 1 };
  for (const id of [
    Int32Array.of(9, -1, 9, -1),
    Float64Array.of(2 ** 40, 0.5, 2 ** 40, 0.5),
    BigInt64Array.of(2n ** 60n, 2n ** 60n + 1n, 2n ** 60n, 2n ** 60n + 1n),
    ["1", 1, "1", 1],
    ["__proto__", "", "__proto__", ""],
  ]) {
    assert.deepEqual([...findEncounters({ ...columns, id })], [{ a: id[0], b: id[1], ...swap }]);
  }
});

test("two sets have ids of their own, and a track without a radius is a point", () => {
  const point = { id: "east", t: [0, 10], x: [10, 0], y: 0 };
  const [met] = findEncountersBetween(east, point);
  assert.deepEqual(met, { ...swap, a: "east", b: "east", enter: 4.5, exit: 5.5, gap: -1 });
  const least = leastClearanceBetween([{ id: 3, t: 2, x: 2, y: 4 }], [...parked, ...east]);
  assert.deepEqual(least, { a: 3, b: "east", time: 2, gap: 3, relation: "separate" });
});

test("each option reaches the search", () => {
  assert.equal(leastClearance([...east, ...parked]), null);
  assert.deepEqual(
    [...findEncounters([...east, ...parked], { hold: true })],
    [{ a: "east", b: 8, enter: 10, exit: Infinity, time: 10, gap: 0, relation: "touching" }],
  );
  const both = [...east, ...west];
  assert.equal(findEncounters(both, { tolerance: 2 }).enter[0], 3);
  assert.equal(leastClearance(both, { maxGap: 5 }).gap, 8);
  assert.throws(() => findEncounters(both, { maxEncounters: 0 }), TooManyPairs);
});

test("an encounter with a map names the tile", () => {
  const level = new Index([{ x: 0, y: 0, r: 9 }]);
  const grid = [[0, 0, 1, 0]];
  const map = level.addSolid({ type: "tiles", grid, size: 2, origin: { x: 0, y: 1 }, layer: 2 });
  const [{ a, b, enter, exit }, ...others] = findWallEncounters(east, level);
  assert.deepEqual([a, enter, exit, others], ["east", 4, 6, []]);
  const { solid, column } = level.solidOf({ kind: "wall", index: b });
  assert.deepEqual([solid, column], [map, 2]);
  assert.equal(findWallEncounters(east, level, { mask: 1 }).length, 0);

  refused(() => findWallEncounters(east, []), "level must be an Index");
  level.free();
  refused(() => findWallEncounters(east, level), "it cannot be used after free()");
});

test("bad tracks are refused by row and field", () => {
  const [row] = east;
  for (const [bad, message] of [
    [null, "tracks[1] must be an object"],
    [{ ...row, id: undefined }, "tracks[1].id is missing"],
    [{ ...row, id: NaN }, "tracks[1].id must be a number or a string, not NaN"],
    [{ ...row, t: new Date(0) }, "tracks[1].t must be a number"],
    [{ ...row, r: null }, "tracks[1].r must be a number"],
    [{ ...row, t: 1, x: NaN }, "tracks[1].x is NaN"],
    [{ ...row, x: 1 }, "tracks[0] and tracks[1] give one id two places at one time"],
    [{ ...row, t: 1, r: 2 }, "tracks[0] and tracks[1] give one id two radii"],
  ]) {
    refused(() => findEncounters([row, bad]), message);
  }
  const columns = { id: [1, 2], t: 0, x: [0, 1], y: 0 };
  refused(() => findEncounters({ ...columns, id: [1, {}] }), "tracks.id[1] must be a number or");
  refused(() => findEncounters({ ...columns, id: undefined }), "tracks.id is missing");
  refused(() => findEncounters({ ...columns, t: undefined }), "tracks.t is missing");
  refused(() => findEncountersBetween([], { ...columns, y: [0] }), "second.y has 1 values");
  refused(() => leastClearance("plan.csv"), "tracks must be an array of waypoints");
  refused(() => findEncounters([], { hold: 1 }), "options.hold must be true or false");
  refused(() => findEncounters([], { maxGap: -1 }), "maxGap");
  refused(() => findEncounters([], { radius: 1 }), "options.radius is unknown");
});

test("a misspelt radius gets a warning", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  findEncounters([{ id: 1, t: 0, x: 0, y: 0, R: 1 }]);
  assert.match(warn.mock.calls[0].arguments[0], /a waypoint has "R"/);
});
