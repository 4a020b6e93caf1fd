// The buttons that lie over the plane, and change a circle by pointer or by arrow key.

import { byId, html } from "./dom.js";
import { dragged, nudged } from "./edits.js";
import { clearance, placeKnobs } from "./knobs.js";
import { distance, tame } from "./shapes.js";
import { accelerates, names } from "./state.js";

/** @import { Vec2 } from "carom" */
/** @import { Part } from "./knobs.js" */
/** @import { Mover, State } from "./state.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Editor
 * @property {() => {state: State, view: View}} current
 * @property {(name: "a" | "b", mover: Mover, time: number) => void} change The view stays as it is.
 * @property {() => void} settle The edit is over, so the view may move.
 */

/** @typedef {{name: "a" | "b", part: Part, button: HTMLButtonElement}} Handle */

/** The touch slop: a press is not a drag until it has moved this many pixels. */
const slop = (/** @type {PointerEvent} */ { pointerType }) => (pointerType === "mouse" ? 4 : 8);

/** @type {Record<string, Vec2 | undefined>} */
const arrows = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/**
 * The picture goes to the time at which the part is drawn, so that it shows the change.
 * @type {(editor: Editor, handle: Handle, mover: Mover) => void}
 */
function change(editor, { name, part }, mover) {
  editor.change(name, mover, part === "body" ? editor.current().state.time : 0);
}

/**
 * What a press picks up: the nearest knob or centre under it, or else the disc that was pressed.
 * The browser's own choice goes by what lies on top, and may be a finger's width off.
 * @type {(handles: Handle[], pressed: Handle, at: Vec2, editor: Editor) => Handle}
 */
function pick(handles, pressed, at, editor) {
  const { state, view } = editor.current();
  const knobs = placeKnobs(state, view);
  const away = (/** @type {Handle} */ { name, part }) => distance(at, knobs[name][part]);
  const shown = handles.filter(({ button }) => !button.hidden);
  const nearest = shown.reduce((best, next) => (away(next) < away(best) ? next : best), pressed);
  return away(nearest) <= clearance / 2 ? nearest : pressed;
}

/** @type {(plane: HTMLElement, handles: Handle[], editor: Editor) => void} */
function listenToPointer(plane, handles, editor) {
  /** @type {{id: number, handle: Handle, mover: Mover, from: Vec2, begun: boolean} | undefined} */
  let press;
  const pixelOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = plane.getBoundingClientRect();
    const [x, y] = [Math.min(clientX - left, width), Math.min(clientY - top, height)];
    return { x: Math.max(x, 0), y: Math.max(y, 0) };
  };
  plane.addEventListener("pointerdown", (event) => {
    const pressed = handles.find(({ button }) => button === event.target);
    if (!pressed || event.button !== 0 || !event.isPrimary) return;
    const from = pixelOf(event);
    const handle = pick(handles, pressed, from, editor);
    const mover = editor.current().state[handle.name];
    pressed.button.setPointerCapture(event.pointerId);
    press = { id: event.pointerId, handle, mover, from, begun: false };
  });
  plane.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const { handle, mover, from } = press;
    const to = pixelOf(event);
    press.begun ||= distance(from, to) >= slop(event);
    if (!press.begun) return;
    const { fromPixels, step } = editor.current().view;
    change(editor, handle, dragged(handle.part, mover, fromPixels(from), fromPixels(to), step));
  });
  plane.addEventListener("lostpointercapture", (event) => {
    if (press?.id !== event.pointerId) return;
    // The arrow keys go on with what was picked up.
    press.handle.button.focus({ preventScroll: true });
    press = undefined;
    editor.settle();
  });
}

/** @type {(handle: Handle, editor: Editor) => void} */
function listenToKeys(handle, editor) {
  handle.button.addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { state, view } = editor.current();
    const count = event.shiftKey ? 8 : 1;
    const counts = { x: arrow.x * count, y: arrow.y * count };
    change(editor, handle, nudged(handle.part, state[handle.name], counts, view.step));
    editor.settle();
  });
}

/**
 * Returns a function that moves the handles to where the circles now are.
 * @param {Editor} editor
 */
export function addHandles(editor) {
  const plane = byId("plane", HTMLElement);
  const parts = /** @type {const} */ (["body", "centre", "radius", "velocity", "acceleration"]);
  const handles = names.flatMap((name) =>
    parts.map((part) => {
      const button = html("button", {
        type: "button",
        className: `handle ${part} ${name}`,
        ariaLabel: `${name.toUpperCase()}'s ${part}`,
        // For the keyboard, the centre does the same.
        tabIndex: part === "body" ? -1 : 0,
      });
      return { name, part, button };
    }),
  );
  plane.append(...handles.map(({ button }) => button));
  listenToPointer(plane, handles, editor);
  for (const handle of handles) listenToKeys(handle, editor);
  return () => {
    const { state, view } = editor.current();
    const knobs = placeKnobs(state, view);
    for (const { name, part, button } of handles) {
      const { x, y } = knobs[name][part];
      Object.assign(button.style, { left: `${tame(x)}px`, top: `${tame(y)}px` });
      // The knob stays while the keys take an acceleration through 0.
      const idle = part === "acceleration" && !accelerates(state[name]);
      button.hidden = idle && button !== document.activeElement;
      if (part !== "body" && part !== "centre") continue;
      const size = `${tame(Math.max(2 * state[name].r * view.scale, 36))}px`;
      // The smaller circle lies on top, or the larger could cover it.
      const zIndex = state[name].r < Math.max(state.a.r, state.b.r) ? 2 : 1;
      Object.assign(button.style, { width: size, height: size, zIndex });
    }
  };
}
