// Where the knobs go, so that none covers another or a circle's centre.

import { bearing, distance, toward } from "./shapes.js";
import { around } from "./sketch.js";
import { accelerates, advanced, names, tips } from "./state.js";

/** @import { Vec2 } from "carom" */
/** @import { State } from "./state.js" */
/** @import { View } from "./view.js" */

/**
 * The "body" is the circle where the time slider has taken it. The rest are at time 0.
 * @typedef {"body" | "centre" | "radius" | "velocity" | "acceleration"} Part
 * @typedef {Record<Part, Vec2>} Knobs In pixels.
 */

/** In pixels. A knob keeps this far from the others, so that a finger can pick up each. */
export const clearance = 32;

/**
 * Points around a circle, starting from one side.
 * @type {(centre: Vec2, radius: number, first: number) => Vec2[]}
 */
const ring = (centre, radius, first) => around(centre, radius, first).map(({ at }) => at);

/**
 * The knob of a velocity or an acceleration is at the tip of its arrow, and a radius's is on the
 * rim, opposite the velocity. Where that place is taken, the knob stands off to the first that is
 * clear.
 * @type {(state: State, view: View) => Record<"a" | "b", Knobs>}
 */
export function placeKnobs(state, view) {
  const circles = names.map((name) => {
    const mover = state[name];
    const points = [mover, advanced(mover, state.time), ...tips(mover)];
    const [centre, body, tip, pull] = points.map(view.toPixels);
    const heading = distance(centre, tip) > 0 ? bearing(centre, tip) : -Math.PI / 4;
    return { centre, body, tip, pull, heading, rim: Math.max(mover.r * view.scale, clearance) };
  });
  const taken = circles.flatMap(({ centre, body }) => [centre, body]);
  /** @type {(places: Vec2[]) => Vec2} */
  const take = (places) => {
    // A place that was put at the clearance may come out a rounding error nearer.
    const clear = places.filter((at) => taken.every((knob) => distance(at, knob) > clearance - 1));
    const place = clear[0] ?? places[0];
    taken.push(place);
    return place;
  };
  /** @type {(centre: Vec2, tip: Vec2, heading: number) => Vec2} */
  const takeTip = (centre, tip, heading) =>
    take([
      toward(centre, heading, Math.max(distance(centre, tip), clearance)),
      ...ring(tip, clearance, heading - Math.PI / 2),
      ...ring(tip, 2 * clearance, heading - Math.PI / 2),
    ]);
  const velocities = circles.map(({ centre, tip, heading }) => takeTip(centre, tip, heading));
  /** @type {(circle: {centre: Vec2, pull: Vec2}) => Vec2} */
  const takePull = ({ centre, pull }) => takeTip(centre, pull, bearing(centre, pull));
  const pulls = names.map((name, i) => (accelerates(state[name]) ? takePull(circles[i]) : null));
  const radii = circles.map(({ centre, heading, rim }) =>
    take([rim, rim + clearance].flatMap((away) => ring(centre, away, heading + Math.PI))),
  );
  const [a, b] = circles.map(({ centre, body }, i) => {
    // The knob of an acceleration of 0 is seldom shown, so it displaces no other.
    const acceleration = pulls[i] ?? takePull(circles[i]);
    return { centre, body, velocity: velocities[i], radius: radii[i], acceleration };
  });
  return { a, b };
}
