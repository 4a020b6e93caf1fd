// A drawing whose labels keep out of the way of its strokes, its knobs and each other.

import { circle, label, line, toward } from "./shapes.js";

/** @import { Vec2 } from "carom" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box About its middle.
 * @typedef {{at: Vec2, side: number}} Place A point, and the direction from it to a label.
 */

/** What a label pays for covering a dot of a stroke, and for covering a knob or a label. */
const [strokeCost, solidCost] = [1, 1000];
/** The dots that stand for a stroke, as shares of its length. */
const dots = Array.from({ length: 40 }, (_, i) => i / 40);

/** @type {(p: Box, q: Box) => boolean} */
const meet = (p, q) =>
  2 * Math.abs(p.x - q.x) < p.width + q.width && 2 * Math.abs(p.y - q.y) < p.height + q.height;

/** Labels know only of what came before them, so add them last, the most wanted first. */
export class Sketch {
  /** @type {SVGElement[]} */
  shapes = [];
  /** @type {(Box & {cost: number})[]} */
  #taken = [];

  /** @param {{width: number, height: number}} size */
  constructor(size) {
    this.size = size;
  }

  /** @type {(at: Vec2, side: number, cost?: number) => void} */
  reserve = ({ x, y }, side, cost = solidCost) => {
    this.#taken.push({ x, y, width: side, height: side, cost });
  };

  /** @type {(style: string, at: Vec2, radius: number) => void} */
  circle = (style, at, radius) => {
    this.shapes.push(circle(style, at, radius));
    for (const dot of dots) this.reserve(toward(at, 2 * Math.PI * dot, radius), 2, strokeCost);
  };

  /** @type {(style: string, from: Vec2, to: Vec2) => void} */
  line = (style, from, to) => {
    this.shapes.push(line(style, from, to));
    for (const dot of dots) this.reserve(between(from, to, dot), 2, strokeCost);
  };

  /**
   * Writes beside the first of the clearest places, or nowhere if each would hide something.
   * @type {(style: string, text: string, places: Place[]) => void}
   */
  label = (style, text, places) => {
    const [width, height] = [(style === "tick" ? 6.5 : 8) * text.length + 4, 16];
    const options = places.map(({ at, side }) => {
      const reach = (Math.abs(width * Math.cos(side)) + Math.abs(height * Math.sin(side))) / 2;
      const box = { ...toward(at, side, reach + 3), width, height };
      const cost = this.#taken.reduce((sum, other) => sum + (meet(box, other) ? other.cost : 0), 0);
      return { box, cost: this.#holds(box) ? cost : Infinity };
    });
    const best = options.reduce((p, q) => (q.cost < p.cost ? q : p));
    if (best.cost >= solidCost) return;
    this.#taken.push({ ...best.box, cost: solidCost });
    this.shapes.push(label(style, best.box, text));
  };

  /**
   * Clear of the edges, and of the figures along the bottom.
   * @param {Box} box
   */
  #holds({ x, y, width, height }) {
    const across = Math.min(x, this.size.width - x) >= width / 2;
    return across && Math.min(y, this.size.height - 14 - y) >= height / 2;
  }
}

/** @type {(from: Vec2, to: Vec2, share: number) => Vec2} */
const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * Places for a label around a circle, starting from one side. `inward` puts them inside it.
 * @type {(centre: Vec2, radius: number, first: number, inward?: boolean) => Place[]}
 */
export const around = (centre, radius, first, inward = false) =>
  [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((turn) => {
    const angle = first + (turn * Math.PI) / 6;
    return { at: toward(centre, angle, radius), side: inward ? angle + Math.PI : angle };
  });

/**
 * Places for a label on one side of a line, starting from its middle.
 * @type {(from: Vec2, to: Vec2, side: number) => Place[]}
 */
export const along = (from, to, side) =>
  [0.5, 0.4, 0.6, 0.3, 0.7].map((share) => ({ at: between(from, to, share), side }));
