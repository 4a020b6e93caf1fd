// The structs of <carom/c/pair.h> that other parts share.
import { argument, asNumber, asObject, bool, f64, oneOf, struct, u32 } from "./layout.js";
import type { Type } from "./layout.js";
import { optional, size, sized } from "./options.js";
import type { Circle, Hit, Vec2, Wall } from "./types.js";
import { memory, wasm } from "./wasm.js";

export const vec2: Type<Vec2> = {
  ...struct({ x: f64, y: f64 }),
  read: (at) => ({ x: f64.read(at), y: f64.read(at + 8) }),
};

const orZero: Type<number> = {
  ...f64,
  write: (at, value) => f64.write(at, value === undefined ? 0 : value),
};

const anyCircle = struct({ x: f64, y: f64, r: f64, vx: orZero, vy: orZero });

/** Nearly every call takes one, and naming its fields is several times as fast as a loop. */
export const circle: Type<Circle> = {
  ...anyCircle,
  write(at, value) {
    const { x, y, r, vx = 0, vy = 0 } = asObject(value);
    const placed = typeof x === "number" && typeof y === "number" && typeof r === "number";
    if (!placed || typeof vx !== "number" || typeof vy !== "number") {
      return anyCircle.write(at, value);
    }
    memory.setFloat64(at, x, true);
    memory.setFloat64(at + 8, y, true);
    memory.setFloat64(at + 16, r, true);
    memory.setFloat64(at + 24, vx, true);
    memory.setFloat64(at + 32, vy, true);
  },
};

export const wall: Type<Wall> = struct({ x1: f64, y1: f64, x2: f64, y2: f64, r: orZero });

export const start = oneOf("report", "ifApproaching", "skip");

const putOptions = sized(
  struct({ size, tolerance: f64, start, reserved: u32 }),
  wasm.carom_js_pair_defaults(),
  "options",
);
export const pairOptions = optional(putOptions, ["tolerance"]);
export const hitOptions = optional(putOptions, ["tolerance", "start"]);

const hitStruct = struct({
  found: bool,
  startedInContact: bool,
  approaching: bool,
  time: f64,
  exit: f64,
  point: vec2,
  normal: vec2,
});

export const hit: Type<Hit | null> = {
  ...hitStruct,
  read(at) {
    const { offsets } = hitStruct;
    if (!bool.read(at + offsets.found)) return null;
    return {
      time: f64.read(at + offsets.time),
      exit: f64.read(at + offsets.exit),
      point: vec2.read(at + offsets.point),
      normal: vec2.read(at + offsets.normal),
      startedInContact: bool.read(at + offsets.startedInContact),
      approaching: bool.read(at + offsets.approaching),
    };
  },
};

export function windowEnd(until: unknown): number {
  return argument(asNumber, until, "until");
}
