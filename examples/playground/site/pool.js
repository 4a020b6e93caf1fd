// The view of the pool table: its frames, its input and its words.

import { byId, write } from "./dom.js";
import { mostShots, readShots, rounded, writeShots } from "./pool-address.js";
import { margin, paintAim, paintBall, paintTable } from "./pool-painting.js";
import { height, Table, width } from "./pool-table.js";

/** @import { Vec2 } from "carom" */

const degree = Math.PI / 180;

const canvas = byId("pool-canvas", HTMLCanvasElement);
const power = byId("power", HTMLInputElement);
const animate = byId("animate", HTMLInputElement);
const [shootButton, undo, replay, rerack] = ["shoot", "undo", "replay", "rerack"].map((id) =>
  byId(id, HTMLButtonElement),
);
animate.checked = !matchMedia("(prefers-reduced-motion: reduce)").matches;

let table = new Table();
/** @type {Vec2[]} */
let shots = [];
let angle = 0;
let request = 0;

/** The sine and the cosine only choose a shot. The table is given what the address holds. */
const velocity = () =>
  rounded({ x: power.valueAsNumber * Math.cos(angle), y: power.valueAsNumber * Math.sin(angle) });

const canShoot = () => !table.isRolling && shots.length < mostShots;

/** From the table to the canvas, in CSS pixels. On an upright canvas the head is at the bottom. */
function toCanvas() {
  const [across, down] = [canvas.clientWidth, canvas.clientHeight];
  const scale = Math.min(
    Math.max(across, down) / (width + 2 * margin),
    Math.min(across, down) / (height + 2 * margin),
  );
  const axes = down > across ? [0, -scale, scale, 0] : [scale, 0, 0, scale];
  return new DOMMatrix([...axes, across / 2, down / 2]).translate(-width / 2, -height / 2);
}

function draw() {
  const context = canvas.getContext("2d");
  if (!context || canvas.clientWidth === 0) return;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  context.setTransform(new DOMMatrix().scale(devicePixelRatio).multiply(toCanvas()));
  paintTable(context);
  if (canShoot()) paintAim(context, table, velocity());
  for (const [ball, number] of table.balls) paintBall(context, table.world.disc(ball), number);
  write("pool-aim", canShoot() ? aimInWords() : "");
}

function aimInWords() {
  const { hit } = table.aim(velocity());
  if (!hit) return "The cue ball will stop short.";
  if (hit.target.party !== "disc") return "Aiming at a cushion.";
  const number = table.balls.get(hit.target.handle);
  return number === undefined ? "Aiming at a pocket." : `Aiming at the ${number}.`;
}

function outcomeInWords() {
  if (table.isRolling) return "Rolling…";
  if (shots.length === 0) return "Your break.";
  const numbers = table.pocketed.filter((number) => number !== 0).map((number) => `the ${number}`);
  const list = new Intl.ListFormat("en").format(numbers) || "nothing";
  const words = [`Shot ${shots.length} pocketed ${list}.`];
  if (table.pocketed.includes(0)) words.push("Scratch: the cue ball is back.");
  if (table.balls.size === 1) words.push("The table is clear.");
  if (shots.length === mostShots) words.push("An address holds no more shots.");
  return words.join(" ");
}

/** @param {number} last The time of the frame before, in milliseconds. */
function run(last) {
  if (!animate.checked) table.roll();
  draw();
  write("pool-outcome", outcomeInWords());
  write("pool-shots", String(shots.length));
  write("pool-left", String([...table.balls.values()].filter((number) => number !== 0).length));
  write("pool-hash", table.isRolling ? "…" : table.world.hash().toString(16).padStart(16, "0"));
  // Unlike `disabled`, this leaves the keyboard's focus on the button.
  shootButton.ariaDisabled = String(!canShoot());
  for (const button of [undo, replay, rerack]) button.ariaDisabled = String(shots.length === 0);
  if (!table.isRolling) return;
  request = requestAnimationFrame((now) => {
    // A tab that was out of sight goes on from where it stopped.
    table.roll(Math.max(0, Math.min(now - last, 100)) / 1000);
    run(now);
  });
}

/**
 * Racks the balls and plays these shots at once, but for the last if it is to be watched.
 * @type {(given: Vec2[], watchLast: boolean) => void}
 */
function play(given, watchLast) {
  hidePool();
  table.world.free();
  table = new Table();
  shots = given;
  for (const shot of shots) {
    table.roll();
    table.shoot(shot);
  }
  if (!watchLast) table.roll();
  if (shots.length === 0) angle = 0;
  byId("to-table", HTMLAnchorElement).hash = writeShots(shots);
  run(performance.now());
}

function keepAddress() {
  write("notice", "");
  byId("to-table", HTMLAnchorElement).hash = writeShots(shots);
  history.replaceState(null, "", writeShots(shots));
}

function shoot() {
  if (!canShoot()) return;
  const shot = velocity();
  shots.push(shot);
  table.shoot(shot);
  keepAddress();
  run(performance.now());
}

export function hidePool() {
  cancelAnimationFrame(request);
}

/** Replays the shots that the address holds. */
export function showPool() {
  /** @type {Vec2[]} */
  let given = [];
  try {
    given = readShots(location.hash);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    write("notice", `This is a new rack, since the address is not a game: ${error.message}`);
  }
  play(given, true);
}

/** @param {PointerEvent} event */
function aimAtPointer({ clientX, clientY }) {
  if (!canShoot()) return;
  const { left, top } = canvas.getBoundingClientRect();
  const { x, y } = toCanvas().inverse().transformPoint({ x: clientX - left, y: clientY - top });
  angle = Math.atan2(y - table.cue.y, x - table.cue.x);
  draw();
}

canvas.addEventListener("pointermove", aimAtPointer);
canvas.addEventListener("pointerdown", (event) => {
  aimAtPointer(event);
  // A finger hides what it aims at, so it shoots with the button.
  if (event.pointerType === "mouse" && event.button === 0) shoot();
});
canvas.addEventListener("keydown", (event) => {
  const turn = event.shiftKey ? degree / 10 : 2 * degree;
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = {
    ArrowLeft: () => (angle -= turn),
    ArrowRight: () => (angle += turn),
    ArrowUp: () => power.stepUp(),
    ArrowDown: () => power.stepDown(),
    Enter: shoot,
    " ": shoot,
  };
  const action = actions[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
  draw();
});
shootButton.addEventListener("click", shoot);
replay.addEventListener("click", () => play(shots, true));
undo.addEventListener("click", () => {
  play(shots.slice(0, -1), false);
  keepAddress();
});
rerack.addEventListener("click", () => {
  play([], false);
  keepAddress();
});
power.addEventListener("input", draw);
new ResizeObserver(draw).observe(canvas);
