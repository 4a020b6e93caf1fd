// Moves numbers between an array of C structs and one typed array for each field.
import type { Column } from "./types.js";
import { memory } from "./wasm.js";

type Numbers = Float64Array | Uint32Array | Uint8Array;
type NumbersType = Float64ArrayConstructor | Uint32ArrayConstructor | Uint8ArrayConstructor;

/** A field's place in its struct, and its type. A `Uint8Array` takes the low byte of an integer. */
export type Field = readonly [offset: number, type: NumbersType];

/** The memory from the first struct's field on, and how many elements apart the structs are. */
function strided(first: number, length: number, size: number, [offset, Type]: Field) {
  const step = size / Type.BYTES_PER_ELEMENT;
  const span = length === 0 ? 0 : (length - 1) * step + 1;
  return [new Type(memory.buffer as ArrayBuffer, length && first + offset, span), step] as const;
}

/** Copies out these fields of `length` structs, each of `size` bytes. */
export function readColumns<Fields extends Record<string, Field>>(
  first: number,
  length: number,
  size: number,
  fields: Fields,
) {
  const columns: Record<string, Numbers | number> = { length };
  for (const [name, field] of Object.entries(fields)) {
    const [source, step] = strided(first, length, size, field);
    const column = (columns[name] = new field[1](length));
    for (let i = 0; i < length; ++i) column[i] = source[i * step]!;
  }
  return columns as { length: number } & { [Name in keyof Fields]: Fields[Name][1]["prototype"] };
}

/** Copies a column, which has been checked, into one field of each struct. */
export function writeField(
  first: number,
  length: number,
  size: number,
  field: Field,
  values: Column,
): void {
  const [target, step] = strided(first, length, size, field);
  if (typeof values === "number") for (let i = 0; i < length; ++i) target[i * step] = values;
  else for (let i = 0; i < length; ++i) target[i * step] = values[i]!;
}
