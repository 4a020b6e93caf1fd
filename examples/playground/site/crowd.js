// The view of a crowd, which Carom searches afresh on every frame.

import { findCollisions } from "carom";

import { byId, write } from "./dom.js";

const count = 20_000;
const [width, height] = [1600, 1000];
const framesTimed = 30;

// The same crowd on every visit, so that times can be compared.
let seed = 1;
const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;

const column = (/** @type {() => number} */ make) => Float64Array.from({ length: count }, make);
export const circles = {
  x: column(() => width * random()),
  y: column(() => height * random()),
  r: column(() => 1.2 + 2.4 * random() ** 4),
};
const vx = column(() => 24 * (random() - 0.5));
const vy = column(() => 24 * (random() - 0.5));
export const lit = new Uint8Array(count);

const canvas = byId("crowd-canvas", HTMLCanvasElement);
const zoom = byId("zoom", HTMLInputElement);
const pause = byId("pause", HTMLButtonElement);

/** @type {number[]} */
let timings = [];
let paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
let request = 0;

/** @param {number} seconds */
function move(seconds) {
  const { x, y } = circles;
  for (let i = 0; i < count; i++) {
    x[i] = (x[i] + vx[i] * seconds + width) % width;
    y[i] = (y[i] + vy[i] * seconds + height) % height;
  }
}

function search() {
  const start = performance.now();
  const { a, b } = findCollisions(circles);
  timings = [...timings.slice(1 - framesTimed), performance.now() - start];
  lit.fill(0);
  for (let i = 0; i < a.length; i++) lit[a[i]] = lit[b[i]] = 1;
  const median = [...timings].sort((p, q) => p - q)[timings.length >> 1];
  write("crowd-pairs", a.length.toLocaleString("en"));
  write("crowd-time", `${median.toFixed(1)} ms`);
}

function draw() {
  const context = canvas.getContext("2d");
  if (!context) return;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const scale = zoom.valueAsNumber * Math.max(canvas.width / width, canvas.height / height);
  const [left, top] = [(canvas.width - width * scale) / 2, (canvas.height - height * scale) / 2];
  // So that overlaps show.
  context.globalAlpha = 0.8;
  ["--idle", "--lit"].forEach((colour, layer) => {
    context.fillStyle = getComputedStyle(canvas).getPropertyValue(colour);
    for (let i = 0; i < count; i++) {
      if (lit[i] !== layer) continue;
      const x = left + circles.x[i] * scale;
      const y = top + circles.y[i] * scale;
      const r = circles.r[i] * scale;
      if (x < -r || y < -r || x > canvas.width + r || y > canvas.height + r) continue;
      context.beginPath();
      context.arc(x, y, r, 0, 2 * Math.PI);
      context.fill();
    }
  });
}

/** @param {number} last The time of the frame before, in milliseconds. */
function run(last) {
  search();
  draw();
  if (paused) return;
  request = requestAnimationFrame((now) => {
    // A tab that was out of sight goes on from where it stopped.
    move(Math.min(now - last, 100) / 1000);
    run(now);
  });
}

export function hideCrowd() {
  cancelAnimationFrame(request);
}

export function showCrowd() {
  hideCrowd();
  write("crowd-size", count.toLocaleString("en"));
  write("pause", paused ? "Play" : "Pause");
  // The first calls also compile and allocate, and a crowd that starts paused would show only that.
  while (timings.length < 8) search();
  run(performance.now());
}

function redrawIfPaused() {
  if (paused && canvas.clientWidth > 0) draw();
}

pause.addEventListener("click", () => {
  paused = !paused;
  showCrowd();
});
zoom.addEventListener("input", redrawIfPaused);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redrawIfPaused);
new ResizeObserver(redrawIfPaused).observe(canvas);
