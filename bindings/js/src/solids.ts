// Copies solids into the module's memory, as <carom/c/solids.h> has them, and reads them back.
import * as abi from "./abi.js";
import { asObject, oneOf, put, putEach, readEach, within, withField } from "./layout.js";
import type { Type } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import type { SolidCopy, SolidSlot } from "./solid-types.js";
import { writeMap } from "./tiles.js";
import type { Filters } from "./types.js";
import { vec2, wall } from "./values.js";
import { putVectors } from "./vectors.js";
import { filterDefaults, filterFields } from "./views.js";
import { memory } from "./wasm.js";

const polygon: Type<object> = {
  size: abi.polygon.size,
  read(at) {
    const { corners, count } = abi.polygon.read(at);
    return { corners: readEach(vec2, corners, count) };
  },
  write(at, value) {
    const [corners, count] = putVectors(asObject(value).corners, ".corners");
    abi.polygon.write(at, { corners, count });
  },
};

const tiles: Type<object> = {
  size: abi.tiles.size,
  read(at) {
    const map = abi.tiles.read(at);
    const grid = new Uint8Array(memory.buffer, map.grid, map.columns * map.rows).slice();
    return { ...map, grid };
  },
  write: (at, value) => writeMap(at, asObject(value)),
};

const shapes = { wall, box: abi.box, polygon, tiles, ring: abi.ring };
const { none, ...codes } = abi.solidType.codes;
const shapeType = oneOf(codes);
const inSolid = abi.solid.offsets;

const names = (...fields: string[]) => new NameChecker("a solid", [...fields, ...filterFields]);
const plainNames = names();
const namesOf: Record<string, NameChecker> = { wall: names("r"), tiles: names("size", "origin") };

/** A `carom_solid`, in which null is a free slot. The filters are not part of it. */
const solid: Type<object | null> = {
  size: abi.solid.size,
  read(at) {
    const type = abi.solidType.read(at + inSolid.type);
    return type === "none" ? null : { type, ...shapes[type].read(at + inSolid[type]) };
  },
  write(at, value) {
    const object = asObject(value);
    try {
      shapeType.write(at + inSolid.type, object.type);
    } catch (error) {
      throw within(".type", error);
    }
    const type = shapeType.read(at + inSolid.type);
    shapes[type].write(at + inSolid[type], object);
    (namesOf[type] ?? plainNames).check(object);
  },
};

const filter: Type<Required<Filters>> = {
  ...abi.filter,
  write(at, value) {
    abi.filter.write(at, filterDefaults);
    abi.filter.update(at, value);
  },
};

export function putFilter(shape: Filters, name: string): number {
  return put(filter, shape, name);
}

export function putSolid(shape: unknown): number {
  return put(solid, shape, "solid");
}

const inSlot = abi.solidSlot.offsets;
const slotStruct = withField(abi.solidSlot, "solid", () => solid);

/** A `carom_solid_slot`, whose filters are fields of its solid. */
const slot: Type<Required<SolidSlot<SolidCopy>>> = {
  size: slotStruct.size,
  read(at) {
    const { solid: shape, filter: filters, ...rest } = slotStruct.read(at);
    return { solid: shape && ({ ...shape, ...filters } as SolidCopy), ...rest };
  },
  write(at, value) {
    const { solid: shape, generation = 0, enabled = true, firstTile = 0 } = asObject(value);
    slotStruct.update(at, { generation, enabled, firstTile });
    try {
      if (shape === null) memory.setInt32(at + inSlot.solid + inSolid.type, none, true);
      else solid.write(at + inSlot.solid, shape);
      // A free slot gets the filter that removing its solid would leave.
      filter.write(at + inSlot.filter, shape ?? { layer: 0, mask: 0 });
    } catch (error) {
      throw within(".solid", error);
    }
  },
};

/** The address of a `carom_solid_slots`. */
export function putSlots(slots: readonly SolidSlot[]): number {
  const items = putEach(slot, slots, "solids");
  return put(abi.solidSlots, { count: slots.length, items }, "solids");
}

export function readSlots({ items, count }: { items: number; count: number }) {
  return readEach(slot, items, count);
}
