// Copies many circles or walls into the module's memory, as the views of <carom/c/circles.h>, and
// reads them back.
import * as abi from "./abi.js";
import { list } from "./calls.js";
import { InvalidInput } from "./errors.js";
import { asBits, asNumber, f64, fault, named, put, putEach, u32 } from "./layout.js";
import type { Type } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import type { Circles, Column, Columns, Filters, Walls } from "./types.js";
import { circle, wall } from "./values.js";
import { borrow, memory, type wasm } from "./wasm.js";

/** Each `carom_column_type` that is used here, and the array that holds such elements. */
const double = { type: "double", Array: Float64Array } as const;
const float = { type: "float", Array: Float32Array } as const;
const word = { type: "uint32", Array: Uint32Array } as const;

type ColumnType = keyof typeof abi.columnType.codes;

function setColumn(at: number, first: number, stride: number, type: ColumnType): void {
  abi.column.write(at, { first, stride, type });
}

const numberFields = ["x", "y", "r", "vx", "vy"] as const;
export const filterDefaults = { layer: 1, mask: ~0, group: 0 };
export const filterFields = ["layer", "mask", "group"] as const;

const inFilters = abi.filters.offsets;
/** Where each column is within a `carom_circles`. */
const columnOffsets = { ...abi.circles.offsets, ...inFilters };
for (const field of filterFields) columnOffsets[field] += columnOffsets.filters;

const circleNames = new NameChecker("a circle", ["vx", "vy", ...filterFields]);
const columnNames = new NameChecker("a table of circles", ["vx", "vy", ...filterFields]);
const wallNames = new NameChecker("a wall", ["r", ...filterFields]);

export function zeroed(size: number): number {
  const at = borrow(size);
  for (let i = 0; i < size; i += u32.size) u32.write(at + i, 0);
  return at;
}

export function isTypedArray(values: unknown): values is ArrayLike<number> {
  const big = values instanceof BigInt64Array || values instanceof BigUint64Array;
  return ArrayBuffer.isView(values) && "length" in values && !big;
}

export function isList(values: unknown): values is ArrayLike<unknown> {
  return Array.isArray(values) || isTypedArray(values);
}

export function isColumns(value: unknown): boolean {
  return typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
}

/** Throws unless it is a number or a list of numbers. A filter's list must hold integers. */
export function checkColumn(values: unknown, isFilter: boolean, name: string): Column {
  if (typeof values === "number") return values;
  if (!isList(values)) throw named(name, fault("a typed array, an array or a number", values));
  const floats = values instanceof Float32Array || values instanceof Float64Array;
  if (Array.isArray(values) || (isFilter && floats)) {
    let i = 0;
    try {
      for (; i < values.length; ++i) (isFilter ? asBits : asNumber)(values[i]);
    } catch (error) {
      throw named(`${name}[${i}]`, error);
    }
  }
  return values as Column;
}

/** Copies a `Column`, and points the `carom_column` at `at` to the copy. */
export function writeColumn(at: number, given: unknown, isFilter: boolean, name: string): void {
  const values = checkColumn(given, isFilter, name);
  const { type, Array: Copy } = isFilter ? word : values instanceof Float32Array ? float : double;
  if (typeof values === "number") {
    setColumn(at, put(isFilter ? u32 : f64, values, name), 0, type);
    return;
  }
  const stride = Copy.BYTES_PER_ELEMENT;
  const first = borrow(values.length * stride);
  new Copy(memory.buffer, first, values.length).set(values);
  setColumn(at, first, stride, type);
}

/** Visits t, x, y, r and each other field that is given, and returns the length that they share. */
export function visitColumns<Field extends string>(
  columns: Partial<Record<NoInfer<Field>, Column>>,
  fields: readonly Field[],
  name: string,
  visit: (field: Field, values: unknown, place: string) => void,
): number {
  let count: number | undefined;
  for (const field of fields) {
    const values: Column | undefined = columns[field];
    if (values === undefined && !["t", "x", "y", "r"].includes(field)) continue;
    const place = `${name}.${field}`;
    visit(field, values, place);
    if (typeof values !== "object") continue;
    count ??= values.length;
    if (values.length !== count) {
      throw new InvalidInput(`${place} has ${values.length} values, and those before it ${count}`);
    }
  }
  return count ?? 1;
}

function writeColumns(at: number, columns: Columns, name: string): void {
  const fields = [...numberFields, ...filterFields];
  const count = visitColumns(columns, fields, name, (field, values, place) =>
    writeColumn(at + columnOffsets[field], values, field in filterDefaults, place),
  );
  u32.write(at + abi.circles.offsets.count, count);
  columnNames.check(columns);
}

/** Copies objects to an array of `type`, and their filters to the `carom_filters` at `filters`. */
export function putObjects(
  objects: readonly Filters[],
  type: Type<unknown>,
  names: NameChecker,
  filters: number,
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
    setColumn(filters + inFilters[field], values, u32.size, word.type);
  }
  return first;
}

/** The address of a `carom_circles`. */
export function putCircles(circles: Circles, name: string): number {
  const at = zeroed(abi.circles.size);
  const { offsets } = abi.circles;
  if (Array.isArray(circles)) {
    u32.write(at + offsets.count, circles.length);
    const first = putObjects(circles, circle, circleNames, at + offsets.filters, name);
    for (const field of numberFields) {
      setColumn(at + offsets[field], first + circle.offsets[field], circle.size, double.type);
    }
  } else if (isColumns(circles)) {
    writeColumns(at, circles as Columns, name);
  } else {
    throw named(name, fault("an array of circles, or columns such as {x, y, r}", circles));
  }
  return at;
}

/** It serves for a view of any shapes, since each begins with its count. */
export function countOf(view: number): number {
  return u32.read(view + abi.circles.offsets.count);
}

/** The address of a `carom_walls`. */
export function putWalls(walls: Walls): number {
  const at = zeroed(abi.walls.size);
  const first = putObjects(walls, wall, wallNames, at + abi.walls.offsets.filters, "walls");
  abi.walls.update(at, { count: walls.length, walls: first });
  return at;
}

/** The shapes that a call such as `carom_index_walls` lists, each with its filters. */
export function readShapes<Shape extends object>(
  type: Type<Shape>,
  call: typeof wasm.carom_index_walls,
  self: number,
): (Shape & Required<Filters>)[] {
  let [layers, masks, groups] = [0, 0, 0];
  const shapes = list(type, 0, (out, capacity, count) => {
    const column = () => borrow(capacity * u32.size);
    [layers, masks, groups] = [column(), column(), column()];
    return call(self, out, layers, masks, groups, capacity, count);
  });
  return shapes.map((shape, i) => {
    const read = (column: number) => u32.read(column + i * u32.size);
    return Object.assign(shape, { layer: read(layers), mask: read(masks), group: read(groups) });
  });
}
