// The one instance of the WebAssembly module, and the memory that a call borrows from it.
import { binary } from "./binary.js";
import { InvalidInput, TooManyPairs } from "./errors.js";
import type { Exports } from "./exports.js";

/** The functions that the module calls. */
export const host: { onEvent: (event: number) => boolean } = { onEvent: () => true };

function decode(text: string): BufferSource {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; ++i) {
    const first = text.charCodeAt(i);
    const base = first === 33 ? 86 : first === 35 ? 172 : 0;
    bytes[length++] = base + (base === 0 ? first : text.charCodeAt(++i)) - 40;
  }
  return bytes.subarray(0, length);
}

function instantiate(): Exports {
  const imports = {
    host: { onEvent: (_user: number, event: number) => host.onEvent(event) },
    env: {
      emscripten_notify_memory_growth() {
        memory = new DataView(wasm.memory.buffer);
      },
    },
    // The C++ runtime imports a few system calls, which it makes only as it aborts.
    wasi_snapshot_preview1: new Proxy({}, { get: () => aborted }),
  };
  const module = new WebAssembly.Module(decode(binary));
  return new WebAssembly.Instance(module, imports).exports as Exports;
}

function aborted(): never {
  throw new Error("Carom's WebAssembly module aborted");
}

export const wasm = instantiate();

/** It is replaced whenever the memory grows, so do not keep it. */
export let memory = new DataView(wasm.memory.buffer);

wasm._initialize();

export function textAt(address: number): string {
  let text = "";
  for (let at = address; memory.getUint8(at) !== 0; ++at) {
    text += String.fromCharCode(memory.getUint8(at));
  }
  return text;
}

const errorOfStatus = [Error, InvalidInput, TooManyPairs, RangeError];

/** Throws if a call's `carom_status` is a failure. */
export function check(status: number): void {
  if (status === 0) return;
  const message = textAt(wasm.carom_error_message()).replace(/_([a-z])/g, (_, letter: string) =>
    letter.toUpperCase(),
  );
  throw new (errorOfStatus[status] ?? Error)(message);
}

// Small loans come from a stack, so that a getter or an event's callback may itself call Carom.
const stackSize = 1 << 16;
let top = wasm.malloc(stackSize);
const stackEnd = top + stackSize;
const largeLoans: number[] = [];

/** The address of `size` bytes, which last until the enclosing `borrowing` returns. */
export function borrow(size: number): number {
  if (size <= stackEnd - top) {
    const address = top;
    top += (size + 7) & ~7;
    return address;
  }
  const address = size < 2 ** 31 ? wasm.malloc(size) : 0;
  if (address === 0) throw new RangeError("out of memory");
  largeLoans.push(address);
  return address;
}

export function borrowing<T>(work: () => T): T {
  const oldTop = top;
  const oldLoans = largeLoans.length;
  try {
    return work();
  } finally {
    top = oldTop;
    while (largeLoans.length > oldLoans) wasm.free(largeLoans.pop() ?? 0);
  }
}
