// The quartic, Ferrari's formula, and the address of circles that accelerate.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ferrari, hasRepeatedRoot, quartic, signAt } from "../site/quartic.js";
import { fromAddress, presets, toAddress } from "../site/state.js";

const circlesOf = (hash) => Object.values(fromAddress(hash)).slice(0, 2);

test("the thrown ball's quartic is (t − 1)(t − 2)(t − 5)(t − 6)", () => {
  const [a, b] = circlesOf(presets["Thrown ball"]);
  assert.deepEqual(quartic(a, b).coefficients, [1, -14, 65, -112, 60]);
  assert.deepEqual(ferrari(a, b), { roots: [1, 2, 5, 6], time: 1 });
  assert.deepEqual([0, 1, 1.5, 3].map((time) => signAt(a, b, time)), [1, 0, -1, 1]);
  assert.equal(hasRepeatedRoot(a, b), false);
});

test("Ferrari's formula finds the roots of a quartic without symmetry", () => {
  // The exact quartic changes sign at each.
  for (const hash of ["#a=-7,0,1,2,-4,0,2&b=0,0,4", "#a=-7,-6,1,2,7,0,-2&b=0.125,0,4"]) {
    const [a, b] = circlesOf(hash);
    const { roots } = ferrari(a, b);
    assert.equal(roots.length, a.ay > 0 ? 2 : 4);
    for (const root of roots) assert.equal(signAt(a, b, root - 1e-9), -signAt(a, b, root + 1e-9));
  }
});

test("a ball whose highest point touches the target has a repeated root", () => {
  assert.equal(hasRepeatedRoot(...circlesOf("#a=0,0,1,0,4,0,-2&b=0,6,1")), true);
});

test("an address has the acceleration only of a circle that has one", () => {
  for (const hash of Object.values(presets)) assert.equal(toAddress(fromAddress(hash)), hash);
  const { a } = fromAddress("#a=1,2,3,4,5&b=0,0,1&t=-1");
  assert.deepEqual(a, { x: 1, y: 2, r: 3, vx: 4, vy: 5, ax: 0, ay: 0 });
  assert.throws(() => fromAddress("#a=1,2,3,4,5,6&b=0,0,1"), /a must be x,y,r or/);
  assert.throws(() => fromAddress("#a=1,2,3,4,5,6,7&b=0,0,1&t=-1"), /t must not be negative/);
});
