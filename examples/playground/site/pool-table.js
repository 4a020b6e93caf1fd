// A pool table in a World. The same shots give the same bits on every machine, so nothing here uses
// Math.sin, Math.hypot or the like, which engines round differently.

import { brake, World } from "carom";

/** @import { Handle, Vec2, WorldEvent, WorldHit } from "carom" */

/** Between the cushions, in inches. */
export const [width, height] = [100, 50];
export const cushionDepth = 3;
export const radius = 1.5;
const deceleration = 12;
const restitution = { ball: 0.97, cushion: 0.8 };
const headSpot = { x: 25, y: 25 };
const footSpot = { x: 72, y: 25 };
/** Row by row from the apex. Ball 0 is the cue ball. */
const rack = [[1], [9, 2], [3, 8, 10], [11, 4, 12, 5], [6, 13, 14, 7, 15]];
/** A shot ends at a multiple of this, so no frame rate alters when the next one starts. */
const restInterval = 1 / 8;

/** How far from a corner of the table its cushions begin. */
const jaw = 4.6;

/** Each is its nose from end to end, and then its back. */
export const cushions = [
  ...[
    [jaw, width / 2 - 3.5, width / 2 - 3, jaw - cushionDepth],
    [width - jaw, width / 2 + 3.5, width / 2 + 3, width - jaw + cushionDepth],
  ].flatMap((x) => [
    { x, y: [0, 0, -cushionDepth, -cushionDepth] },
    { x, y: [height, height, height + cushionDepth, height + cushionDepth] },
  ]),
  ...[
    [0, 0, -cushionDepth, -cushionDepth],
    [width, width, width + cushionDepth, width + cushionDepth],
  ].map((x) => ({ x, y: [jaw, height - jaw, height - jaw + cushionDepth, jaw - cushionDepth] })),
];

/** A ball drops when its centre is over one. */
export const pockets = [
  ...[-1, width + 1].flatMap((x) => [-1, height + 1].map((y) => ({ x, y, r: 3.9 }))),
  ...[-cushionDepth, height + cushionDepth].map((y) => ({ x: width / 2, y, r: 3.4 })),
];

export class Table {
  world = new World({ friction: 0.05 });
  /** @type {Map<Handle, number>} The number of each ball that is on the table. */
  balls = new Map();
  /** @type {number[]} The balls that the last shot has pocketed, in order. */
  pocketed = [];
  isRolling = false;
  #cueBall;
  #nextCheck = 0;

  constructor() {
    const { world } = this;
    for (const corners of cushions) {
      world.setWallRestitution(world.addSolid({ type: "polygon", corners }), restitution.cushion);
    }
    world.addDiscs(pockets.map((hole) => ({ ...hole, r: hole.r - radius, sensor: true })));
    this.#cueBall = this.#place(0, headSpot);
    // A real rack has small gaps too.
    const spacing = 2.01 * radius;
    rack.forEach((numbers, row) => {
      const x = footSpot.x + 0.867 * spacing * row;
      numbers.forEach((n, i) => this.#place(n, { x, y: footSpot.y + spacing * (i - row / 2) }));
    });
  }

  /** Where the cue ball is. Ask only while nothing rolls, since it may be in a pocket. */
  get cue() {
    const { x, y } = this.world.disc(this.#cueBall);
    return { x, y };
  }

  /**
   * Where the cue ball would be as it first met a ball, a cushion or a pocket, or else stopped.
   * @param {Vec2} velocity
   * @returns {{ghost: Vec2, hit: WorldHit | null}}
   */
  aim(velocity) {
    const path = brake({ ...this.cue, r: radius, vx: velocity.x, vy: velocity.y }, deceleration);
    const hit = this.world.firstHit(path, path.stop, {
      ignore: [this.#cueBall],
      start: "ifApproaching",
      holdStill: true,
      sensors: true,
    });
    const t = hit?.time ?? path.stop;
    const x = path.x + (path.vx + (path.ax * t) / 2) * t;
    const y = path.y + (path.vy + (path.ay * t) / 2) * t;
    return { ghost: { x, y }, hit };
  }

  /** @param {Vec2} velocity */
  shoot(velocity) {
    this.world.setVelocity(this.#cueBall, velocity);
    this.pocketed = [];
    this.isRolling = true;
    this.#nextCheck = this.world.time + restInterval;
  }

  /**
   * Lets the balls roll for so long, or until they all rest.
   * @param {number} seconds
   */
  roll(seconds = Infinity) {
    const { world } = this;
    const end = world.time + seconds;
    while (this.isRolling && world.time < end) {
      const time = Math.min(end, this.#nextCheck);
      const { status } = world.advanceTo(time, { onEvent: (event) => this.#dropIfPocketed(event) });
      if (status === "jammed") throw new Error("The balls have jammed");
      if (time < this.#nextCheck) return;
      this.#nextCheck += restInterval;
      this.isRolling = world.awake() > 0;
      if (!this.isRolling && !world.contains(this.#cueBall)) this.#respot();
    }
  }

  /** @param {WorldEvent} event */
  #dropIfPocketed({ type, a, b }) {
    const ball = this.balls.has(a) ? a : b;
    const number = this.balls.get(ball);
    if (type !== "enter" || number === undefined) return;
    this.world.remove(ball);
    this.balls.delete(ball);
    this.pocketed.push(number);
  }

  /** Puts the cue ball on the head spot, or at the first free place beyond it. */
  #respot() {
    const place = { ...headSpot, r: radius };
    while (this.world.collisions(place).length > 0) place.x += radius / 4;
    this.#cueBall = this.#place(0, place);
  }

  /** @type {(number: number, place: Vec2) => Handle} */
  #place(number, { x, y }) {
    const ball = this.world.add({ x, y, r: radius, restitution: restitution.ball });
    this.world.setDeceleration(ball, deceleration);
    this.balls.set(ball, number);
    return ball;
  }
}
