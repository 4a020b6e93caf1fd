// The pool table's rules, without a browser. SITE names the built site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { readShots, rounded, writeShots } from "../site/pool-address.js";
import { seededRandom } from "../site/random.js";

// Node has no import map, so the module is pointed at the site's copy of Carom by hand.
const source = readFileSync(new URL("../site/pool-table.js", import.meta.url), "utf8");
const carom = JSON.stringify(pathToFileURL(`${process.env.SITE}/carom/carom.js`));
const { Table } = await import(
  `data:text/javascript,${encodeURIComponent(source.replace('from "carom"', `from ${carom}`))}`
);

const random = seededRandom();
const shots = Array.from({ length: 30 }, () =>
  rounded({ x: 400 * random() - 200, y: 400 * random() - 200 }),
);

test("an address gives back the bits of its shots", () => {
  const all = [...shots, rounded({ x: -0.001, y: 100 }), { x: 1e-9, y: 0 }];
  assert.deepEqual(readShots(writeShots(all)), all);
});

test("any frame rate gives the same game, and no ball leaves but by a pocket", () => {
  const [atOnce, inFrames] = [new Table(), new Table()];
  for (const shot of shots) {
    for (const table of [atOnce, inFrames]) table.shoot(shot);
    atOnce.roll();
    while (inFrames.isRolling) inFrames.roll(random() / 10);
    assert.equal(inFrames.world.hash(), atOnce.world.hash());
    for (const ball of atOnce.balls.keys()) {
      const { x, y } = atOnce.world.disc(ball);
      assert.ok(x > 0 && x < 100 && y > 0 && y < 50, `a ball is at ${x}, ${y}`);
    }
  }
  assert.ok(atOnce.balls.size < 16);
});

test("the ghost is where the cue ball stops or strikes, and a cushion has its restitution", () => {
  const table = new Table();
  const near = (found, expected) => assert.ok(Math.abs(found - expected) < 1e-9, String(found));
  // It starts at x = 25, and rolls v² / 24.
  near(table.aim({ x: 12, y: 0 }).ghost.x, 31);
  near(table.aim({ x: 200, y: 0 }).ghost.x, 72 - 3);
  table.shoot({ x: -36, y: 0 });
  table.roll();
  near(table.cue.x, 1.5 + 0.8 ** 2 * (54 - 23.5));
});
