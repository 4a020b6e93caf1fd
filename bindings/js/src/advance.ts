// The options, the callbacks and the events of a World's advance.
import * as abi from "./abi.js";
import { readColumns } from "./columns.js";
import { bool, fault, named, put, withField, type Type } from "./layout.js";
import { checkNames, sized } from "./options.js";
import { vec2 } from "./values.js";
import { host, wasm } from "./wasm.js";
import type { AdvanceOptions, EventArrays, WorldEvent } from "./world-types.js";

export const eventStruct: Type<WorldEvent> = withField(
  withField(abi.event, "point", () => vec2),
  "normal",
  () => vec2,
);

export const advanceStruct = withField(abi.advance, "jam", () => eventStruct);
const advanceOptions = sized(abi.advanceOptions, wasm.carom_advance_defaults);

export function putAdvanceOptions(options: AdvanceOptions & { asArrays?: boolean }): number {
  checkNames(options, ["onEvent", "maxEvents", "shouldPause", "keepEvents", "asArrays"]);
  const isGiven = (name: "onEvent" | "shouldPause") => {
    const callback = options[name];
    if (callback !== undefined && typeof callback !== "function") {
      throw named(`options.${name}`, fault("a function", callback));
    }
    return Number(callback !== undefined);
  };
  const { maxEvents, keepEvents = true, asArrays = false } = options;
  put(bool, keepEvents, "options.keepEvents");
  put(bool, asArrays, "options.asArrays");
  const at = advanceOptions({ maxEvents, skipEvents: Number(!keepEvents) });
  wasm.carom_js_set_callbacks(at, isGiven("onEvent"), isGiven("shouldPause"));
  return at;
}

/**
 * Runs `work` with these callbacks. An error must not unwind the WebAssembly, so it pauses the
 * advance instead, and is thrown again here.
 */
export function withCallbacks<T>(
  onEvent: (event: number) => void,
  pause: () => unknown,
  work: () => T,
): T {
  const outer = host.callbacks;
  const errors: unknown[] = [];
  host.callbacks = {
    onEvent(event) {
      try {
        onEvent(event);
      } catch (error) {
        errors.push(error);
      }
      return errors.length === 0;
    },
    shouldPause() {
      try {
        return Boolean(pause());
      } catch (error) {
        errors.push(error);
        return true;
      }
    },
  };
  try {
    const result = work();
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    host.callbacks = outer;
  }
}

export function readEventArrays(first: number, length: number): EventArrays {
  const { type, party, time, a, b, point, normal, impulse } = abi.event.offsets;
  const { generation } = abi.handle.offsets;
  const { y } = abi.vec2.offsets;
  return readColumns(first, length, abi.event.size, {
    type: [type, Uint8Array],
    party: [party, Uint8Array],
    time: [time, Float64Array],
    a: [a, Uint32Array],
    aGeneration: [a + generation, Uint32Array],
    b: [b, Uint32Array],
    bGeneration: [b + generation, Uint32Array],
    x: [point, Float64Array],
    y: [point + y, Float64Array],
    nx: [normal, Float64Array],
    ny: [normal + y, Float64Array],
    impulse: [impulse, Float64Array],
  });
}
