// Draws the circles, their ghosts, and the right triangle between their centres.

import { byId } from "./dom.js";
import { brief, inFull, ticks } from "./numbers.js";
import { bearing, circle, distance, label, line, toward } from "./shapes.js";
import { advanced, names } from "./state.js";

/** @import { Answer } from "./answer.js" */
/** @import { Mover, State } from "./state.js" */
/** @import { View } from "./view.js" */

const moves = (/** @type {Mover} */ { vx, vy }) => vx !== 0 || vy !== 0;

/** @param {View} view */
function grid({ width, height, toPixels, fromPixels }) {
  const [low, high] = [fromPixels({ x: 0, y: height }), fromPixels({ x: width, y: 0 })];
  const spacing = Math.max(44, 8 * brief(high.x).length);
  const columns = ticks(low.x, high.x, width / spacing).flatMap((value) => {
    const { x } = toPixels({ x: value, y: 0 });
    const figure = x > 24 && x < width - 12 ? inFull(value) : "";
    return [line("grid", { x, y: 0 }, { x, y: height }), label("tick", { x, y: height - 7 }, figure)];
  });
  const rows = ticks(low.y, high.y, height / spacing).flatMap((value) => {
    const { y } = toPixels({ x: 0, y: value });
    const figure = y > 6 && y < height - 18 ? inFull(value) : "";
    return [line("grid", { x: 0, y }, { x: width, y }), label("tick left", { x: 2, y }, figure)];
  });
  return [...columns, ...rows];
}

/** @type {(view: View, name: string, mover: Mover) => SVGElement[]} */
function arrow(view, name, mover) {
  if (!moves(mover)) return [];
  const start = view.toPixels(mover);
  const tip = view.toPixels(advanced(mover, 1));
  const heading = bearing(start, tip);
  const head = toward(tip, heading, -Math.min(7, distance(start, tip)));
  return [
    line(`course ${name}`, start, toward(start, heading, view.width + view.height)),
    line(`arrow ${name}`, start, head),
    line(`arrow ${name}`, toward(head, heading + 2.65, 10), head, toward(head, heading - 2.65, 10)),
  ];
}

/** @type {(view: View, name: string, mover: Mover) => SVGElement[]} */
function frames(view, name, mover) {
  const stride = Math.hypot(mover.vx, mover.vy) * view.scale;
  const count = moves(mover) ? Math.min(Math.floor((view.width + view.height) / stride), 40) : 0;
  return Array.from({ length: count }, (_, i) => i + 1).flatMap((frame) => {
    const at = view.toPixels(advanced(mover, frame));
    const radius = mover.r * view.scale;
    const caption = stride > 60 ? `frame ${frame}` : "";
    return [
      circle(`frame ${name}`, at, radius),
      label(`tick`, { x: at.x, y: at.y + radius + 14 }, caption),
    ];
  });
}

/** @type {(view: View, state: State, answer: Answer) => SVGElement[]} */
function ghosts(view, state, { events, graze, hit }) {
  const shapes = events.flatMap(({ kind, time }) => {
    const movers = names.filter((name) => moves(state[name]));
    return movers.flatMap((name, i) => {
      const at = view.toPixels(advanced(state[name], time));
      const radius = state[name].r * view.scale;
      const other = view.toPixels(advanced(state[name === "a" ? "b" : "a"], time));
      const caption = graze ? "graze" : { enter: "meet", exit: "part" }[kind];
      const outline = circle(`ghost ${kind} ${name}`, at, radius);
      if (i > 0) return [outline];
      const above = at.y < other.y ? -1 : 1;
      return [outline, label("event", { x: at.x, y: at.y + above * (radius + 11) }, caption)];
    });
  });
  return hit ? [...shapes, circle("point", view.toPixels(hit.point), 5)] : shapes;
}

/** @type {(view: View, a: Mover, b: Mover) => SVGElement[]} */
function triangle(view, a, b) {
  const [p, q] = [view.toPixels(a), view.toPixels(b)];
  const corner = { x: q.x, y: p.y };
  const [across, down] = [Math.sign(q.x - p.x), Math.sign(q.y - p.y)];
  const middle = { x: (p.x + q.x) / 2, y: (p.y + q.y) / 2 };
  const [dx, dy] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  const shapes = [line("leg", p, corner, q), line("hypotenuse", p, q)];
  if (Math.min(dx, dy) * view.scale > 20) {
    const inset = { x: corner.x - 8 * across, y: corner.y + 8 * down };
    shapes.push(
      line("axis", { x: inset.x, y: corner.y }, inset, { x: corner.x, y: inset.y }),
      label("side", { x: middle.x, y: p.y - 11 * down }, brief(dx)),
      label("side", { x: q.x + across * (7 + 4 * brief(dy).length), y: middle.y }, brief(dy)),
    );
  }
  const outward = bearing(p, q) + (across * down > 0 ? 1 : -1) * (Math.PI / 2);
  if (distance(p, q) > 20) {
    shapes.push(label("side", toward(middle, outward, 16), brief(Math.hypot(dx, dy))));
  }
  return shapes;
}

/** @type {(view: View, name: string, state: State, mover: Mover) => SVGElement[]} */
function disc(view, name, { time }, mover) {
  const at = view.toPixels(advanced(mover, time));
  const radius = mover.r * view.scale;
  const beside = toward(at, -2.1, radius > 34 ? radius - 15 : radius + 14);
  return [
    circle(`origin ${name}`, view.toPixels(mover), radius),
    circle(`disc ${name}`, at, radius),
    label(`name ${name}`, beside, name.toUpperCase()),
  ];
}

/** @type {(view: View, state: State, answer: Answer) => void} */
export function drawPlane(view, state, answer) {
  byId("plane-drawing", SVGElement).replaceChildren(
    ...grid(view),
    ...names.flatMap((name) => [
      ...(state.frames ? frames(view, name, state[name]) : []),
      ...disc(view, name, state, state[name]),
      ...arrow(view, name, state[name]),
    ]),
    ...ghosts(view, state, answer),
    ...triangle(view, advanced(state.a, state.time), advanced(state.b, state.time)),
  );
}
