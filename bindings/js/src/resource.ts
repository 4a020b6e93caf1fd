/// <reference lib="esnext.disposable" preserve="true" />
// Ties the life of an object of the C API to a JavaScript object, with a FinalizationRegistry.
import { InvalidInput } from "./errors.js";
import { borrowing } from "./wasm.js";

interface Holding {
  address: number;
  destroy: (address: number) => unknown;
}

const registry = new FinalizationRegistry<Holding>(({ address, destroy }) => destroy(address));

/** An object that holds WebAssembly memory, until it is freed or collected as garbage. */
export abstract class Resource {
  #holding: Holding | undefined;
  #calls = 0;

  /** Gives its memory back now. It cannot be used again, but it may be freed again. */
  free(): void {
    const holding = this.#holding;
    this.#holding = undefined;
    if (holding === undefined) return;
    registry.unregister(this);
    if (this.#calls === 0) holding.destroy(holding.address);
  }

  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal Takes charge of an object of the C API, in place of any that it had. */
  protected hold(address: number, destroy: Holding["destroy"]): this {
    this.free();
    this.#holding = { address, destroy };
    registry.register(this, this.#holding, this);
    return this;
  }

  /** @internal As `use`, for another resource that a call takes. */
  static useOther<T>(other: Resource, work: (address: number) => T): T {
    return other.use(work);
  }

  /** @internal If the caller's code frees it during `work`, it is destroyed only after that. */
  protected use<T>(work: (address: number) => T): T {
    const holding = this.#holding;
    if (holding === undefined) throw new InvalidInput("it cannot be used after free()");
    ++this.#calls;
    try {
      return borrowing(() => work(holding.address));
    } finally {
      if (--this.#calls === 0 && this.#holding === undefined) holding.destroy(holding.address);
    }
  }
}
