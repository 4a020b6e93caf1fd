// SVG shapes, in pixels.

/** @import { Vec2 } from "carom" */

/**
 * Keeps what is far out of view, or has overflowed, from breaking the drawing.
 * @param {number} pixels
 */
export const tame = (pixels) =>
  Number.isNaN(pixels) ? -1e6 : Math.min(Math.max(pixels, -1e6), 1e6);

/**
 * @param {string} tag
 * @param {string} style
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, style, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute("class", style);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === "number" ? String(tame(value)) : value);
  }
  return element;
}

/** @type {(style: string, at: Vec2, radius: number) => SVGElement} */
export const circle = (style, at, radius) =>
  shape("circle", style, { cx: at.x, cy: at.y, r: radius > 2 ? radius : 2 });

/** @type {(style: string, ...points: Vec2[]) => SVGElement} */
export const line = (style, ...points) =>
  shape("polyline", style, { points: points.map(({ x, y }) => [tame(x), tame(y)]).join(" ") });

/** @type {(style: string, at: Vec2, text: string) => SVGElement} */
export const label = (style, at, text) =>
  Object.assign(shape("text", style, { x: at.x, y: at.y }), { textContent: text });

/** @type {(from: Vec2, angle: number, distance: number) => Vec2} */
export const toward = (from, angle, distance) => ({
  x: from.x + distance * Math.cos(angle),
  y: from.y + distance * Math.sin(angle),
});

/** @type {(from: Vec2, to: Vec2) => number} */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(from: Vec2, to: Vec2) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
