// Copies discs and their handles into the module's memory, and reads them back.
import * as abi from "./abi.js";
import { check } from "./calls.js";
import { readColumns, writeField, type Field } from "./columns.js";
import { argument, asBits, count, fault, flag, named, putEach, withField } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import { sized } from "./options.js";
import { putCircle } from "./single.js";
import type { Column } from "./types.js";
import { circle } from "./values.js";
import { checkColumn, isColumns, isList, visitColumns } from "./views.js";
import { borrow, memory, wasm } from "./wasm.js";
import type { DiscArrays, DiscColumns, Handles, NewDisc, NewDiscs } from "./world-types.js";

export const discStruct = withField(abi.disc, "sensor", flag);
const { size, offsets } = discStruct;
const withDefaults = sized(discStruct, wasm.carom_disc_defaults, "disc");

type Name = keyof typeof offsets;
const names = Object.keys(offsets) as Name[];
const discNames = new NameChecker("a disc", names.slice(3));
const typeOf = (name: Name) =>
  name === "sensor" ? Uint8Array : offsets[name] < offsets.layer ? Float64Array : Uint32Array;
const discFields = Object.fromEntries(
  names.map((name): [Name, Field] => [name, [offsets[name], typeOf(name)]]),
) as Record<Name, Field>;

const handleFields = {
  index: [abi.handle.offsets.index, Uint32Array],
  generation: [abi.handle.offsets.generation, Uint32Array],
} as const;

export function putDisc(disc: NewDisc): number {
  putCircle(disc, "disc", "use addDiscs"); // x, y and r have no defaults.
  const at = withDefaults(disc);
  discNames.check(disc);
  return at;
}

/** The address of so many copies of the default disc. */
function putDefaults(length: number): number {
  const [model, first] = [withDefaults({}), borrow(length * size)];
  const bytes = new Uint8Array(memory.buffer);
  for (let i = 0; i < length; ++i) bytes.copyWithin(first + i * size, model, model + size);
  return first;
}

function putDiscObjects(discs: readonly NewDisc[]): [number, number] {
  const scratch = borrow(circle.size);
  const write = (at: number, disc: unknown) => {
    circle.write(scratch, disc); // x, y and r have no defaults.
    discStruct.update(at, disc);
    discNames.check(disc as object);
  };
  const { length } = discs;
  return [putEach({ ...discStruct, write }, discs, "discs", putDefaults(length)), length];
}

/** As 0 and 1. */
function checkFlags(values: unknown, place: string): Column {
  const asBit = (value: unknown) => (typeof value === "boolean" ? Number(value) : value);
  const bits = checkColumn(Array.isArray(values) ? values.map(asBit) : asBit(values), false, place);
  const isSet = (bit: number) => Number(bit !== 0);
  return typeof bits === "number" ? isSet(bits) : Uint8Array.from(bits, isSet);
}

function putDiscColumns(discs: DiscColumns): [number, number] {
  const given: [Field, Column][] = [];
  const columns = discs as Record<Name, Column>;
  const length = visitColumns(columns, names, "discs", (name, values, place) => {
    const isFilter = typeOf(name) === Uint32Array;
    const column =
      name === "sensor" ? checkFlags(values, place) : checkColumn(values, isFilter, place);
    if (isFilter && typeof column === "number") argument(asBits, column, place);
    given.push([discFields[name], column]);
  });
  discNames.check(discs);
  const first = putDefaults(length);
  for (const [field, column] of given) writeField(first, length, size, field, column);
  return [first, length];
}

/** The address of an array of `carom_disc`, and its length. */
export function putDiscs(discs: NewDiscs): [number, number] {
  if (Array.isArray(discs)) return putDiscObjects(discs);
  if (isColumns(discs)) return putDiscColumns(discs as DiscColumns);
  throw named("discs", fault("an array of discs, or columns such as {x, y, r}", discs));
}

/** The address of an array of `carom_handle`, and its length. */
export function putHandles(handles: Handles): [number, number] {
  if (Array.isArray(handles)) return [putEach(abi.handle, handles, "handles"), handles.length];
  const { index, generation } = Object(handles) as Record<string, unknown>;
  if (!isList(index) || !isList(generation) || index.length !== generation.length) {
    const wanted = "an array of handles, or columns {index, generation} of one length";
    throw named("handles", fault(wanted, handles));
  }
  const first = borrow(index.length * abi.handle.size);
  for (const [name, values] of [["index", index] as const, ["generation", generation] as const]) {
    const column = checkColumn(values, true, `handles.${name}`);
    writeField(first, index.length, abi.handle.size, handleFields[name], column);
  }
  return [first, index.length];
}

/** Every disc of a world that has so many. */
export function readDiscs(self: number, length: number): DiscArrays {
  const [discs, handles] = [borrow((length + 1) * size), borrow(length * abi.handle.size)];
  const total = borrow(count.size);
  count.write(discs, size);
  check(wasm.carom_world_discs(self, discs, length, total));
  check(wasm.carom_world_handles(self, handles, length, total));
  return {
    ...readColumns(discs, length, size, discFields),
    ...readColumns(handles, length, abi.handle.size, handleFields),
  } as DiscArrays;
}
