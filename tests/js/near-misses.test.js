import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { batch, findCollisions, findCurvedHits, firstCurvedHit, firstHit } from "carom";
import { Index, wallContact, World } from "carom";

// The Python package is tested on the same names. A name gets only one warning in a process, so
// each test below has names of its own.
const path = `${process.env.CAROM_ROOT}/tests/python/field_names.json`;
const names = JSON.parse(readFileSync(path, "utf8"));

const ball = { x: 0, y: 0, r: 1 };
const target = { x: 10, y: 0, r: 1 };
const fence = { x1: 5, y1: -5, x2: 5, y2: 5 };

function warningsOf(work) {
  const { warn } = console;
  const warnings = [];
  console.warn = (message) => warnings.push(message);
  try {
    work();
  } finally {
    console.warn = warn;
  }
  return warnings;
}

/** Doing the work twice gives one warning, which has these words. */
function warnsOnce(work, words) {
  const warnings = warningsOf(() => [work(), work()]);
  assert.equal(warnings.length, 1, words);
  assert.ok(warnings[0].includes(words), warnings[0]);
}

test("a near miss is named, and still ignored", () => {
  const world = new World();
  const plain = world.disc(world.add(ball));
  for (const [field, misses] of Object.entries(names["near misses"])) {
    for (const name of misses) {
      const add = () => assert.deepEqual(world.disc(world.add({ ...ball, [name]: 2 })), plain);
      warnsOnce(add, `has "${name}", which is ignored. Did you mean "${field}"`);
    }
  }
});

test("the caller's own fields get no warning", () => {
  const own = Object.fromEntries(names.own.map((name) => [name, 1]));
  const circle = { ...ball, ...own };
  const wall = { ...fence, ...own };
  const work = () => {
    new World().add(circle);
    new Index([circle], [wall]).setCircles(circle);
    wallContact(circle, wall);
  };
  assert.deepEqual(warningsOf(work), []);
});

test("every form is checked", () => {
  warnsOnce(() => firstHit({ ...ball, "v-x": 1 }, target), 'a circle has "v-x"');
  warnsOnce(() => new Index().firstHit({ ...ball, vx: 1, vY: 1 }), 'a circle has "vY"');
  warnsOnce(() => findCollisions([ball, { ...ball, LAYER: 2 }]), 'a circle has "LAYER"');
  warnsOnce(() => findCollisions({ ...ball, Mask: [1] }), 'a table of circles has "Mask"');
  warnsOnce(() => batch.firstHitTime(ball, { ...target, Vy: [1] }), 'has "Vy"');
  warnsOnce(() => firstCurvedHit({ ...ball, a_y: 1 }, target), 'a trajectory has "a_y"');
  warnsOnce(() => findCurvedHits({ ...ball, grwoth: [1] }, 1), 'trajectories has "grwoth"');
  warnsOnce(() => wallContact(ball, { ...fence, R: 1 }), 'a wall has "R"');
  warnsOnce(() => new World({}, [{ ...fence, GROUP: 1 }]), 'a wall has "GROUP"');
});

test("a class's getters are checked, unless the object has the field too", () => {
  class Body {
    get SENSOR() {
      return true;
    }
  }
  class Ball extends Body {}
  const add = (fields) => new World().add(Object.assign(new Ball(), ball, fields));
  assert.deepEqual(warningsOf(() => add({ sensor: false })), []);
  warnsOnce(add, 'a disc has "SENSOR"');
});

test("a long loop lists the names of few objects, and still finds a near miss that recurs", () => {
  let listed = 0;
  const watched = new Proxy(ball, { ownKeys: () => (++listed, Object.keys(ball)) });
  for (let i = 0; i < 100_000; ++i) firstHit(watched, watched);
  assert.ok(listed < 11_000, `${listed} were listed`);
  const loop = () => Array.from({ length: 300 }, () => firstHit(target, { ...ball, V_Y: 1 }));
  warnsOnce(loop, '"V_Y"');

  findCollisions(Array.from({ length: 20_000 }, (_, x) => ({ x, y: 0, r: 0 })));
  warnsOnce(() => findCollisions([{ ...ball, grup: 1 }]), '"grup"');
});
