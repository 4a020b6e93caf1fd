// Draws the circles, their ghosts, and the right triangle between their centres.

import { relationAt, timeDigits } from "./answer.js";
import { byId } from "./dom.js";
import { placeKnobs } from "./knobs.js";
import { lengthsAt } from "./lengths.js";
import { brief, inFull, ticks } from "./numbers.js";
import { bearing, distance, label, line, toward } from "./shapes.js";
import { along, around, Sketch } from "./sketch.js";
import { accelerates, advanced, names, tips } from "./state.js";

/** @import { Circle, Vec2 } from "carom" */
/** @import { Answer } from "./answer.js" */
/** @import { Knobs } from "./knobs.js" */
/** @import { Mover, State } from "./state.js" */
/** @import { View } from "./view.js" */

const [up, down] = [-Math.PI / 2, Math.PI / 2];

/** @type {(mover: Mover) => boolean} */
const moves = (mover) => mover.vx !== 0 || mover.vy !== 0 || accelerates(mover);

/** @param {View} view */
function grid({ width, height, toPixels, fromPixels }) {
  const [low, high] = [fromPixels({ x: 0, y: height }), fromPixels({ x: width, y: 0 })];
  const spacing = Math.max(44, 8 * brief(high.x).length);
  const columns = ticks(low.x, high.x, width / spacing).flatMap((value) => {
    const { x } = toPixels({ x: value, y: 0 });
    const figure = x > 24 && x < width - 12 ? inFull(value) : "";
    const foot = { x, y: height - 7 };
    return [line("grid", { x, y: 0 }, { x, y: height - 16 }), label("tick", foot, figure)];
  });
  const rows = ticks(low.y, high.y, height / spacing).flatMap((value) => {
    const { y } = toPixels({ x: 0, y: value });
    if (y < 6 || y > height - 18) return [];
    const figure = inFull(value);
    return [line("grid", { x: 0, y }, { x: width, y }), label("tick left", { x: 2, y }, figure)];
  });
  return [...columns, ...rows];
}

/**
 * A circle's path, in pixels. The steps are short in the picture, and lengthen away from it.
 * @type {(view: View, mover: Mover) => Vec2[]}
 */
function course({ width, height, scale, toPixels }, mover) {
  const { vx, vy, ax, ay } = mover;
  const points = [];
  for (let time = 0; points.length < 600; ) {
    const at = toPixels(advanced(mover, time));
    points.push(at);
    const outside = Math.max(-at.x, -at.y, at.x - width, at.y - height);
    if (!(outside < 1e5)) break;
    const stride = Math.max(6, outside / 2) / scale;
    const speed = Math.hypot(vx + ax * time, vy + ay * time);
    time += Math.min(stride / speed, Math.sqrt(stride / Math.hypot(ax, ay)));
  }
  return points;
}

/**
 * A knob that has had to stand off is tied to the tip of its arrow.
 * @type {(sketch: Sketch, style: string, start: Vec2, tip: Vec2, knob: Vec2) => void}
 */
function arrow(sketch, style, start, tip, knob) {
  sketch.line(`tether ${style}`, tip, knob);
  sketch.reserve(knob, 16);
  if (distance(start, tip) === 0) return;

  const heading = bearing(start, tip);
  const head = toward(tip, heading, -Math.min(7, distance(start, tip)));
  const [left, right] = [2.65, -2.65].map((turn) => toward(head, heading + turn, 10));
  sketch.line(`arrow shaft ${style}`, start, head);
  sketch.shapes.push(line(`arrow ${style}`, left, head, right));
}

/**
 * A circle at time 0, with its arrows and its path.
 * @type {(sketch: Sketch, view: View, name: string, mover: Mover, knobs: Knobs) => void}
 */
function origin(sketch, view, name, mover, { centre: start, radius: square, ...knobs }) {
  const [tip, pull] = tips(mover).map(view.toPixels);
  sketch.circle(`origin ${name}`, start, mover.r * view.scale);
  sketch.line(`tether ${name}`, start, square);
  sketch.reserve(start, 8);
  sketch.reserve(square, 16);
  arrow(sketch, name, start, tip, knobs.velocity);
  if (accelerates(mover)) arrow(sketch, `pull ${name}`, start, pull, knobs.acceleration);
  const style = `course ${accelerates(mover) ? "arc " : ""}${name}`;
  if (moves(mover)) sketch.shapes.push(line(style, ...course(view, mover)));
}

/** @typedef {Parameters<Sketch["label"]>} Caption */

/** @type {(sketch: Sketch, view: View, name: string, mover: Mover) => Caption[]} */
function frames(sketch, view, name, mover) {
  const place = (/** @type {number} */ frame) => view.toPixels(advanced(mover, frame));
  // A circle that accelerates may leave the picture and come back.
  const inReach = Math.floor((view.width + view.height) / distance(place(0), place(1)));
  const count = accelerates(mover) ? 40 : moves(mover) ? Math.min(inReach, 40) : 0;
  return Array.from({ length: count }, (_, i) => i + 1).flatMap((frame) => {
    const at = place(frame);
    const stride = distance(place(frame - 1), at);
    const radius = mover.r * view.scale;
    sketch.circle(`frame ${name}`, at, radius);
    const named = stride > 60 && Math.min(at.x, at.y, view.width - at.x, view.height - at.y) > 16;
    return named ? [["tick", `frame ${frame}`, around(at, Math.max(radius, 8), down)]] : [];
  });
}

