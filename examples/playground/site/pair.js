// The view of two circles: it holds the state, and redraws everything when that changes.

import { answer } from "./answer.js";
import { byId, html, markCurrent, write } from "./dom.js";
import { addForm } from "./form.js";
import { addHandles } from "./handles.js";
import { drawGraph, timeSpan } from "./graph.js";
import { drawPlane } from "./plane.js";
import { fromAddress, presets, toAddress } from "./state.js";
import { View } from "./view.js";
import { writeWords } from "./words.js";
import { writeWorking } from "./working.js";

/** @import { State } from "./state.js" */

const plane = byId("plane", HTMLElement);
const slider = byId("time", HTMLInputElement);
const frames = byId("frames", HTMLInputElement);

let state = fromAddress(presets.Collision);
let found = answer(state);
let span = timeSpan(state, found);
let view = fittedView();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressTimer;

const links = Object.entries(presets).map(([name, href]) => html("a", { textContent: name, href }));
const jumps = [
  { button: byId("to-start", HTMLButtonElement), time: () => 0 },
  { button: byId("to-enter", HTMLButtonElement), time: () => nextTime("enter") },
  { button: byId("to-exit", HTMLButtonElement), time: () => nextTime("exit") },
];
const fillForm = addForm(
  () => state,
  (name, mover) => {
    // The numbers are those at the start, so the picture goes back there to show the change.
    edit({ [name]: mover, time: 0 });
    refit();
  },
);
const placeHandles = addHandles({
  current: () => ({ state, view }),
  change: (name, mover, time) => {
    if (Object.values(mover).every(Number.isFinite)) edit({ [name]: mover, time });
  },
  settle: () => {
    if (!view.holds(state)) refit();
  },
});

/**
 * The next meeting or parting after the time that is shown, or else the first.
 * @param {"enter" | "exit"} kind
 */
function nextTime(kind) {
  const events = found.events.filter((event) => event.kind === kind || event.graze);
  return (events.find(({ time }) => time > state.time) ?? events[0])?.time ?? NaN;
}

function fittedView() {
  return new View(state, found, plane.clientWidth, plane.clientHeight);
}

function refit() {
  view = fittedView();
  draw();
}

function draw() {
  Object.assign(slider, { min: span.from, max: span.to, step: span.step, value: state.time });
  drawPlane(view, state, found);
  drawGraph(span, state, found);
  placeHandles();
}

/** @param {State} next */
function adopt(next) {
  const sameCircles = next.a === state.a && next.b === state.b;
  state = next;
  found = answer(state);
  // The slider's ends stay put while it is in use.
  if (!sameCircles) span = timeSpan(state, found);
  writeWords(state, found);
  writeWorking(state, found);
  fillForm();
  frames.checked = state.frames;
  for (const { button, time } of jumps) button.disabled = !Number.isFinite(time());
  for (const link of links) markCurrent(link, link.hash === toAddress({ ...state, time: 0 }));
  byId("to-pair", HTMLAnchorElement).hash = toAddress(state);
}

/** @param {Partial<State>} changes */
function edit(changes) {
  write("notice", "");
  adopt({ ...state, ...changes });
  draw();
  // Browsers limit how often the address may change.
  const before = location.hash;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    if (location.hash === before) history.replaceState(null, "", toAddress(state));
  }, 150);
}

/** @param {number} time */
function showTime(time) {
  edit({ time });
  refit();
}

/** Shows the circles that the address holds. */
export function showPair() {
  clearTimeout(addressTimer);
  try {
    adopt(fromAddress(location.hash || presets.Collision));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    write("notice", `These are not the circles in the address: ${error.message}`);
    adopt(state);
  }
  refit();
}

byId("presets", HTMLElement).append(...links);
// After an edit, the address may still be that of the link, and following it would do nothing.
for (const link of links) {
  link.addEventListener("click", () => {
    if (link.hash === location.hash) showPair();
  });
}
for (const { button, time } of jumps) {
  button.addEventListener("click", () => showTime(time()));
}
slider.addEventListener("input", () => showTime(slider.valueAsNumber));
frames.addEventListener("change", () => edit({ frames: frames.checked }));
new ResizeObserver(() => {
  if (plane.clientWidth > 0) refit();
}).observe(plane);
