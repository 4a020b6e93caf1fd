// The conventions of the C API's functions: a status for the result, and answers through pointers.
import * as abi from "./abi.js";
import { InvalidInput, TooManyPairs } from "./errors.js";
import { count, fault, named, readEach, type Type } from "./layout.js";
import { borrow, memory, textAt, wasm } from "./wasm.js";

const { ok, invalidInput, tooManyPairs, outOfMemory } = abi.status.codes;
const errorOfStatus = {
  [invalidInput]: InvalidInput,
  [tooManyPairs]: TooManyPairs,
  [outOfMemory]: RangeError,
};

/** Throws if a call's `carom_status` is a failure. */
export function check(status: number): void {
  if (status === ok) return;
  const message = textAt(wasm.carom_error_message()).replace(/_([a-z])/g, (_, letter: string) =>
    letter.toUpperCase(),
  );
  throw new (errorOfStatus[status] ?? Error)(message);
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
  const length = answer(count, (at) => call(out, guess, at));
  return length <= guess ? [out, length] : fill(itemSize, length, call);
}

/** The bytes that a call such as `carom_world_save` lists. */
export function readBytes(guess: number, call: Lister): Uint8Array {
  const [at, length] = fill(1, guess, call);
  return new Uint8Array(memory.buffer, at, length).slice();
}

/** The address of a borrowed copy of saved bytes. */
export function putBytes(bytes: Uint8Array): number {
  if (!(bytes instanceof Uint8Array)) throw named("bytes", fault("a Uint8Array", bytes));
  const at = borrow(bytes.length);
  new Uint8Array(memory.buffer, at, bytes.length).set(bytes);
  return at;
}

export function list<T>(type: Type<T>, guess: number, call: Lister): T[] {
  return readEach(type, ...fill(type.size, guess, call));
}