/** @type {(sketch: Sketch, view: View, state: State, answer: Answer) => Caption[]} */
function ghosts(sketch, view, state, { events }) {
  return events.flatMap(({ kind, time, graze }) => {
    const [p, q] = names.map((name) => view.toPixels(advanced(state[name], time)));
    const places = names
      .filter((name) => moves(state[name]))
      .flatMap((name) => {
        const [at, other] = name === "a" ? [p, q] : [q, p];
        const radius = state[name].r * view.scale;
        sketch.circle(`ghost ${kind} ${name}`, at, radius);
        return around(at, radius, at.y < other.y ? up : down);
      });
    return [["event", graze ? "graze" : { enter: "meet", exit: "part" }[kind], places]];
  });
}

/** @type {(sketch: Sketch, view: View, state: State, answer: Answer) => Caption[]} */
function triangle(sketch, view, state, answer) {
  const [a, b] = names.map((name) => advanced(state[name], state.time));
  const lengths = lengthsAt(state, state.time, relationAt(state, answer));
  const [p, q] = [view.toPixels(a), view.toPixels(b)];
  const corner = { x: q.x, y: p.y };
  const [right, below] = [Math.sign(q.x - p.x), Math.sign(q.y - p.y)];
  const [dx, dy] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  sketch.line("leg", p, corner);
  sketch.line("leg", corner, q);
  sketch.line("hypotenuse", p, q);
  if (distance(p, q) <= 20) return [];

  const outward = bearing(p, q) + (right * below > 0 ? down : up);
  /** @type {Caption} */
  const length = ["side", lengths.distance.text, along(p, q, outward)];
  if (Math.min(dx, dy) * view.scale <= 20) return [length];

  const inset = { x: corner.x - 8 * right, y: corner.y + 8 * below };
  sketch.shapes.push(line("axis", { x: inset.x, y: corner.y }, inset, { x: corner.x, y: inset.y }));
  return [
    length,
    ["side", brief(dx, lengths.digits), along(p, corner, below > 0 ? up : down)],
    ["side", brief(dy, lengths.digits), along(corner, q, right > 0 ? 0 : Math.PI)],
  ];
}

/** @type {(sketch: Sketch, view: View, name: string, mover: Circle) => Caption} */
function disc(sketch, view, name, mover) {
  const at = view.toPixels(mover);
  const radius = mover.r * view.scale;
  sketch.circle(`disc ${name}`, at, radius);
  const roomy = radius > 34;
  const places = around(at, roomy ? radius - 4 : Math.max(radius, 6), (4 * up) / 3, roomy);
  return [`name ${name}`, name.toUpperCase(), places];
}

/**
 * The time of the picture, in a top corner, once that is not the start.
 * @type {(view: View, state: State, answer: Answer) => Caption[]}
 */
function clock({ width }, state, answer) {
  if (state.time === 0) return [];
  const corners = [
    { at: { x: width, y: 10 }, side: Math.PI },
    { at: { x: 30, y: 10 }, side: 0 },
  ];
  return [["clock", `t = ${brief(state.time, timeDigits(state, answer))}`, corners]];
}

/**
 * Carom gives the first. Where they meet again, the point divides the centres as the radii do.
 * @type {(state: State, answer: Answer) => Vec2[]}
 */
function contactPoints({ a, b }, { hit, contacts }) {
  const share = a.r / (a.r + b.r) || 0;
  const later = contacts.slice(1).map(({ enter }) => {
    const [p, q] = [advanced(a, enter), advanced(b, enter)];
    return { x: p.x + (q.x - p.x) * share, y: p.y + (q.y - p.y) * share };
  });
  return hit ? [hit.point, ...later] : [];
}

/** @type {(view: View, state: State, answer: Answer) => void} */
export function drawPlane(view, state, answer) {
  const sketch = new Sketch(view);
  const [a, b] = names.map((name) => advanced(state[name], state.time));
  const knobs = placeKnobs(state, view);
  for (const name of names) origin(sketch, view, name, state[name], knobs[name]);
  const captions = [
    ...clock(view, state, answer),
    disc(sketch, view, "a", a),
    disc(sketch, view, "b", b),
    ...triangle(sketch, view, state, answer),
    ...ghosts(sketch, view, state, answer),
    ...(state.frames ? names.flatMap((name) => frames(sketch, view, name, state[name])) : []),
  ];
  for (const point of contactPoints(state, answer)) sketch.circle("point", view.toPixels(point), 5);
  for (const caption of captions) sketch.label(...caption);
  byId("plane-drawing", SVGElement).replaceChildren(...grid(view), ...sketch.shapes);
}
