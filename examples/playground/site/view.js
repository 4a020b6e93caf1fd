// The part of the plane that is shown, and how it maps to pixels.

import { advanced } from "./state.js";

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
const grips = ({ a, b }) => [a, b].flatMap((mover) => [mover, { ...advanced(mover, 1), r: 0 }]);

export class View {
  /**
   * Takes in the circles, and those of their ghosts that would not make specks of them.
   * @param {State} state
   * @param {Answer} answer
   * @param {number} width
   * @param {number} height
   */
  constructor(state, { events, closest }, width, height) {
    const near = bounds(grips(state));
    const later = [closest.time, ...events.map(({ time }) => time + Number(state.frames) / 2)]
      .flatMap((time) => [advanced(state.a, time), advanced(state.b, time)])
      .filter(({ x, y }) => {
        const away = Math.hypot(x - near.centre.x, y - near.centre.y);
        return away <= 1.5 * Math.max(near.width, near.height);
      });
    const all = bounds([...grips(state), ...later]);
    const scale = Math.min((width - 2 * margin) / all.width, (height - 2 * margin) / all.height);
    this.width = width;
    this.height = height;
    this.centre = all.centre;
    /** Pixels in a unit. */
    this.scale = scale > 0 && scale < Infinity ? scale : 40;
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
   * Whether every handle can still be reached.
   * @param {State} state
   */
  holds(state) {
    return grips(state).every((grip) => {
      const { x, y } = this.toPixels(grip);
      const room = Math.min(x, y, this.width - x, this.height - y);
      return room >= grip.r * this.scale + 8;
    });
  }
}
