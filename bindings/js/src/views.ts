// Many circles or walls, copied into the module's memory as the views of <carom/c/circles.h>.
import { InvalidInput } from "./errors.js";
import { asBits, asNumber, f64, fault, named, put, putEach, struct, u32 } from "./layout.js";
import type { Type } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import type { Circles, Columns, Filters, Walls } from "./types.js";
import { circle, wall } from "./values.js";
import { borrow, memory } from "./wasm.js";

const column = struct({ first: u32, stride: u32, type: u32 });
const filters = { layer: column, mask: column, group: column };
const circlesStruct = struct({
  count: u32,
  ...{ x: column, y: column, r: column, vx: column, vy: column },
  ...filters,
});
const wallsStruct = struct({ count: u32, walls: u32, ...filters });

/** The values of `carom_column_type`, by the array that holds such elements. */
const double = { code: 1, Array: Float64Array };
const float = { code: 2, Array: Float32Array };
const word = { code: 3, Array: Uint32Array };

const numberFields = ["x", "y", "r", "vx", "vy"] as const;
const filterDefaults = { layer: 1, mask: ~0, group: 0 };
const filterFields = ["layer", "mask", "group"] as const;

const circleNames = new NameChecker("a circle", ["vx", "vy", ...filterFields]);
const columnNames = new NameChecker("a table of circles", ["vx", "vy", ...filterFields]);
const wallNames = new NameChecker("a wall", ["r", ...filterFields]);

function zeroed(size: number): number {
  const at = borrow(size);
  for (let i = 0; i < size; i += u32.size) u32.write(at + i, 0);
  return at;
}

function isTypedArray(values: unknown): values is ArrayLike<number> {
  const big = values instanceof BigInt64Array || values instanceof BigUint64Array;
  return ArrayBuffer.isView(values) && "length" in values && !big;
}

function writeColumn(at: number, values: unknown, isFilter: boolean, name: string): void {
  const single = values instanceof Float32Array;
  const { code, Array: Copy } = isFilter ? word : single ? float : double;
  if (typeof values === "number") {
    column.write(at, { first: put(isFilter ? u32 : f64, values, name), stride: 0, type: code });
    return;
  }
  if (!isTypedArray(values) && !Array.isArray(values)) {
    throw named(name, fault("a typed array, an array or a number", values));
  }
  const floats = single || values instanceof Float64Array;
  if (Array.isArray(values) || (isFilter && floats)) {
    let i = 0;
    try {
      for (; i < values.length; ++i) (isFilter ? asBits : asNumber)(values[i]);
    } catch (error) {
      throw named(`${name}[${i}]`, error);
    }
  }
  const stride = Copy.BYTES_PER_ELEMENT;
  const first = borrow(values.length * stride);
  new Copy(memory.buffer, first, values.length).set(values);
  column.write(at, { first, stride, type: code });
}

function writeColumns(at: number, columns: Columns, name: string): void {
  let count: number | undefined;
  for (const field of [...numberFields, ...filterFields]) {
    const values = columns[field];
    if (values === undefined && field !== "x" && field !== "y" && field !== "r") continue;
    const place = `${name}.${field}`;
    writeColumn(at + circlesStruct.offsets[field], values, field in filterDefaults, place);
    if (typeof values !== "object") continue;
    count ??= values.length;
    if (values.length !== count) {
      throw new InvalidInput(`${place} has ${values.length} values, and those before it ${count}`);
    }
  }
  u32.write(at + circlesStruct.offsets.count, count ?? 1);
  columnNames.check(columns);
}

/** Copies objects to an array of `type`, and their filters to columns at `offsets` from `at`. */
function putObjects(
  objects: readonly Filters[],
  type: Type<unknown>,
  names: NameChecker,
  at: number,
  offsets: Record<keyof Filters, number>,
  name: string,
): number {
  let filtered = false;
  const write = (address: number, value: unknown) => {
    const { layer, mask, group } = (value ?? {}) as Filters;
    filtered ||= layer !== undefined || mask !== undefined || group !== undefined;
    if (layer === 0) return;
    type.write(address, value);
    names.sample(value as object);
  };
  const first = putEach({ ...type, write }, objects, name);
  // A sample could pass over the whole of a short array.
  if (objects[0] !== undefined) names.check(objects[0]);
  for (const field of filtered ? filterFields : []) {
    const values = borrow(objects.length * u32.size);
    objects.forEach(({ [field]: value = filterDefaults[field] }, i) => {
      try {
        u32.write(values + i * u32.size, value);
      } catch (error) {
        throw named(`${name}[${i}].${field}`, error);
      }
    });
    column.write(at + offsets[field], { first: values, stride: u32.size, type: word.code });
  }
  return first;
}

/** The address of a `carom_circles`. */
export function putCircles(circles: Circles, name: string): number {
  const at = zeroed(circlesStruct.size);
  const { offsets } = circlesStruct;
  if (Array.isArray(circles)) {
    u32.write(at + offsets.count, circles.length);
    const first = putObjects(circles, circle, circleNames, at, offsets, name);
    numberFields.forEach((field, k) => {
      const values = { first: first + k * f64.size, stride: circle.size, type: double.code };
      column.write(at + offsets[field], values);
    });
  } else if (typeof circles === "object" && circles !== null && !ArrayBuffer.isView(circles)) {
    writeColumns(at, circles as Columns, name);
  } else {
    throw named(name, fault("an array of circles, or columns such as {x, y, r}", circles));
  }
  return at;
}

export function countOf(circles: number): number {
  return u32.read(circles + circlesStruct.offsets.count);
}

/** The address of a `carom_walls`. */
export function putWalls(walls: Walls): number {
  const at = zeroed(wallsStruct.size);
  const first = putObjects(walls, wall, wallNames, at, wallsStruct.offsets, "walls");
  wallsStruct.update(at, { count: walls.length, walls: first });
  return at;
}
