// C types as they lie in the module's memory, and the checks on what JavaScript puts there.
import { InvalidInput } from "./errors.js";
import { borrow, check, memory } from "./wasm.js";

export interface Type<T> {
  size: number;
  align: number;
  read(at: number): T;
  /** Throws a `Fault` for a value of the wrong kind. */
  write(at: number, value: unknown): void;
}

/** The end of a message. Each level that it passes through puts its own name in front. */
class Fault extends Error {}

export function fault(wanted: string, value: unknown): Fault {
  if (value === undefined) return new Fault(` is missing: it must be ${wanted}`);
  return new Fault(` must be ${wanted}, not ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "number" || typeof value === "boolean" || value === null) {
    return String(value);
  }
  if (Array.isArray(value)) return "an array";
  if (ArrayBuffer.isView(value)) return `a ${value.constructor.name}`;
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

export function within(place: string, error: unknown): unknown {
  return error instanceof Fault ? new Fault(place + error.message) : error;
}

/** The error that the caller sees, for the argument called `name`. */
export function named(name: string, error: unknown): unknown {
  return error instanceof Fault ? new InvalidInput(name + error.message) : error;
}

export function asNumber(value: unknown): number {
  if (typeof value !== "number") throw fault("a number", value);
  return value;
}

export function asObject(value: unknown): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw fault("an object", value);
  }
  return value as Record<string, unknown>;
}

/** Negative numbers count as their bits, since `~0` and `1 << 31` are negative. */
export function asBits(value: unknown): number {
  if (!Number.isInteger(value) || (value as number) < -(2 ** 31) || (value as number) >= 2 ** 32) {
    throw fault("an integer of 32 bits", value);
  }
  return value as number;
}

/** Infinity is one too. */
export function asCount(value: unknown): number {
  if (typeof value !== "number" || value < 0 || Math.floor(value) !== value) {
    throw fault("a whole number", value);
  }
  return value;
}

export function argument<T>(convert: (value: unknown) => T, value: unknown, name: string): T {
  try {
    return convert(value);
  } catch (error) {
    throw named(name, error);
  }
}

export const f64: Type<number> = {
  size: 8,
  align: 8,
  read: (at) => memory.getFloat64(at, true),
  write: (at, value) => memory.setFloat64(at, asNumber(value), true),
};

export const u32: Type<number> = {
  size: 4,
  align: 4,
  read: (at) => memory.getUint32(at, true),
  write: (at, value) => memory.setUint32(at, asBits(value), true),
};

/** A count or a position. One beyond 32 bits stands as the largest. */
export const count: Type<number> = {
  ...u32,
  write: (at, value) => u32.write(at, Math.min(asCount(value), 2 ** 32 - 1)),
};

export function flag(size: 1 | 4): Type<boolean> {
  return {
    size,
    align: size,
    read: (at) => memory.getUint8(at) !== 0,
    write(at, value) {
      if (typeof value !== "boolean") throw fault("true or false", value);
      memory.setUint8(at, Number(value));
    },
  };
}

export const bool = flag(1);

export function oneOf<const Name extends string>(...names: Name[]): Type<Name> {
  return {
    ...u32,
    read: (at) => names[u32.read(at)] as Name,
    write(at, value) {
      const code = names.indexOf(value as Name);
      if (code < 0) throw fault(names.map((name) => `"${name}"`).join(" or "), value);
      u32.write(at, code);
    },
  };
}

type Fields<T> = { [Name in keyof T]: Type<T[Name]> };

export interface Struct<T> extends Type<T> {
  offsets: Record<keyof T, number>;
  /** Writes the fields that `value` has, and leaves the rest. */
  update(at: number, value: unknown): void;
}

/** With the fields in this order, and padded as C pads them. */
export function struct<T>(fields: Fields<T>): Struct<T> {
  const roundUp = (size: number, align: number) => Math.ceil(size / align) * align;
  let end = 0;
  const members = Object.entries<Type<unknown>>(fields).map(([name, type]) => {
    const offset = roundUp(end, type.align);
    end = offset + type.size;
    return { name, type, offset };
  });
  const align = Math.max(...members.map(({ type }) => type.align));

  const writer = (partial: boolean) => (at: number, value: unknown) => {
    const object = asObject(value);
    for (const { name, type, offset } of members) {
      const field = object[name];
      try {
        if (field !== undefined || !partial) type.write(at + offset, field);
      } catch (error) {
        throw within(`.${name}`, error);
      }
    }
  };
  return {
    size: roundUp(end, align),
    align,
    offsets: Object.fromEntries(members.map((m) => [m.name, m.offset])) as Record<keyof T, number>,
    read(at) {
      const object: Record<string, unknown> = {};
      for (const { name, type, offset } of members) object[name] = type.read(at + offset);
      return object as T;
    },
    write: writer(false),
    update: writer(true),
  };
}

/** The address of a borrowed copy of an argument. */
export function put(type: Type<unknown>, value: unknown, name: string): number {
  const at = borrow(type.size);
  try {
    type.write(at, value);
  } catch (error) {
    throw named(name, error);
  }
  return at;
}

/** Likewise for an array, which goes to `room` if that is given. */
export function putEach(type: Type<unknown>, values: unknown, name: string, room?: number): number {
  if (!Array.isArray(values)) throw named(name, fault("an array", values));
  const { length } = values;
  const at = room ?? borrow(length * type.size);
  let i = 0;
  try {
    for (; i < length; ++i) type.write(at + i * type.size, values[i]);
  } catch (error) {
    throw named(`${name}[${i}]`, error);
  }
  return at;
}

export function readEach<T>(type: Type<T>, at: number, length: number): T[] {
  const values = [];
  for (let i = 0; i < length; ++i) values.push(type.read(at + i * type.size));
  return values;
}

/** What a call stores at `out`. */
export function answer<T>(type: Type<T>, call: (out: number) => number): T {
  const out = borrow(type.size);
  check(call(out));
  return type.read(out);
}

export type Lister = (out: number, capacity: number, count: number) => number;

/** Where a call stored its list, and how long it is. It is asked again if the guess was short. */
export function fill(itemSize: number, guess: number, call: Lister): [number, number] {
  const out = borrow(guess * itemSize);
  const length = answer(u32, (at) => call(out, guess, at));
  return length <= guess ? [out, length] : fill(itemSize, length, call);
}

export function list<T>(type: Type<T>, guess: number, call: Lister): T[] {
  return readEach(type, ...fill(type.size, guess, call));
}
