import assert from "node:assert/strict";
import { test } from "node:test";

import { World } from "carom";

import { refused } from "./support.js";

/** Two discs swap velocities at time 4, and reach the sides at 12 and 14. */
function headOn() {
  const world = new World({ boundary: "reflect", width: 22, height: 10 });
  const a = world.add({ x: 5, y: 5, r: 1, vx: 1 });
  const b = world.add({ x: 15, y: 5, r: 1, vx: -1, size: "the caller's own" });
  return { world, a, b };
}

test("events carry the very handles that add gave", () => {
  const { world, a, b } = headOn();
  const { status, events } = world.advanceTo(14);
  assert.equal(status, "reached");
  assert.deepEqual(
    events.map(({ time, party }) => `${party} ${time}`),
    ["disc 4", "side 12", "side 14"],
  );
  assert.ok(events[0].a === a && events[0].b === b && world.copy().handles()[1] === b);
});

test("a callback may change the world", () => {
  const { world, a, b } = headOn();
  const onEvent = (event) => {
    assert.equal(world.time, 4);
    world.remove(event.b);
    world.setPosition(a, { x: 3, y: 3 });
    world.setVelocity(a, { x: 0, y: 2 });
  };
  assert.deepEqual(world.advanceTo(5, { onEvent }).events, []);
  assert.deepEqual([world.size, world.contains(b), world.disc(a).y], [1, false, 5]);
  refused(() => world.disc(b), "handle 1");
});

test("a pause and a callback's error leave the world at the event, ready to go on", () => {
  const { world } = headOn();
  const error = new Error("the caller's own");
  const onEvent = () => {
    throw error;
  };
  assert.throws(() => world.advanceTo(99, { onEvent }), error);
  assert.equal(world.time, 4);
  assert.equal(world.advanceTo(99, { maxEvents: 1 }).status, "paused");
  assert.equal(world.time, 12);
  const unbroken = headOn().world;
  for (const each of [world, unbroken]) each.advanceTo(99);
  assert.equal(world.hash(), unbroken.hash());
});

test("shouldPause pauses without an error, and keeps the events", () => {
  const { world } = headOn();
  const { status, events } = world.advanceTo(99, { shouldPause: () => world.time > 5 });
  assert.deepEqual([status, events.length, world.time], ["paused", 2, 12]);
  const error = new Error("the caller's own");
  const shouldPause = () => {
    throw error;
  };
  assert.throws(() => world.advanceTo(99, { shouldPause }), error);
  refused(() => world.advanceTo(99, { shouldPause: 1 }), "options.shouldPause must be a function");
  assert.equal(world.advanceTo(99, { onEvent: () => false }).status, "reached");
});

test("shouldPause is asked while no event happens", () => {
  const world = new World();
  for (let i = 0; i < 200; ++i) {
    world.add({ x: -3 * i, y: 0, r: 1, vx: 1 });
    world.add({ x: 3 * i, y: 3, r: 1 });
  }
  assert.equal(world.advanceTo(1e12, { shouldPause: () => true }).status, "paused");
});

test("a world's options and walls make the same world again", () => {
  const walls = [{ x1: 1, y1: 1, x2: 2, y2: 2, group: 3 }];
  const world = new World({ boundary: "wrap", width: 9, height: 8, jamBounces: 77 }, walls);
  assert.equal(new World(world.options(), world.walls()).hash(), world.hash());
});

test("a callback may advance another world, or free its own", () => {
  const [outer, inner] = [headOn().world, headOn().world];
  const seen = [];
  const onEvent = ({ time }) => {
    inner.advanceTo(time, { onEvent: (event) => seen.push(-event.time) });
    seen.push(time);
    outer.free();
  };
  outer.advanceTo(14, { onEvent });
  assert.deepEqual(seen, [-4, 4, -12, 12, -14, 14]);
  refused(() => outer.time, "it cannot be used after free()");
});

test("a disc that is wedged jams", () => {
  const world = new World({ boundary: "reflect", width: 2, height: 9, jamBounces: 10 });
  const wedged = world.add({ x: 1, y: 5, r: 1, vx: 1 });
  const { status, jam } = world.advanceTo(1);
  assert.ok(status === "jammed" && jam.a === wedged);
});

test("free, and the garbage collector, give the memory back", async () => {
  const world = new World();
  for (let i = 0; i < 20_000; ++i) world.add({ x: 3 * i, y: 0, r: 1 });
  const before = process.memoryUsage.rss();
  // Either half would take more than 200 MB if it were kept.
  for (let i = 0; i < 100; ++i) world.copy().free();
  for (let i = 0; i < 100; ++i) {
    world.copy();
    if (i % 5 === 0) globalThis.gc();
    await new Promise(setImmediate);
  }
  assert.ok(world.save().length > 2e6);
  assert.ok(process.memoryUsage.rss() - before < 150e6);
});

test("bad input is named, and changes nothing", () => {
  const { world } = headOn();
  const hash = world.hash();
  refused(() => new World({ boundary: "box" }), 'options.boundary must be "open" or');
  refused(() => world.add({ x: 9, y: 2 }), "disc.r is missing");
  refused(() => world.add({ x: 9, y: 2, r: 1, mass: -1 }), "disc.mass");
  refused(() => world.add({ x: 9, y: 2, r: 1, sensor: 1 }), "disc.sensor must be true or false");
  refused(() => world.remove(0), "handle must be an object, not 0");
  refused(() => world.advanceTo(NaN), "time is NaN");
  refused(() => world.advanceTo(9, { onEvent: true }), "options.onEvent must be a function");
  refused(() => World.load(world.save().subarray(0, -1)), "the saved world is damaged");
  refused(() => World.load("text"), "bytes must be a Uint8Array");
  assert.equal(world.hash(), hash);
});
