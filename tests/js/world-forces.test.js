import assert from "node:assert/strict";
import { test } from "node:test";

import { Index, World } from "carom";

import { refused } from "./support.js";

const box = { boundary: "reflect", width: 20, height: 20 };

function near(found, expected) {
  const isNear = (value, i) => Math.abs(value - expected[i]) < 1e-9;
  assert.ok(found.length === expected.length && found.every(isNear), `${found} is not ${expected}`);
}

test("a dropped disc bounces, counts its bounces and falls asleep", () => {
  const world = new World({ ...box, gravity: { x: 0, y: -10 } });
  const ball = world.add({ x: 5, y: 6, r: 1, restitution: 0.5 });
  assert.deepEqual(world.motion(ball), {
    acceleration: { x: 0, y: -10 },
    deceleration: 0,
    growth: 0,
    unwrapped: { x: 5, y: 6 },
    asleep: false,
  });
  near(world.advanceTo(2.8, { asArrays: true }).events.time, [1, 2, 2.5, 2.75]);
  const { wallImpulse, ...counts } = world.totals();
  assert.deepEqual(counts, { bounces: 4, slowBounces: 0, virial: 0 });
  near([wallImpulse], [15 + 7.5 + 3.75 + 1.875]);
  assert.deepEqual(world.advanceTo(9, { keepEvents: false }).events, []);
  assert.deepEqual([world.awake(), world.motion(ball).asleep], [0, true]);
  world.setGravity({ x: 0, y: 2 });
  world.advanceTo(10);
  assert.ok(Math.abs(world.disc(ball).y - 2) < 0.01);
});

test("discs slow down and grow", () => {
  const world = new World(box);
  const [a, b, c] = world.addDiscs({ x: [2, 10, 10], y: [5, 5, 15], r: 1, vx: [4, 0, 0] });
  for (const each of [a, b]) world.setDeceleration(each, 1);
  world.setRadius(c, 0.5);
  world.setGrowth(c, 0.25);
  world.advanceTo(6);
  near(world.discs().x, [8, 12, 10]);
  near(world.discs().r, [1, 1, 2]);
});

test("the new options come back, and make the same world again", () => {
  for (const flag of ["stopPushers", "leaveOnRemove", "saveTotals"]) {
    const given = { gravity: { x: 1, y: -2 }, friction: 0.25, restSpeed: 0.125, [flag]: true };
    const world = World.load(new World(given).save());
    assert.deepEqual(world.options(), { ...new World().options(), ...given });
    assert.equal(new World(world.options()).hash(), world.hash());
  }
});

test("many discs, as objects or as columns, are the same as one at a time", () => {
  const discs = [
    { x: 2, y: 3, r: 1, vx: 0.5, mass: Infinity, layer: 2, group: 7 },
    { x: 8, y: 9, r: 2, vy: -1, restitution: 0.25, mask: 1 << 31, sensor: true },
  ];
  const [single, objects, columns] = [new World(box), new World(box), new World(box)];
  for (const disc of discs) single.add(disc);
  assert.equal(objects.addDiscs(discs)[1], objects.handles()[1]);
  const read = single.discs();
  columns.addDiscs(read);
  assert.deepEqual([objects.hash(), columns.hash()], [single.hash(), single.hash()]);
  assert.deepEqual(read.mass, Float64Array.of(Infinity, 1));
  assert.deepEqual(read.mask, Uint32Array.of(2 ** 32 - 1, 2 ** 31));
  assert.deepEqual(read.sensor, Uint8Array.of(0, 1));
  const sensors = new World();
  sensors.addDiscs({ x: [0, 5], y: 0, r: 1, sensor: [false, true] });
  sensors.addDiscs({ x: Float32Array.of(9), y: 0, r: 1, sensor: 256 });
  assert.deepEqual(sensors.discs().sensor, Uint8Array.of(0, 1, 1));
  const empty = new World();
  assert.deepEqual([empty.addDiscs([]), empty.addDiscs(empty.discs())], [[], []]);
});

test("many discs are steered by their handles, or by the columns that were read", () => {
  const world = new World();
  const x = Float64Array.from({ length: 5000 }, (_, i) => 3 * i);
  const [first, second] = world.addDiscs({ x, y: 0, r: 1 });
  world.remove(first);
  const again = world.add({ x: 0, y: 0, r: 1 });
  const discs = world.discs();
  assert.deepEqual([discs.length, discs.generation[0]], [5000, again.generation]);
  world.setVelocities(discs, { x: 0, y: discs.x });
  world.setPositions([second], [{ x: -9, y: -9 }]);
  world.advanceTo(1);
  assert.deepEqual(world.discs().y.slice(0, 4), Float64Array.of(0, -6, 6, 9));
});

