// Reads and writes C types in the module's memory, and checks what JavaScript puts there. The
// generated abi.ts describes each of the C API's structs and enumerations with these.
import { InvalidInput } from "./errors.js";
import { borrow, memory } from "./wasm.js";

export interface Type<T> {
  size: number;
  read(at: number): T;
  /** Throws a `Fault` for a value of the wrong kind. */
  write(at: number, value: unknown): void;
}

/** Holds the end of a message. Each struct that it passes through puts a name in front. */
export class Fault extends Error {}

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

/** A whole number that is not negative, or Infinity. */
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
  read: (at) => memory.getFloat64(at, true),
  write: (at, value) => memory.setFloat64(at, asNumber(value), true),
};

export const u32: Type<number> = {
  size: 4,
  read: (at) => memory.getUint32(at, true),
  write: (at, value) => memory.setUint32(at, asBits(value), true),
};

export const i32: Type<number> = { ...u32, read: (at) => memory.getInt32(at, true) };

export const u64: Type<bigint> = {
  size: 8,
  read: (at) => memory.getBigUint64(at, true),
  write: (at, value) => memory.setBigUint64(at, BigInt(Math.min(asCount(value), 2 ** 63)), true),
};

/** An integer that is a count or a position. A value beyond 32 bits is stored as the largest. */
export function saturating(type: Type<number>): Type<number> {
  return { ...type, write: (at, value) => type.write(at, Math.min(asCount(value), 2 ** 32 - 1)) };
}

/** A `size_t`. */
export const count = saturating(u32);

/** An integer that is true or false. */
export function flag({ size }: { size: number }): Type<boolean> {
  return {
    size,
    read: (at) => memory.getUint8(at) !== 0,
    write(at, value) {
      if (typeof value !== "boolean") throw fault("true or false", value);
      memory.setUint8(at, Number(value));
    },
  };
}

export const bool = flag({ size: 1 });

export interface Enumeration<Name extends string> extends Type<Name> {
  codes: Record<Name, number>;
}

/** An enumeration, whose values are strings in JavaScript. */
export function oneOf<Name extends string>(codes: Record<Name, number>): Enumeration<Name> {
  const names: Name[] = [];
  for (const name in codes) names[codes[name]] = name;
  return {
    codes,
    size: u32.size,
    read: (at) => names[u32.read(at)] as Name,
    write(at, value) {
      const code = value === undefined ? -1 : names.indexOf(value as Name);
      if (code < 0) throw fault(`"${Object.keys(codes).join('" or "')}"`, value);
      u32.write(at, code);
    },
  };
}

export function array<T>(type: Type<T>, length: number): Type<T[]> {
  return {
    size: type.size * length,
    read: (at) => readEach(type, at, length),
    write: (at, values) => putEach(type, values, "", at),
  };
}

type Fields<T> = { [Name in keyof T]: [offset: number, type: Type<T[Name]>] };

export interface Struct<T> extends Type<T> {
  fields: Fields<T>;
  offsets: Record<keyof T, number>;
  /** Writes the fields that `value` has, and leaves the rest. */
  update(at: number, value: unknown): void;
}

export function struct<T>(size: number, fields: Fields<T>): Struct<T> {
  const members = Object.entries<[number, Type<unknown>]>(fields).map(([name, [offset, type]]) => ({
    name,
    type,
    offset,
  }));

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
    size,
    fields,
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

/** The same struct, in which one field has a meaning that its C type does not tell. */
export function withField<T, Name extends keyof T, Value>(
  { size, fields }: Struct<T>,
  name: Name,
  change: (type: Type<T[Name]>) => Type<Value>,
): Struct<Omit<T, Name> & Record<Name, Value>> {
  const [offset, type] = fields[name];
  return struct(size, { ...fields, [name]: [offset, change(type)] } as never);
}

/** The same struct, in which these integers are true or false. */
export function withFlags<T, Name extends keyof T>(
  type: Struct<T>,
  names: Name[],
): Struct<Omit<T, Name> & Record<Name, boolean>> {
  return names.reduce((result, name) => withField(result, name, flag) as never, type) as never;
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

/** An argument that is a count or a position, as C takes it. */
export function whole(value: unknown, name: string): number {
  return count.read(put(count, value, name));
}

/** As `put`, for an array, which goes to `room` if that is given. */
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
