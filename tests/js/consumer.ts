// A user's TypeScript. It is checked against the installed package, and never run.
import { brake, collides, Crowd, curvedContacts, findCurvedHits, findHits } from "carom";
import { findEncounters, findEncountersBetween, findWallEncounters, leastClearance } from "carom";
import { firstHit, Index, periodic, World } from "carom";
import type { Circle, Handle, Target } from "carom";

const player = { x: 0, y: 0, r: 1, name: "first" };
const bullet: Circle = { x: 9, y: 0, r: 0, vx: -1 };

export const yes: boolean = collides(player, bullet, { tolerance: 1 });
export const time: number | undefined = firstHit(player, bullet, 1, { start: "skip" })?.time;
export const times: Float64Array = findHits({ x: new Float32Array(1), y: [0], r: 1 }, 1).time;
export const targets: Target[] = new Index([player]).collisions(bullet);

export function first(): Handle | undefined {
  using world = new World({ boundary: "wrap", width: 9, height: 9 });
  world.add(player);
  return world.advanceTo(1).events[0]?.a;
}

export function corners(index: Index): number[] {
  const map = index.addSolid({ type: "tiles", grid: [[0, 1], new Uint8Array(2)], layer: 2 });
  index.setTile(map, 0, 0, true);
  index.setSolids(index.solids());
  return index.solids().map(({ solid }) => (solid?.type === "polygon" ? solid.corners.length : 0));
}

const horde = { x: new Float64Array(2), y: new Float64Array(2), r: 1, mass: [1, 2] };
export const ends: Float64Array = new Crowd().step(horde, { x: 1, y: [0, 1] }, new Index()).x;

export const contacts = curvedContacts(brake(bullet, 1), { ...player, ay: -1 }).length;
export const falls: Float64Array = findCurvedHits({ ...horde, ay: -1, stop: [1, 2] }, 1).time;

const plan = [{ id: "cart", t: 0, x: 0, y: 0 }];
const walkers = { id: new Uint32Array(2), t: [0, 1], x: horde.x, y: 0, r: 1 };
export const names: string[] = findEncounters(plan, { hold: true }).a;
export const numbers: number[] = findEncountersBetween(plan, walkers).b;
export const walls: number[] = findWallEncounters({ ...walkers, id: "cart" }, new Index()).b;
export const nearest: number | undefined = leastClearance(walkers)?.a;
export const seam: number = periodic.contact(player, bullet, { x: 9, y: 0 }).gap;

// @ts-expect-error A waypoint has a time.
findEncounters([{ id: 1, x: 0, y: 0 }]);
// @ts-expect-error A periodic box needs an end to the window.
periodic.firstHit(player, bullet, { x: 9, y: 9 });
// @ts-expect-error Floats would round the positions.
new Crowd().step(horde, [], undefined, { out: { x: new Float32Array(2), y: horde.y } });
// @ts-expect-error A box has corners, and no radius.
new Index().addSolid({ type: "box", x: 0, y: 0, r: 1 });
// @ts-expect-error A circle has a radius.
collides(player, { x: 0, y: 0 });
// @ts-expect-error There may be no hit.
export const sure: number = firstHit(player, bullet).time;
// @ts-expect-error That is no way to start.
firstHit(player, bullet, 1, { start: "ignore" });

export function steer(world: World): [Float64Array, number | undefined] {
  world.setVelocities(world.discs(), { x: 1, y: world.discs().vx });
  world.addDiscs(world.discs());
  world.setSolids(new Index().solids());
  return [world.advanceTo(1, { asArrays: true }).events.time, world.advanceTo(2).events[0]?.time];
}
