// The part of the plane that is shown, and how it maps to pixels.

import { accelerates, advanced, tips } from "./state.js";

/** @import { Circle, Vec2 } from "carom" */
/** @import { Answer } from "./answer.js" */
/** @import { State } from "./state.js" */

const margin = 40;

/** @param {Circle[]} circles */
function bounds(circles) {
  const [left, right, bottom, top] = [
    Math.min(...circles.map(({ x, r }) => x - r)),
    Math.max(...circles.map(({ x, r }) => x + r)),
    Math.min(...circles.map(({ y, r }) => y - r)),
    Math.max(...circles.map(({ y, r }) => y + r)),
  ];
  const centre = { x: left / 2 + right / 2, y: bottom / 2 + top / 2 };
  return { centre, width: right - left, height: top - bottom };
}

/**
 * The circles and the tips of their arrows.
 * @param {State} state
 */
const grips = ({ a, b }) =>
  [a, b].flatMap((mover) => [mover, ...tips(mover).map((tip) => ({ ...tip, r: 0 }))]);

/**
 * The circles where the time slider has taken them.
 * @param {State} state
 */
const bodies = ({ a, b, time }) => [advanced(a, time), advanced(b, time)];

/**
 * The circles at the start, and those of their ghosts and arcs that would not make specks of them.
 * @type {(state: State, answer: Answer) => Circle[]}
 */
function scene(state, { events, closest }) {
  const near = bounds(grips(state));
  const times = [closest.time, ...events.map(({ time }) => time + Number(state.frames) / 2)];
  const steps = accelerates(state.a) || accelerates(state.b) ? 16 : 0;
  const between = Array.from({ length: steps }, (_, i) => (Math.max(0, ...times) * i) / steps);
  const later = [...times, ...between]
    .flatMap((time) => bodies({ ...state, time }))
    .filter(({ x, y }) => {
      const away = Math.hypot(x - near.centre.x, y - near.centre.y);
      return away <= 1.5 * Math.max(near.width, near.height);
    });
  return [...grips(state), ...later];
}

/**
 * The nearest value to `wanted` that is within `slack` of `middle`, unless those have overflowed.
 * @type {(wanted: number, middle: number, slack: number) => number}
 */
function within(wanted, middle, slack) {
  const value = Math.min(Math.max(wanted, middle - slack), middle + slack);
  return Number.isFinite(value) ? value : wanted;
}

export class View {
  /**
   * Takes in the scene, then pans and zooms out as little as keeps both circles in the picture at
   * the time that is shown.
   * @param {State} state
   * @param {Answer} answer
   * @param {number} width
   * @param {number} height
   */
  constructor(state, answer, width, height) {
    const [across, down] = [width - 2 * margin, height - 2 * margin];
    const [home, shown] = [bounds(scene(state, answer)), bounds(bodies(state))];
    const scales = [home, shown]
      .map((box) => Math.min(across / box.width, down / box.height))
      .filter((scale) => scale > 0 && scale < Infinity);
    this.width = width;
    this.height = height;
    /** Pixels in a unit. */
    this.scale = scales.length > 0 ? Math.min(...scales) : 40;
    this.centre = {
      x: within(home.centre.x, shown.centre.x, (across / this.scale - shown.width) / 2),
      y: within(home.centre.y, shown.centre.y, (down / this.scale - shown.height) / 2),
    };
    /** What dragging snaps to: a power of two, so that circles can be made to touch exactly. */
    this.step = 2 ** Math.round(Math.log2(6 / this.scale));
  }

  /** @type {(point: Vec2) => Vec2} */
  toPixels = ({ x, y }) => ({
    x: this.width / 2 + (x - this.centre.x) * this.scale,
    y: this.height / 2 - (y - this.centre.y) * this.scale,
  });

  /** @type {(pixel: Vec2) => Vec2} */
  fromPixels = ({ x, y }) => ({
    x: this.centre.x + (x - this.width / 2) / this.scale,
    y: this.centre.y - (y - this.height / 2) / this.scale,
  });

  /**
   * Whether both circles are in the picture and, at the start, the tips of their arrows too.
   * @param {State} state
   */
  holds(state) {
    return (state.time === 0 ? grips : bodies)(state).every((grip) => {
      const { x, y } = this.toPixels(grip);
      const room = Math.min(x, y, this.width - x, this.height - y);
      return room >= grip.r * this.scale + 8;
    });
  }
}
