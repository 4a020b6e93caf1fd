import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { parseCases, replay } from "./replay.js";

const calls = parseCases(readFileSync("cases.jsonl", "utf8"));

test("every call gives the native bits, and a natively saved world resumes", () => {
  const { compared, wrong } = replay(calls);
  assert.deepEqual(wrong, []);
  assert.ok(compared > 25_000);
  const resumed = calls[calls.findIndex(({ name }) => name === "World.load") + 1].result;
  assert.equal(resumed.status, "reached");
  assert.ok(resumed.events.length > 500);
});

test("the comparison sees the last bit, and the sign of zero", () => {
  const args = [
    { x: 0, y: 0, r: 1, vx: 1 },
    { x: 2, y: 0, r: 1 },
  ];
  const results = [
    { enter: 0, exit: 4 },
    { enter: -0, exit: 4 },
    { enter: 0, exit: 4 + 2 ** -50 },
  ];
  const { wrong } = replay(results.map((result) => ({ name: "contactTimes", args, result })));
  assert.deepEqual(
    wrong.map(({ result }) => result),
    results.slice(1),
  );
});
