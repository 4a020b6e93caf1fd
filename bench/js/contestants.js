// Each way to find the colliding pairs of a crowd.
import RAPIER from "@dimforge/rapier2d-simd-compat";
import { Circle, System } from "check2d";
import Flatbush from "flatbush";

import { findCollisions } from "../../bindings/js/dist/carom.js";

/** @typedef {{ a: ArrayLike<number>, b: ArrayLike<number> }} Pairs With a < b, in any order. */
/** @typedef {{ search: () => Pairs, free?: () => void }} Prepared Only `search` is timed. */
/** @typedef {(crowd: import("./scenes.js").Crowd) => Prepared} Contestant */

await RAPIER.init();

/** @returns {{ a: number[], b: number[] }} */
function noPairs() {
  return { a: [], b: [] };
}

/** @type {Contestant} */
function columns(crowd) {
  return { search: () => findCollisions(crowd) };
}

/** @type {Contestant} */
function objects({ x, y, r }) {
  const circles = Array.from(x, (_, i) => ({ x: x[i], y: y[i], r: r[i] }));
  return { search: () => findCollisions(circles) };
}

/** @type {(nodeSize: number) => Contestant} */
function flatbush(nodeSize) {
  return ({ x, y, r }) => ({
    search() {
      const tree = new Flatbush(x.length, nodeSize);
      for (let i = 0; i < x.length; ++i) {
        tree.add(x[i] - r[i], y[i] - r[i], x[i] + r[i], y[i] + r[i]);
      }
      tree.finish();
      const pairs = noPairs();
      let a = 0;
      const test = (/** @type {number} */ b) => {
        if (a < b && (x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 <= (r[a] + r[b]) ** 2) {
          pairs.a.push(a);
          pairs.b.push(b);
        }
        return false;
      };
      for (; a < x.length; ++a) {
        tree.search(x[a] - r[a], y[a] - r[a], x[a] + r[a], y[a] + r[a], test);
      }
      return pairs;
    },
  });
}

/** @type {Contestant} */
function check2d({ x, y, r }) {
  const bodies = Array.from(x, (_, i) => {
    const body = new Circle({ x: x[i], y: y[i] }, r[i], { userData: i });
    body.bbox = body.getAABBAsBBox();
    return Object.assign(body, body.bbox);
  });
  return {
    search() {
      const system = new System();
      system.load(bodies);
      const pairs = noPairs();
      system.checkAll(({ a, b }) => {
        if (a.userData > b.userData) return;
        pairs.a.push(a.userData);
        pairs.b.push(b.userData);
      });
      return pairs;
    },
  };
}

/** @type {Contestant} */
function rapier({ x, y, r }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const colliders = Array.from(x, (_, i) => {
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.fixed().setTranslation(x[i], y[i]));
    const ball = RAPIER.ColliderDesc.ball(r[i]).setSensor(true);
    const { FIXED_FIXED } = RAPIER.ActiveCollisionTypes;
    return world.createCollider(ball.setActiveCollisionTypes(FIXED_FIXED), body);
  });
  const rows = new Map(colliders.map((collider, i) => [collider, i]));
  return {
    search() {
      world.step();
      const pairs = noPairs();
      colliders.forEach((first, a) => {
        world.intersectionPairsWith(first, (second) => {
          const b = rows.get(second) ?? 0;
          if (a > b || !world.intersectionPair(first, second)) return;
          pairs.a.push(a);
          pairs.b.push(b);
        });
      });
      return pairs;
    },
    free: () => world.free(),
  };
}

/** Each with its settings, of which the fastest counts. @type {Record<string, Contestant[]>} */
export const contestants = {
  Carom: [columns],
  "Carom, objects": [objects],
  flatbush: [4, 8, 16].map(flatbush),
  "detect-collisions": [check2d],
  Rapier: [rapier],
};
