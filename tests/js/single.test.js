import assert from "node:assert/strict";
import { test } from "node:test";

import { collides, contact, firstHit, firstWallHit, Index, wallContact, World } from "carom";

import { refused } from "./support.js";

const ball = { x: 0, y: 0, r: 1 };
const fence = { x1: 5, y1: -5, x2: 5, y2: 5 };
const column = new Float64Array(1000);
const useAnIndex = "use new Index([], walls)";

test("a call on one circle says what takes many", () => {
  const index = new Index([ball]);
  const calls = [
    [(many) => collides(ball, many), "b", "use batch.collides"],
    [(many) => firstHit(many, ball), "a", "use batch.firstHitTime"],
    [(many) => contact(many, ball), "a", "call it once for each"],
    [(many) => wallContact(many, fence), "circle", `${useAnIndex}.firstHits(circles, 0)`],
    [(many) => firstWallHit(many, fence), "circle", `${useAnIndex}.firstHits(circles)`],
    [(many) => index.setCircle(0, many), "circle", "use setCircles"],
    [(many) => index.collisions(many), "circle", "use findCollisionsBetween"],
    [(many) => index.firstHit(many), "shot", "use firstHits"],
    [(many) => index.anyHit(many), "shot", "use firstHits"],
    [(many) => index.allHits(many), "shot", "call it once for each"],
    [(many) => new World().add(many), "disc", "use addDiscs"],
  ];
  for (const [call, name, advice] of calls) {
    const wanted = `${name} must be one circle, {x, y, r}`;
    refused(() => call([ball, ball]), `${wanted}, not an array. For many, ${advice}`);
    refused(() => call({ ...ball, y: column }), `${wanted}, not columns. For many, ${advice}`);
  }
});

test("so does a call on one wall or one vector", () => {
  const wanted = "wall must be one wall, {x1, y1, x2, y2}, not an array. For many,";
  refused(() => wallContact(ball, [fence]), `${wanted} ${useAnIndex}.nearest(circle, k)`);
  refused(() => firstWallHit(ball, [fence]), `${wanted} ${useAnIndex}.firstHit(circle)`);
  refused(() => new Index().slide(ball, { x: column, y: 0 }, 1), "move must be one vector, {x, y}");
});

test("the advice for many circles finds those that touch a wall", () => {
  const hits = new Index([], [fence]).firstHits({ x: [0, 4, 5], y: 0, r: 1 }, 0);
  assert.deepEqual(hits.map(Boolean), [false, true, true]);
});
