// Structs that begin with their size, filled from the C API's own defaults.
import { InvalidInput } from "./errors.js";
import { argument, asObject, named, u32, type Struct, type Type } from "./layout.js";
import { borrow } from "./wasm.js";

/** A misspelt option is an error, rather than silently the default. */
export function checkNames(options: unknown, names: readonly string[]): void {
  for (const name of Object.keys(argument(asObject, options, "options"))) {
    if (!names.includes(name)) {
      throw new InvalidInput(`options.${name} is unknown: the options are ${names.join(", ")}`);
    }
  }
}

/** The first field. It is never written, since the caller's object may have a `size` of its own. */
export const size: Type<number> = { ...u32, write: () => undefined };

/** Makes a function that gives the address of the defaults, changed as its argument says. */
export function sized<T extends { size: number }>(type: Struct<T>, defaults: number, name: string) {
  if (u32.read(defaults) !== type.size) throw new Error(`carom.wasm has other ${name} than these`);
  return (changes: unknown): number => {
    const at = borrow(type.size);
    for (let i = 0; i < type.size; i += u32.size) u32.write(at + i, u32.read(defaults + i));
    try {
      type.update(at, changes);
    } catch (error) {
      throw named(name, error);
    }
    return at;
  };
}

/** As `sized`, for options that may be left out, and of which only `names` are the caller's. */
export function optional(put: (changes: unknown) => number, names: readonly string[]) {
  return (options: unknown): number => {
    if (options === undefined) return 0;
    checkNames(options, names);
    return put(options);
  };
}
