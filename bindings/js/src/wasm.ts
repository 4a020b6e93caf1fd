// The one instance of the WebAssembly module, and the memory that a call borrows from it.
import type { Functions } from "./abi.js";
import { unpack } from "./unpack.js";

/** The C API, and what the C runtime adds to it. */
interface Exports extends Functions {
  memory: WebAssembly.Memory;
  malloc: (size: number) => number;
  free: (address: number) => void;
  _initialize: () => void;
}

/** The callbacks of a `carom_advance_options`. */
export interface Callbacks {
  onEvent: (event: number) => boolean;
  shouldPause: () => boolean;
}

/** The callbacks of the advance that is running, which module.cpp imports. */
export const host: { callbacks?: Callbacks } = {};

function instantiate(): Exports {
  const imports = {
    host: {
      onEvent: (_user: number, event: number) => host.callbacks?.onEvent(event),
      shouldPause: () => host.callbacks?.shouldPause(),
    },
    env: {
      emscripten_notify_memory_growth() {
        memory = new DataView(wasm.memory.buffer);
      },
    },
    // The C++ runtime imports a few system calls, which it makes only as it aborts.
    wasi_snapshot_preview1: new Proxy({}, { get: () => aborted }),
  };
  const module = new WebAssembly.Module(unpack());
  return new WebAssembly.Instance(module, imports).exports as unknown as Exports;
}

function aborted(): never {
  throw new Error("Carom's WebAssembly module aborted");
}

export const wasm = instantiate();

/** A view of the module's memory. It is replaced whenever the memory grows, so do not keep it. */
export let memory = new DataView(wasm.memory.buffer);

wasm._initialize();

export function textAt(address: number): string {
  let text = "";
  for (let at = address; memory.getUint8(at) !== 0; ++at) {
    text += String.fromCharCode(memory.getUint8(at));
  }
  return text;
}

// Small loans come from a stack allocator, so that a getter or an event's callback may itself call
// Carom. Its size is a judgement: it holds a query's arguments and results many times over, and
// anything larger costs only a malloc.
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

/** Runs `work`, and then gives back all the memory that it borrowed. */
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