test("events as arrays hold what the objects do", () => {
  const world = new World({ ...box, boundary: "wrap" }, [{ x1: 1, y1: 9, x2: 6, y2: 11 }]);
  world.remove(world.add({ x: 1, y: 1, r: 1 }));
  const sensor = [0, 0, 0, 1];
  world.addDiscs({ x: [3, 9, 13, 17], y: 4, r: 1.5, vx: [3, -1, 2, 0], vy: [1, 2, -3, 0], sensor });
  const { events } = world.copy().advanceTo(300);
  const arrays = world.advanceTo(300, { asArrays: true }).events;
  const rebuilt = Array.from({ length: arrays.length }, (_, i) => ({
    type: ["bounce", "enter", "leave", "wrap"][arrays.type[i]],
    party: ["disc", "wall", "side"][arrays.party[i]],
    time: arrays.time[i],
    a: { index: arrays.a[i], generation: arrays.aGeneration[i] },
    b: { index: arrays.b[i], generation: arrays.bGeneration[i] },
    point: { x: arrays.x[i], y: arrays.y[i] },
    normal: { x: arrays.nx[i], y: arrays.ny[i] },
    impulse: arrays.impulse[i],
  }));
  assert.deepEqual(rebuilt, events);
  assert.deepEqual([new Set(arrays.type).size, new Set(arrays.party).size], [4, 3]);
  assert.equal(new World().advanceTo(1, { asArrays: true }).events.length, 0);
});

test("a world takes an index's level, its edits and a bumper", () => {
  const index = new Index();
  const origin = { x: 6, y: 4 };
  const map = index.addSolid({ type: "tiles", grid: [[0, 1, 1]], size: 2, origin });
  const world = new World(box);
  world.setSolids(index.solids());
  world.setTile(map, 1, 0, false);
  world.setWallRestitution(map, 2);
  assert.equal(world.wallRestitution(map), 2);
  const ball = world.add({ x: 2, y: 5, r: 1, vx: 1 });
  const [{ b }] = world.advanceTo(8).events;
  assert.equal(world.solidOf({ kind: "wall", index: b.index }).column, 2);
  near([world.disc(ball).x], [7]);
  world.setWallRestitution(map, null);
  assert.equal(world.wallRestitution(map), null);

  const ring = world.addSolid({ type: "ring", x: 9, y: 15, r: 1, group: 4 });
  assert.equal(world.copy().solidOf({ kind: "wall", index: ring.index }).solid, ring);
  world.moveSolid(ring, { x: 3, y: 0 });
  world.enableSolid(ring, false);
  world.removeSolid(map);
  const [free, { solid, enabled }] = world.solids();
  assert.deepEqual([free.solid, solid.x, solid.group, enabled], [null, 12, 4, false]);
});

test("queries see discs, sides and sensors, and give the very handles", () => {
  const world = new World(box);
  const discs = { x: [2, 10, 15], y: 5, r: 1, vx: [0, -1, 0], sensor: [0, 0, 1] };
  const [cue, ball] = world.addDiscs(discs);
  const shot = { x: 2, y: 5, r: 1, vx: 1 };
  const { target, time, point, normal } = world.firstHit(shot, Infinity, { ignore: [cue] });
  assert.ok(target.handle === ball);
  assert.deepEqual([time, point, normal], [3, { x: 6, y: 5 }, { x: 1, y: 0 }]);
  assert.equal(world.firstHit(shot, 2, { start: "skip" }), null);
  const hits = world.allHits(shot, Infinity, { ignore: [cue], holdStill: true, sensors: true });
  assert.deepEqual(
    hits.map((hit) => `${hit.target.party} ${hit.time}`),
    ["disc 6", "disc 11", "side 17"],
  );
  const [found, ...others] = world.collisions({ x: 12, y: 5, r: 3 });
  assert.ok(found.handle === ball && others.length === 0);
});

test("bad input to the new calls is named, and changes nothing", () => {
  const world = new World({ ...box, gravity: { x: 0, y: -1 } });
  const good = { x: 9, y: 2, r: 1 };
  const a = world.add(good);
  const hash = world.hash();
  refused(() => new World({ gravity: -10 }), "options.gravity must be an object");
  refused(() => new World({ stopPushers: 1 }), "options.stopPushers must be true or false");
  refused(() => world.addDiscs(7), "discs must be an array of discs, or columns");
  refused(() => world.addDiscs([good, { x: 1, y: 1 }]), "discs[1].r is missing");
  refused(() => world.addDiscs([good, { ...good, mass: -1 }]), "discs[1].mass");
  refused(() => world.addDiscs({ ...good, x: [1, 2], vy: [1] }), "discs.vy has 1 values");
  refused(() => world.addDiscs({ ...good, layer: 0.5 }), "discs.layer must be an integer");
  refused(() => world.addDiscs({ ...good, sensor: ["yes"] }), "discs.sensor[0] must be");
  refused(() => world.setVelocities(a, { x: 1, y: 1 }), "handles must be an array of handles");
  refused(() => world.setVelocities([a], []), "velocities has 0 values, not 1");
  refused(() => world.setPositions([a], { x: [NaN], y: 1 }), "positions[0]");
  refused(() => world.setRadius(a, "2"), "radius must be a number");
  refused(() => world.setDeceleration(a, 1), "disc 0 cannot have both gravity and a deceleration");
  refused(() => world.setWallRestitution({ index: 0, generation: 0 }), "restitution is missing");
  refused(() => world.advanceTo(1, { keepEvents: 0 }), "options.keepEvents must be true or false");
  refused(() => world.firstHit(good, 1, { tolerance: 1 }), "options.tolerance is unknown");
  assert.equal(world.hash(), hash);
});
