// The structs of the C API that several parts share, as JavaScript's callers see them.
import * as abi from "./abi.js";
import { argument, asNumber, asObject, bool, f64, saturating, withField } from "./layout.js";
import type { Type } from "./layout.js";
import { optional, sized } from "./options.js";
import type { Target } from "./query-types.js";
import type { Hit, Vec2 } from "./types.js";
import { memory, wasm } from "./wasm.js";

// Nearly every call passes the types below. They name their fields, which is several times as fast
// as the loop over the fields that `struct` makes.
const inVec2 = abi.vec2.offsets;
const inCircle = abi.circle.offsets;
const inHit = abi.hit.offsets;
const inTrajectory = abi.trajectory.offsets;

export const vec2: Type<Vec2> = {
  ...abi.vec2,
  read: (at) => ({ x: f64.read(at + inVec2.x), y: f64.read(at + inVec2.y) }),
};

/** A number that is 0 if it is left out. */
function orZero(type: Type<number>): Type<number> {
  return { ...type, write: (at, value) => type.write(at, value === undefined ? 0 : value) };
}

const anyCircle = withField(withField(abi.circle, "vx", orZero), "vy", orZero);

export const circle: typeof anyCircle = {
  ...anyCircle,
  write(at, value) {
    const { x, y, r, vx = 0, vy = 0 } = asObject(value);
    const placed = typeof x === "number" && typeof y === "number" && typeof r === "number";
    if (!placed || typeof vx !== "number" || typeof vy !== "number") {
      return anyCircle.write(at, value);
    }
    memory.setFloat64(at + inCircle.x, x, true);
    memory.setFloat64(at + inCircle.y, y, true);
    memory.setFloat64(at + inCircle.r, r, true);
    memory.setFloat64(at + inCircle.vx, vx, true);
    memory.setFloat64(at + inCircle.vy, vy, true);
  },
};

export const trajectoryDefaults = { vx: 0, vy: 0, ax: 0, ay: 0, growth: 0, stop: Infinity };

export const trajectory: typeof abi.trajectory = {
  ...abi.trajectory,
  write(at, value) {
    const given = asObject(value);
    const { x, y, r, vx = 0, vy = 0, ax = 0, ay = 0, growth = 0, stop = Infinity } = given;
    try {
      f64.write(at + inTrajectory.x, x);
      f64.write(at + inTrajectory.y, y);
      f64.write(at + inTrajectory.r, r);
      f64.write(at + inTrajectory.vx, vx);
      f64.write(at + inTrajectory.vy, vy);
      f64.write(at + inTrajectory.ax, ax);
      f64.write(at + inTrajectory.ay, ay);
      f64.write(at + inTrajectory.growth, growth);
      f64.write(at + inTrajectory.stop, stop);
    } catch {
      // This fails in the same way, and names the field.
      abi.trajectory.write(at, { x, y, r, vx, vy, ax, ay, growth, stop });
    }
  },
};

export const hit: Type<Hit | null> = {
  ...abi.hit,
  read(at) {
    if (!bool.read(at + inHit.found)) return null;
    return {
      time: f64.read(at + inHit.time),
      exit: f64.read(at + inHit.exit),
      point: vec2.read(at + inHit.point),
      normal: vec2.read(at + inHit.normal),
      startedInContact: bool.read(at + inHit.startedInContact),
      approaching: bool.read(at + inHit.approaching),
    };
  },
};

export const contactStruct = withField(
  withField(abi.contact, "point", () => vec2),
  "normal",
  () => vec2,
);

export const target: Type<Target> = withField(abi.target, "index", saturating);

export const wall = withField(abi.wall, "r", orZero);

const putOptions = sized(abi.pairOptions, wasm.carom_pair_defaults);
export const pairOptions = optional(putOptions, ["tolerance"]);
export const hitOptions = optional(putOptions, ["tolerance", "start"]);

export function windowEnd(until: unknown): number {
  return argument(asNumber, until, "until");
}
