import assert from "node:assert/strict";
import { test } from "node:test";

import { Index } from "carom";

import { refused } from "./support.js";

const ray = { x: 0, y: 0, r: 0, vx: 1 };
const crate = { type: "box", x0: 4, y0: -1, x1: 6, y1: 1 };
const allBits = 2 ** 32 - 1;

/** In the lower row, which the ray runs along, the tiles from x = 12 to 16 are solid. */
const rows = [
  [0, 1, 1],
  [1, 0, 0],
];
const map = { type: "tiles", grid: rows, size: 2, origin: { x: 10, y: -1 } };

function holding(...solids) {
  const index = new Index();
  return [index, ...solids.map((solid) => index.addSolid(solid))];
}

test("each type of solid is met, moved, hidden and removed", () => {
  const arrow = { x: new Float32Array([6, 12, 6, 8]), y: [-2, 0, 2, 0] };
  const solids = [
    [{ type: "wall", x1: 3, y1: -1, x2: 3, y2: 1 }, 3],
    [crate, 4],
    [{ type: "polygon", corners: arrow }, 8],
    [{ type: "polygon", corners: arrow.y.map((y, i) => ({ x: arrow.x[i], y })) }, 8],
    [map, 12],
    [{ type: "ring", x: 0, y: 3, r: 5 }, 4],
  ];
  const index = new Index();
  solids.forEach(([solid, time], generation) => {
    const id = index.addSolid(solid);
    assert.deepEqual([id, index.firstHit(ray).time], [{ index: 0, generation }, time]);
    index.enableSolid(id, false);
    index.moveSolid(id, { x: 0.5, y: 0 });
    assert.equal(index.firstHit(ray), null);
    index.enableSolid(id, true);
    assert.equal(index.firstHit(ray).time, time + 0.5);
    index.removeSolid(id);
    refused(() => index.removeSolid(id), "solid 0 has been removed");
  });
});

test("every form of a grid gives the same map", () => {
  const flat = rows.flat();
  for (const form of [
    {},
    { grid: rows.map((row) => Uint8Array.from(row)), columns: 3, rows: 2 },
    { grid: rows.map((row) => row.map(Boolean)) },
    { grid: flat, columns: 3 },
    { grid: Uint8Array.from(flat), columns: 3, rows: 2 },
    { grid: Uint32Array.from(flat, (tile) => 256 * tile), columns: 3 },
    { grid: Float64Array.from(flat, (tile) => tile / 2), columns: 3 },
  ]) {
    const [{ solid }] = holding({ ...map, ...form })[0].solids();
    const filters = { layer: 1, mask: allBits, group: 0 };
    const grid = Uint8Array.from(flat);
    assert.deepEqual(solid, { ...map, columns: 3, rows: 2, grid, ...filters });
  }
});

test("a map that makes the memory grow arrives whole", () => {
  const grid = Array.from({ length: 5000 }, () => new Uint8Array(5000));
  grid[4999][4998] = 1;
  const [index] = holding({ type: "tiles", grid });
  assert.equal(index.firstHit({ ...ray, y: 4999.5 }).time, 4998);
  index.free();
});

test("a hit names its solid and its tile, and a snapshot shuts the door again", () => {
  const [index, , level] = holding({ ...crate, layer: 2 }, { ...map, layer: 4, group: 9 });
  const [copy, saved] = [index.copy(), index.solids()];
  index.setTile(level, 1, 0, false);
  const hit = index.firstHit(ray, 50, { mask: 4 });
  assert.equal(hit.time, 14);
  assert.deepEqual(index.solidOf(hit.target), { solid: level, isTile: true, column: 2, row: 0 });
  assert.equal(index.solidOf(hit.target).solid, level);
  assert.equal(copy.solidOf(hit.target).solid, level);

  index.removeSolid(level);
  assert.deepEqual(index.solids()[1], { solid: null, generation: 1, enabled: false, firstTile: 0 });
  index.setSolids(saved);
  assert.deepEqual(index.allHits(ray), copy.allHits(ray));
  assert.equal(index.firstHit(ray, 50, { mask: 4 }).time, 12);
  assert.equal(index.firstHit(ray, 50, { mask: 4, group: 9 }), null);
  index.setSolids([{ solid: null }, { solid: crate }]);
  assert.deepEqual(index.allHits(ray), [{ target: { kind: "wall", index: 1 }, time: 4 }]);
});

test("nearest lists circles and solids that were added later", () => {
  const [index] = holding(crate);
  assert.deepEqual([index.addCircle({ x: 2, y: 0, r: 1 }), index.addCircle(ray)], [0, 1]);
  index.removeCircle(1);
  assert.equal(index.addCircle({ x: 9, y: 0, r: 1, layer: 2 }), 1);
  const gaps = (options) => index.nearest(ray, Infinity, options).map(({ gap }) => gap);
  assert.deepEqual([gaps(), gaps({ mask: 1 })], [[1, 4, 8], [1, 4]]);
});

