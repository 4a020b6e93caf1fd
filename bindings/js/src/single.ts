// Copies one shape or vector into the module's memory, as an argument of a call.
import { InvalidInput } from "./errors.js";
import { named, type Type } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import { circle, trajectory, trajectoryDefaults, vec2, wall } from "./values.js";
import { borrow } from "./wasm.js";

function isColumn(value: unknown): boolean {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** What the value is, if it holds many shapes with these fields. */
function describeMany(value: unknown, fields: readonly string[]): string | undefined {
  if (Array.isArray(value)) return typeof value[0] === "object" ? "an array" : undefined;
  const object = Object(value) as Record<string, unknown>;
  return fields.some((field) => isColumn(object[field])) ? "columns" : undefined;
}

/**
 * Makes a function that gives the address of a borrowed copy of one shape. Its `forMany` tells a
 * caller who gave many shapes what to do.
 */
function single(type: Type<unknown>, noun: string, needed: string[], optional: string[]) {
  const names = new NameChecker(`a ${noun}`, optional);
  return (value: object, name: string, forMany = "call it once for each"): number => {
    const at = borrow(type.size);
    try {
      type.write(at, value);
    } catch (error) {
      const many = describeMany(value, needed);
      if (many === undefined) throw named(name, error);
      const wanted = `one ${noun}, {${needed.join(", ")}}`;
      throw new InvalidInput(`${name} must be ${wanted}, not ${many}. For many, ${forMany}`);
    }
    names.sample(value);
    return at;
  };
}

export const putCircle = single(circle, "circle", ["x", "y", "r"], ["vx", "vy"]);
export const putTrajectory = single(
  trajectory,
  "trajectory",
  ["x", "y", "r"],
  Object.keys(trajectoryDefaults),
);
export const putWall = single(wall, "wall", ["x1", "y1", "x2", "y2"], ["r"]);
export const putVec2 = single(vec2, "vector", ["x", "y"], []);
