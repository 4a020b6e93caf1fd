// Copies many vectors into the module's memory as an array of `carom_vec2`, and positions back out.
import * as abi from "./abi.js";
import { f64, fault, Fault, within, type Type } from "./layout.js";
import type { Positions, Vec2 } from "./types.js";
import { vec2 } from "./values.js";
import { isList, isTypedArray } from "./views.js";
import { borrow, memory } from "./wasm.js";

/** Writes whole vectors, or one coordinate of each, to an array of `carom_vec2`. */
function writeEach(
  type: Type<unknown>,
  at: number,
  values: ArrayLike<unknown>,
  count: number,
  place: string,
): void {
  const { length } = values;
  if (length !== count) throw new Fault(`${place} has ${length} values, not ${count}`);
  if (type === f64 && isTypedArray(values)) {
    const doubles = new Float64Array(memory.buffer, at);
    for (let i = 0; i < count; ++i) doubles[2 * i] = values[i]!;
    return;
  }
  let i = 0;
  try {
    for (; i < count; ++i) type.write(at + i * vec2.size, values[i]);
  } catch (error) {
    throw within(`${place}[${i}]`, error);
  }
}

/**
 * The address of a borrowed copy of `Vectors`, and how many there are. If `wanted` says how many
 * there must be, a column may be one number for them all. It throws a `Fault`.
 */
export function putVectors(vectors: unknown, place: string, wanted?: number): [number, number] {
  if (typeof vectors !== "object" || vectors === null || ArrayBuffer.isView(vectors)) {
    throw within(place, fault("an array of {x, y}, or columns {x, y}", vectors));
  }
  const { x, y } = vectors as Record<string, unknown>;
  const list = Array.isArray(vectors) ? vectors : x;
  const count = wanted ?? (isList(list) ? list.length : 0);
  const at = borrow(count * vec2.size);
  if (Array.isArray(vectors)) {
    writeEach(vec2, at, vectors, count, place);
    return [at, count];
  }
  for (const [field, given] of [["x", x] as const, ["y", y] as const]) {
    const isShared = typeof given === "number" && wanted !== undefined;
    const values = isShared ? new Float64Array(count).fill(given) : given;
    const name = `${place}.${field}`;
    if (!isList(values)) throw within(name, fault("a typed array or an array", values));
    writeEach(f64, at + abi.vec2.offsets[field], values, count, name);
  }
  return [at, count];
}

/** The positions at an address, copied into these arrays or into new ones. */
export class CopiedPositions implements Positions {
  readonly length: number;
  readonly x: Float64Array;
  readonly y: Float64Array;

  constructor(
    at: number,
    length: number,
    x: Float64Array = new Float64Array(length),
    y: Float64Array = new Float64Array(length),
  ) {
    const doubles = new Float64Array(memory.buffer, at, 2 * length);
    for (let i = 0; i < length; ++i) {
      x[i] = doubles[2 * i]!;
      y[i] = doubles[2 * i + 1]!;
    }
    this.length = length;
    this.x = x;
    this.y = y;
  }

  *[Symbol.iterator](): Iterator<Vec2> {
    for (let i = 0; i < this.length; ++i) yield { x: this.x[i]!, y: this.y[i]! };
  }
}