test("a cast can hold the circles still", () => {
  const index = new Index([{ x: 10, y: 0, r: 1, vx: -2 }]);
  const hit = index.firstHit(ray, 50, { holdStill: true });
  assert.deepEqual([index.firstHit(ray, 50, { holdStill: false }).time, hit.time], [3, 9]);
  assert.equal(index.describeCast(ray, hit, { holdStill: true }).exit, 11);
  assert.equal(index.bounce(ray, 50, { holdStill: true }).time, 9);
});

test("a spawn is pushed out of a crate, unless that is too far", () => {
  const [index] = holding(crate);
  const spawn = { x: 4.25, y: 0, r: 0.5 };
  const { x, y } = index.pushOut(spawn);
  assert.ok(x <= 3.5 && x > 3.49 && Math.abs(y) < 0.01);
  assert.equal(index.pushOut(spawn, 0.5), null);
  assert.deepEqual(index.pushOut(spawn, 0.5, { mask: 2 }), { x: 4.25, y: 0 });
});

test("a ray bounces across a ring, and a long list of ricochets comes whole", () => {
  const [index] = holding({ type: "ring", x: 0, y: 0, r: 2 });
  const { circle, stopped, met } = index.bounce(ray, 2001);
  assert.deepEqual([met.length, stopped, circle.vx], [500, false, 1]);
  assert.ok(met.every(({ time }, i) => Math.abs(time - 2 - 4 * i) < 1e-9));
  const end = (options) => Math.round(index.bounce(ray, 11, options).time);
  assert.equal(end({ maxBounces: 1 }), 6);
  assert.equal(end({ maxBounces: 1, restitution: 0.5 }), 10);
  assert.equal(end({ maxBounces: Infinity }), 11);
  assert.equal(end({ stopMask: 1 }), 2);
  assert.equal(end({ stopMask: 1, ignore: [met[0].target] }), 11);
});

test("a bad solid or edit is named, and changes nothing", () => {
  const [index, box, level] = holding(crate, map);
  const before = index.solids();
  const bowTie = { x: [0, 1, 1, 0], y: [0, 1, 0, 1] };
  for (const [solid, message] of [
    [{ x: 0, y: 0, r: 1 }, 'solid.type is missing: it must be "wall" or "box" or'],
    [{ ...crate, type: "none" }, "solid.type must be"],
    [{ ...crate, x1: undefined }, "solid.x1 is missing"],
    [{ ...crate, x1: 4 }, "box.x1 is not greater than box.x0"],
    [{ ...crate, layer: 0.5 }, "solid.layer must be an integer"],
    [{ type: "polygon", corners: bowTie }, "polygon crosses or touches itself"],
    [{ type: "polygon", corners: [[0, 0]] }, "solid.corners[0] must be an object, not an array"],
    [{ type: "polygon", corners: { ...bowTie, y: [0] } }, "solid.corners.y has 1 values, not 4"],
    [{ type: "polygon", corners: new Float64Array(6) }, "solid.corners must be an array of {x, y}"],
    [{ ...map, grid: [] }, "solid.grid has no tiles"],
    [{ ...map, grid: [[0, 1], [1]] }, "solid.grid[1] has 1 tiles, not 2"],
    [{ ...map, grid: [[0, NaN]] }, "solid.grid[0][1] must be a number, true or false, not NaN"],
    [{ ...map, grid: ["#.", ".#"] }, 'solid.grid[0] must be a tile or a row of tiles, not "#."'],
    [{ ...map, grid: [0, 1] }, "solid.columns is missing: a flat grid needs it"],
    [{ ...map, grid: [0, 1, 0], columns: 2 }, "solid.grid has 3 tiles, which is not 2 rows of 2"],
    [{ ...map, rows: 3 }, "solid.grid has 2 rows, not 3"],
    [{ ...map, origin: { x: 0 } }, "solid.origin.y is missing"],
  ]) {
    refused(() => index.addSolid(solid), message);
  }
  refused(() => index.setSolids([crate]), "solids[0].solid is missing");
  refused(() => index.setSolids([{ solid: { ...crate, y0: NaN } }]), "solids[0]: box.y0 is NaN");
  refused(() => index.removeSolid(0), "id must be an object, not 0");
  refused(() => index.enableSolid(box), "enabled is missing");
  refused(() => index.setTile(box, 0, 0, true), "solid 0 is not a map");
  refused(() => index.setTile(level, 3, 0, true), "column is 3, but the map has");
  refused(() => index.setTile(level, 0.5, 0, true), "column must be a whole number");
  refused(() => index.setTile(level, 0, 0, 1), "solid must be true or false");
  refused(() => index.bounce(ray), "until is missing");
  refused(() => index.bounce(ray, 1, { tolerance: 1 }), "options.tolerance is unknown");
  assert.deepEqual(index.solids(), before);
});
