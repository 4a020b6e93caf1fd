// The view of a crowd. It runs one of two scenes: the drift, or the chase.

import * as chase from "./chase.js";
import { byId, markCurrent, write } from "./dom.js";
import * as drift from "./drift.js";
import { paintCircles, paintSolid, paintTarget } from "./painting.js";

const framesTimed = 30;
/** How far an arrow key moves the target, in the chase's units. */
const keyStep = 5;
/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const view = byId("crowd", HTMLElement);
const canvas = byId("crowd-canvas", HTMLCanvasElement);
const zoom = byId("zoom", HTMLInputElement);
const pause = byId("pause", HTMLButtonElement);
const door = byId("door", HTMLInputElement);

/** @type {typeof drift | typeof chase} */
let scene = drift;
/** @type {number[]} */
let timings = [];
let paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
let request = 0;

/** @param {number} seconds */
function advance(seconds) {
  const { pairs, milliseconds } = scene.advance(seconds);
  timings = [...timings.slice(1 - framesTimed), milliseconds];
  const median = [...timings].sort((p, q) => p - q)[timings.length >> 1];
  write("crowd-pairs", pairs.toLocaleString("en"));
  write("crowd-time", `${median.toFixed(1)} ms`);
}

/**
 * From the scene to the canvas, in CSS pixels. The drift fills the canvas. The chase is shown
 * whole, and with its axes swapped if the canvas is upright.
 */
function toCanvas() {
  const [across, down] = [canvas.clientWidth, canvas.clientHeight];
  const swapped = scene === chase && down > across;
  const [width, height] = swapped ? [scene.height, scene.width] : [scene.width, scene.height];
  const fit = scene === chase ? Math.min : Math.max;
  const scale = zoom.valueAsNumber * fit(across / width, down / height);
  const axes = swapped ? [0, scale, scale, 0] : [scale, 0, 0, scale];
  return new DOMMatrix([...axes, (across - width * scale) / 2, (down - height * scale) / 2]);
}

function draw() {
  const context = canvas.getContext("2d");
  if (!context) return;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  context.setTransform(new DOMMatrix().scale(devicePixelRatio).multiply(toCanvas()));
  paintCircles(context, scene.circles, scene.lit, scene === chase ? "--a" : "--idle");
  if (scene !== chase) return;
  for (const { solid } of chase.solids) paintSolid(context, solid);
  paintTarget(context, chase.target);
}

/** @param {number} last The time of the frame before, in milliseconds. */
function run(last) {
  draw();
  if (paused) return;
  request = requestAnimationFrame((now) => {
    // A tab that was out of sight goes on from where it stopped.
    advance(Math.max(0, Math.min(now - last, 100)) / 1000);
    run(now);
  });
}

export function hideCrowd() {
  cancelAnimationFrame(request);
}

export function showCrowd() {
  hideCrowd();
  const chasing = location.hash === "#chase";
  if (chasing !== (scene === chase)) timings = [];
  scene = chasing ? chase : drift;
  view.dataset.scene = chasing ? "chase" : "drift";
  markCurrent(byId("to-drift", HTMLElement), !chasing);
  markCurrent(byId("to-chase", HTMLElement), chasing);
  canvas.tabIndex = chasing ? 0 : -1;
  canvas.ariaLabel = chasing ? "The crowd and its target" : "The crowd, with collisions lit";
  write("crowd-size", scene.lit.length.toLocaleString("en"));
  write("pause", paused ? "Play" : "Pause");
  // The first calls also compile and allocate, and a crowd that starts paused would show only that.
  while (timings.length < 8) advance(0);
  run(performance.now());
}

function redrawIfPaused() {
  if (paused && canvas.clientWidth > 0) draw();
}

/** @param {PointerEvent} event */
function followPointer({ clientX, clientY }) {
  if (scene !== chase) return;
  const { left, top } = canvas.getBoundingClientRect();
  chase.aim(toCanvas().inverse().transformPoint({ x: clientX - left, y: clientY - top }));
  redrawIfPaused();
}

canvas.addEventListener("pointerdown", followPointer);
canvas.addEventListener("pointermove", followPointer);
canvas.addEventListener("keydown", (event) => {
  const arrow = arrows[event.key];
  if (scene !== chase || !arrow || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [dx, dy] = toCanvas().a === 0 ? [arrow[1], arrow[0]] : arrow;
  chase.aim({ x: chase.target.x + keyStep * dx, y: chase.target.y + keyStep * dy });
  redrawIfPaused();
});
door.addEventListener("change", () => {
  chase.setDoor(door.checked);
  redrawIfPaused();
});
pause.addEventListener("click", () => {
  paused = !paused;
  showCrowd();
});
zoom.addEventListener("input", redrawIfPaused);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redrawIfPaused);
new ResizeObserver(redrawIfPaused).observe(canvas);
