// The structs that begin with their size, which are filled from the C API's own defaults.
import { check } from "./calls.js";
import { InvalidInput } from "./errors.js";
import { argument, asObject, count, named, u32, type Struct } from "./layout.js";
import { borrow, wasm } from "./wasm.js";

/** A misspelt option is an error, rather than silently the default. */
export function checkNames(options: unknown, names: readonly string[]): void {
  for (const name of Object.keys(argument(asObject, options, "options"))) {
    if (!names.includes(name)) {
      throw new InvalidInput(`options.${name} is unknown: the options are ${names.join(", ")}`);
    }
  }
}

/** What a call stores in such a struct. */
export function answerSized<T>(type: Struct<T>, call: (out: number) => number): T {
  const out = borrow(type.size);
  count.write(out, type.size);
  check(call(out));
  return type.read(out);
}

/** Makes a function that gives the address of the defaults, changed as its argument says. */
export function sized<T>(
  type: Struct<T>,
  getDefaults: (out: number, size: number) => number,
  name = "options",
) {
  // They are fetched once and kept for as long as the module lives.
  const defaults = wasm.malloc(type.size);
  check(getDefaults(defaults, type.size));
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
