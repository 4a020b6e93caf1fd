// The buttons that lie over the plane, and change a circle by pointer or by arrow key.

import { byId, html } from "./dom.js";
import { bearing, distance, tame, toward } from "./shapes.js";
import { advanced, names } from "./state.js";

/** @import { Vec2 } from "carom" */
/** @import { Mover, State } from "./state.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Editor
 * @property {() => {state: State, view: View}} current
 * @property {(name: "a" | "b", mover: Mover) => void} change The view stays as it is.
 * @property {() => void} settle The edit is over, so the view may move.
 */

/** In pixels. A knob keeps this far from its centre, so that each can be picked up. */
const clearance = 30;

/** @type {Record<string, Vec2 | undefined>} */
const arrows = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/**
 * The "body" is the circle where the time slider has taken it. The rest are at time 0.
 * @typedef {"body" | "centre" | "radius" | "velocity"} Part
 */

/**
 * Where a part's knob is, in pixels.
 * @type {(part: Part, mover: Mover, view: View) => Vec2}
 */
export function knob(part, mover, view) {
  const centre = view.toPixels(mover);
  if (part === "centre" || part === "body") return centre;
  const tip = view.toPixels(advanced(mover, 1));
  const length = distance(centre, tip);
  const heading = length > 0 ? bearing(centre, tip) : -Math.PI / 4;
  if (part === "velocity") return toward(centre, heading, Math.max(length, clearance));
  return toward(centre, heading + Math.PI, Math.max(mover.r * view.scale, clearance));
}

/**
 * What dragging a part between two points of the plane makes of the circle.
 * @type {(part: Part, mover: Mover, from: Vec2, to: Vec2, step: number) => Mover}
 */
function dragged(part, mover, from, to, step) {
  const snap = (/** @type {number} */ value) => Math.round(value / step) * step + 0;
  if (part === "radius") {
    const r = snap(mover.r + distance(mover, to) - distance(mover, from));
    return { ...mover, r: Math.max(r, 0) };
  }
  if (part === "velocity") return { ...mover, vx: snap(to.x - mover.x), vy: snap(to.y - mover.y) };
  return { ...mover, x: snap(mover.x + to.x - from.x), y: snap(mover.y + to.y - from.y) };
}

/** @type {(part: Part, mover: Mover, by: Vec2) => Mover} */
function nudged(part, mover, by) {
  if (part === "radius") return { ...mover, r: Math.max(mover.r + by.x + by.y, 0) };
  if (part === "velocity") return { ...mover, vx: mover.vx + by.x, vy: mover.vy + by.y };
  return { ...mover, x: mover.x + by.x, y: mover.y + by.y };
}

/** @type {(plane: HTMLElement, name: "a" | "b", part: Part, editor: Editor) => HTMLElement} */
function handle(plane, name, part, editor) {
  const button = html("button", {
    type: "button",
    className: `handle ${part} ${name}`,
    ariaLabel: `${name.toUpperCase()}'s ${part}`,
    // For the keyboard, the centre does the same.
    tabIndex: part === "body" ? -1 : 0,
  });
  /** @type {{mover: Mover, from: Vec2} | undefined} */
  let drag;
  const pointOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = plane.getBoundingClientRect();
    const [x, y] = [Math.min(clientX - left, width), Math.min(clientY - top, height)];
    return editor.current().view.fromPixels({ x: Math.max(x, 0), y: Math.max(y, 0) });
  };
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    drag = { mover: editor.current().state[name], from: pointOf(event) };
  });
  button.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const { step } = editor.current().view;
    editor.change(name, dragged(part, drag.mover, drag.from, pointOf(event), step));
  });
  button.addEventListener("lostpointercapture", () => {
    drag = undefined;
    editor.settle();
  });
  button.addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { state, view } = editor.current();
    const step = view.step * (event.shiftKey ? 8 : 1);
    editor.change(name, nudged(part, state[name], { x: arrow.x * step, y: arrow.y * step }));
    editor.settle();
  });
  return button;
}

/**
 * Returns a function that moves the handles to where the circles now are.
 * @param {Editor} editor
 */
export function addHandles(editor) {
  const plane = byId("plane", HTMLElement);
  const parts = /** @type {const} */ (["body", "centre", "radius", "velocity"]);
  const handles = names.flatMap((name) =>
    parts.map((part) => ({ name, part, button: handle(plane, name, part, editor) })),
  );
  plane.append(...handles.map(({ button }) => button));
  return () => {
    const { state, view } = editor.current();
    for (const { name, part, button } of handles) {
      const { x, y } = knob(part, advanced(state[name], part === "body" ? state.time : 0), view);
      Object.assign(button.style, { left: `${tame(x)}px`, top: `${tame(y)}px` });
      if (part === "radius" || part === "velocity") continue;
      const size = `${tame(Math.max(2 * state[name].r * view.scale, 36))}px`;
      // The smaller circle lies on top, or the larger could cover it.
      const zIndex = state[name].r < Math.max(state.a.r, state.b.r) ? 2 : 1;
      Object.assign(button.style, { width: size, height: size, zIndex });
    }
  };
}
